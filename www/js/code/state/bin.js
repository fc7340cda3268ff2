// Sources that were removed, with all that belonged to them. They can be brought back until the tab
// is closed.

import { Documents, timestamp } from "../../state/documents.js";

/** @import { Changes } from "../../state/changes.js" */
/** @import { Answer } from "./answers.js" */
/** @import { Output } from "./outputs.js" */
/** @import { Source } from "./sources.js" */
/** @import { CodeState } from "./state.js" */
/** @typedef {{ source: Source, outputs: Output[], answers: Answer[] }} Bundle */
/** @typedef {Bundle & { id: string, removedAt: number }} Removed */

export class Bin {
  /** @type {Readonly<Documents<Removed>>} */
  list;

  /** @type {Bundle | undefined} What was on show when the views last drew. */
  #lastShown;
  #state;

  /**
   * @param {Changes} changes
   * @param {Pick<CodeState, "sources" | "outputs" | "answers">} state
   * @param {() => void} onTaken hears that another tab removed the source on show
   */
  constructor(changes, state, onTaken) {
    const { sources, outputs, answers } = state;
    this.list = new Documents(changes, (/** @type {Removed} */ { removedAt }) => removedAt);
    this.#state = state;
    changes.watch(
      () => [sources.shown, outputs.list.all, answers.list.all],
      () => {
        const last = this.#lastShown;
        this.#lastShown = this.#shown();
        if (!last || sources.list.get(last.source.id) || this.list.get(last.source.id)) return;
        this.#add(last);
        onTaken();
      },
    );
  }

  get latest() {
    return this.list.all.at(-1);
  }

  removeShown() {
    const { sources, outputs, answers } = this.#state;
    const gone = this.#shown();
    if (!gone) return;
    const place = sources.list.all.indexOf(gone.source);
    for (const { id } of gone.outputs) outputs.list.remove(id);
    answers.forget(gone.answers);
    sources.list.remove(gone.source.id);
    sources.show((sources.list.all[place] ?? sources.list.all.at(-1))?.id);
    this.#add(gone);
  }

  restoreLatest() {
    const [{ sources, outputs, answers }, gone] = [this.#state, this.latest];
    if (!gone) return;
    // Another tab may have changed it meanwhile, and so kept it.
    if (!sources.list.get(gone.id)) sources.list.put(gone.source);
    for (const output of gone.outputs) if (!outputs.list.get(output.id)) outputs.list.put(output);
    for (const answer of gone.answers) if (!answers.list.get(answer.id)) answers.list.put(answer);
    sources.show(gone.id);
    this.list.remove(gone.id);
  }

  /** @returns {Bundle | undefined} */
  #shown() {
    const { sources, outputs, answers } = this.#state;
    const source = sources.list.get(sources.shownId);
    const own = answers.list.all.filter((answer) => answer.source === source?.id);
    return source && { source, outputs: outputs.ofSource, answers: own };
  }

  /** @param {Bundle} bundle */
  #add(bundle) {
    this.list.put({ ...bundle, id: bundle.source.id, removedAt: timestamp() });
  }
}
