// How a change of state reaches the views and the jobs.

/** @typedef {{ inputs: () => unknown[], react: () => unknown, last?: unknown[] }} Watcher */

export class Changes {
  /** @type {Watcher[]} */
  #watchers = [];
  #isPending = false;

  /**
   * Calls `react` whenever one of the `inputs` has changed, so an idle page does nothing.
   * @param {() => unknown[]} inputs
   * @param {() => unknown} react
   */
  watch(inputs, react) {
    this.#watchers.push({ inputs, react });
    this.announce();
  }

  /** @type {Changes["watch"]} As `watch`, but not for the state as it already stands. */
  watchFromNow(inputs, react) {
    this.#watchers.push({ inputs, react, last: inputs() });
  }

  /** @type {(isTime: () => boolean, react: () => unknown) => void} */
  once(isTime, react) {
    let hasCome = false;
    this.watch(
      () => [hasCome || isTime()],
      () => {
        hasCome = isTime();
        if (hasCome) react();
      },
    );
  }

  /** The watchers run once, after all the actions of the current event. */
  announce() {
    if (!this.#isPending) queueMicrotask(() => this.flush());
    this.#isPending = true;
  }

  /** Runs the watchers now, for a handler that goes on to use what they draw. */
  flush() {
    this.#isPending = false;
    for (const watcher of this.#watchers) {
      const { last } = watcher;
      watcher.last = watcher.inputs();
      if (!last || watcher.last.some((input, index) => input !== last[index])) watcher.react();
    }
  }
}

/**
 * Holds one piece of the page's state. Others get it as `Readonly`, so they can read its fields
 * and call its actions, and `tsc` refuses a write.
 * @template Self
 */
export class Owner {
  #changes;

  /** @param {Changes} changes */
  constructor(changes) {
    this.#changes = changes;
  }

  /**
   * @protected
   * @param {Partial<Self>} fields
   */
  set(fields) {
    Object.assign(this, fields);
    this.#changes.announce();
  }
}
