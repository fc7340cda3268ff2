// What the user's programs printed. An output belongs to one source and one grid, and is only ever
// compared with that grid.

import { checkLength } from "../../../pkg/sand_tornado.js";
import { Owner } from "../../state/changes.js";
import { Documents, newId, timestamp } from "../../state/documents.js";
import { amend, begin, push, redo, undo } from "../../state/history.js";

/** @import { Overrides } from "../../../pkg/debugger.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { About } from "../../state/content.js" */
/** @import { History } from "../../state/history.js" */
/** @import { Input } from "../../state/input.js" */
/** @import { Sources } from "./sources.js" */
/**
 * @typedef {object} Output
 * @property {string} id
 * @property {string} source its source's id
 * @property {About} about
 * @property {History<{ text: string }>} history
 * @property {Overrides} overrides
 * @property {number} changedAt
 */

/** @param {Output | undefined} output */
export const textOfOutput = (output) => output?.history.present.text ?? "";

/** @type {(input: Readonly<Input>) => About} */
export const gridInWatch = ({ shown: { content, index, size, fingerprint } }) => ({
  content,
  index,
  size,
  fingerprint,
});

/** @extends {Owner<Outputs>} */
export class Outputs extends Owner {
  /** @type {Readonly<Documents<Output>>} */
  list;
  /** @type {{ id?: string, source: string, fingerprint: number } | null} The user's own choice. */
  picked = null;

  /** @type {Output | undefined} The next keystroke in it joins its present version. */
  #typedIn;
  #input;
  #sources;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   * @param {Readonly<Sources>} sources
   */
  constructor(changes, input, sources) {
    super(changes);
    this.list = new Documents(changes, (/** @type {Output} */ { changedAt }) => changedAt);
    this.#input = input;
    this.#sources = sources;
  }

  get ofSource() {
    return this.list.all.filter(({ source }) => source === this.#sources.shown.id);
  }

  /** The source's output for the grid in Watch. */
  get forWatch() {
    const { fingerprint } = this.#input.shown;
    return this.ofSource.findLast(({ about }) => about.fingerprint === fingerprint);
  }

  /** What the box holds. Without one, the box is empty, and is for the grid in Watch. */
  get shown() {
    const { picked, forWatch } = this;
    const holds =
      picked?.source === this.#sources.shown.id &&
      picked.fingerprint === this.#input.shown.fingerprint;
    if (holds) return this.list.get(picked.id) ?? forWatch;
    return textOfOutput(forWatch) ? forWatch : (this.ofSource.findLast(textOfOutput) ?? forWatch);
  }

  /** @param {string | undefined} id without one, the output for the grid in Watch */
  pick(id) {
    const [source, { fingerprint }] = [this.#sources.shown.id, this.#input.shown];
    this.set({ picked: { id, source, fingerprint } });
  }

  /** @param {string} text a whole output, for the grid in Watch */
  give(text) {
    checkLength(text.length);
    this.pick(undefined);
    this.replace(text);
  }

  /** @param {string} text takes the place of the one on show, which is then read afresh */
  replace(text) {
    this.#put({ history: this.#historyWith(text), overrides: {} });
  }

  /** @param {string} text the one on show, after a paste into it */
  edit(text) {
    this.#put({ history: this.#historyWith(text) });
  }

  /** @param {string} text the one on show, after a keystroke */
  type(text) {
    const { shown } = this;
    const joins = shown && shown === this.#typedIn;
    this.#put({ history: joins ? amend(shown.history, { text }) : this.#historyWith(text) });
    this.#typedIn = this.shown;
  }

  pauseTyping() {
    this.#typedIn = undefined;
  }

  undo() {
    if (this.shown?.history.past.length) this.#put({ history: undo(this.shown.history) });
  }

  redo() {
    if (this.shown?.history.future.length) this.#put({ history: redo(this.shown.history) });
  }

  /** @param {Overrides} overrides */
  override(overrides) {
    if (this.shown) this.#put({ overrides: { ...this.shown.overrides, ...overrides } });
  }

  /** @param {string} text */
  #historyWith(text) {
    checkLength(text.length);
    const history = this.shown?.history ?? begin({ text: "" });
    return push(history, { text }, (entry) => entry.text.length);
  }

  /** @param {Partial<Output>} fields */
  #put(fields) {
    const output = this.shown ?? {
      id: newId(),
      source: this.#sources.claim(),
      about: gridInWatch(this.#input),
      history: begin({ text: "" }),
      overrides: {},
    };
    this.list.put({ ...output, ...fields, changedAt: timestamp() });
    this.pick(output.id);
  }
}
