// The numbers that the user says their programs printed, one for each source and grid.

import { identify } from "../../state/content.js";
import { Documents, newId, timestamp } from "../../state/documents.js";
import { gridInWatch } from "./outputs.js";

/** @import { Changes } from "../../state/changes.js" */
/** @import { About } from "../../state/content.js" */
/** @import { Input } from "../../state/input.js" */
/** @import { Sources } from "./sources.js" */
/** @typedef {{ id: string, source: string, about: About, typed: string, changedAt: number }} Answer */

export class Answers {
  /** @type {Readonly<Documents<Answer>>} */
  list;

  #input;
  #sources;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   * @param {Readonly<Sources>} sources
   */
  constructor(changes, input, sources) {
    this.list = new Documents(changes, (/** @type {Answer} */ { changedAt }) => changedAt);
    this.#input = input;
    this.#sources = sources;
  }

  /** The latest last. Two tabs may each have given one for a grid, and it must not count twice. */
  get ofSource() {
    const own = this.list.all.filter(({ source }) => source === this.#sources.shown.id);
    const isLatest = (/** @type {Answer} */ answer, /** @type {number} */ at) =>
      own.slice(at + 1).every(({ about }) => about.fingerprint !== answer.about.fingerprint);
    return own.filter(isLatest);
  }

  get forWatch() {
    return this.#answerFor(this.#input.shown.fingerprint);
  }

  /**
   * @param {string} typed what the program printed
   * @param {string} [input] for this input, and else for the grid in Watch
   */
  give(typed, input) {
    const about = input
      ? identify({ content: { text: input }, index: 0 })
      : gridInWatch(this.#input);
    const id = this.#answerFor(about.fingerprint)?.id ?? newId();
    if (!typed) return this.list.remove(id);
    this.list.put({ id, source: this.#sources.claim(), about, typed, changedAt: timestamp() });
  }

  /** @param {Answer[]} unwanted */
  forget(unwanted) {
    for (const { id } of unwanted) this.list.remove(id);
  }

  /** @param {number} fingerprint */
  #answerFor(fingerprint) {
    return this.ofSource.find(({ about }) => about.fingerprint === fingerprint);
  }
}
