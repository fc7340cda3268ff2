// The input. Its present version is the only copy: the box shows it, the board runs it and the
// saved record holds it. Every change makes a new version, so every change can be undone.

import { checkLength } from "../../pkg/sand_tornado.js";
import { Owner } from "./changes.js";
import { readContent, withCell } from "./content.js";
import { DEMO } from "./examples.js";
import { amend, backToOwn, begin, push, pushVisit, redo, shelve, undo } from "./history.js";
import { showVersion } from "./shown.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @import { Refusal } from "./content.js" */
/** @import { Changes } from "./changes.js" */
/** @import { History, Version } from "./history.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Content } from "./content.js" */
/**
 * What the other owners need to know of a change.
 * @typedef {object} Arrival
 * @property {"replaced" | "typed" | "edited" | "revisited" | "chosen"} how
 * @property {Shown} previous its run may be freed
 * @property {number} step where the new version's run should stand
 */

/** @extends {Owner<Input>} */
export class Input extends Owner {
  history = begin({ ...DEMO, step: 0 });
  /** The grid on the board. While there is an `error`, it belongs to an earlier version. */
  shown = showVersion(this.history.present, undefined).shown;
  /** @type {Refusal | null} Why the present version cannot be read. */
  error = null;

  /** Whether the next keystroke joins the present version, so that one undo takes back a burst. */
  #isTyping = false;
  #page;

  /**
   * @param {Changes} changes
   * @param {{ step: () => number, arrived: (arrival: Arrival) => void }} page
   */
  constructor(changes, page) {
    super(changes);
    this.#page = page;
  }

  get source() {
    return this.history.present.source;
  }

  get run() {
    return this.shown.run;
  }

  get isVisit() {
    return Boolean(this.history.present.isVisit);
  }

  /** The history of the user's own work, without the links being looked at. */
  get ownHistory() {
    return backToOwn(this.#historyNow());
  }

  /** @param {Point} cell */
  isOnGrid({ row, col }) {
    return Math.min(row, col) >= 0 && Math.max(row, col) < this.run.size;
  }

  /**
   * What the grid on show starts with on a cell.
   * @param {Point} cell
   */
  amountAt({ row, col }) {
    return this.shown.cases.get(this.shown.index, row, col);
  }

  /** The grid on show, in the judge's format. */
  gridText() {
    return this.shown.cases.text(this.shown.index);
  }

  /**
   * A paste, a file, an example or a random grid. An unreadable text is kept for mending; one that
   * is too long to keep is refused by a throw.
   * @param {Content} source
   */
  replace(source, index = 0) {
    if ("text" in source) checkLength(source.text.length);
    const version = { source, index, step: 0, lastRead: this.#lastRead() };
    this.#moveTo(push(this.#historyNow(), version), "replaced");
  }

  /** @param {string} text the whole text, after a keystroke */
  type(text) {
    const { index } = this.history.present;
    const present = { source: { text }, index, step: 0, lastRead: this.#lastRead() };
    const history = this.#historyNow();
    this.#moveTo(this.#isTyping ? { ...history, present } : push(history, present), "typed");
  }

  pauseTyping() {
    this.#isTyping = false;
  }

  /** @type {(cell: Point, amount: number) => void} */
  editCell(cell, amount) {
    if (this.error || amount === this.amountAt(cell)) return;
    const source = withCell(this.shown, cell, amount);
    const version = { source, index: this.shown.index, step: this.#page.step() };
    this.#moveTo(push(this.#historyNow(), version), "edited");
  }

  /** @param {number} index */
  chooseCase(index) {
    if (this.error) return;
    // Share's link holds one case, so it no longer stands for what is shown.
    const hash = this.isVisit ? this.history.present.hash : undefined;
    this.#moveTo(amend(this.history, { index, step: 0, hash }), "chosen");
  }

  undo() {
    if (this.history.past.length) this.#moveTo(undo(this.#historyNow()), "revisited");
  }

  redo() {
    if (this.history.future.length) this.#moveTo(redo(this.#historyNow()), "revisited");
  }

  /** @param {History} history from a saved record */
  reopen(history) {
    this.#moveTo(history, "replaced");
  }

  /**
   * Shows someone's link on top of the user's work. Throws, and changes nothing, unless the link
   * holds a grid and one of its steps.
   * @type {(hash: string, source: Content, step: number) => void}
   */
  visit(hash, source, step) {
    const cases = readContent(source);
    const [size] = cases.sizes();
    cases.free();
    if (step >= size * size) throw new RangeError("no such step");
    const version = { source, index: 0, step, hash, isVisit: true };
    this.#moveTo(pushVisit(this.#historyNow(), version), "replaced");
  }

  /** @param {Version} version another tab's work, which saving this tab's would lose */
  shelve(version) {
    this.set({ history: shelve(this.history, version) });
  }

  leaveVisit() {
    if (this.isVisit) this.#moveTo(this.ownHistory, "replaced");
  }

  /** Makes a visited grid the user's own, because they have begun to work on it. */
  adopt() {
    if (this.isVisit) this.set({ history: amend(this.history, { isVisit: false }) });
  }

  /** @param {string | undefined} hash the link that now stands for the present version */
  setHash(hash) {
    this.set({ history: amend(this.history, { hash }) });
  }

  #historyNow() {
    return amend(this.history, { step: this.#page.step() });
  }

  #lastRead() {
    return { source: this.shown.source, index: this.shown.index };
  }

  /** @type {(history: History, how: Arrival["how"]) => void} */
  #moveTo(history, how) {
    const previous = this.shown;
    const { shown, error } = showVersion(history.present, previous);
    this.#isTyping = how === "typed";
    this.set({ history: error ? history : amend(history, { lastRead: undefined }), shown, error });
    this.#page.arrived({ how, previous, step: history.present.step });
  }
}
