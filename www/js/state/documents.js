// The user's documents of one kind: grids, sources, outputs or answers. A document is a value, and
// a change puts a new value under the same id. That is how saving knows what this tab changed.

import { Owner } from "./changes.js";

/** @typedef {{ id: string }} Identified */

/** Makes an id at random, since tabs make them without asking each other. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

let lastTime = 0;

/** The time in milliseconds, but never the same twice, so that it puts documents in order. */
export function timestamp() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return lastTime;
}

/**
 * @template {Identified} Item
 * @extends {Owner<Documents<Item>>}
 */
export class Documents extends Owner {
  /** @type {readonly Item[]} The documents, oldest first. */
  all = [];

  #timeOf;

  /**
   * @param {import("./changes.js").Changes} changes
   * @param {(item: Item) => number} timeOf gives their order
   */
  constructor(changes, timeOf) {
    super(changes);
    this.#timeOf = timeOf;
  }

  /** @param {unknown} id */
  get(id) {
    return this.all.find((item) => item.id === id);
  }

  /** @param {Item} item is added, or takes the place of the one with its id */
  put(item) {
    const all = [...this.all.filter(({ id }) => id !== item.id), item];
    this.set({ all: all.sort((a, b) => this.#timeOf(a) - this.#timeOf(b)) });
  }

  /** @param {string} id */
  remove(id) {
    this.set({ all: this.all.filter((item) => item.id !== id) });
  }
}
