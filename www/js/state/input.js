// The grid on show. Its present version is the only copy: the box shows it, the board runs it and
// its record holds it. An edit makes a new version, a paste makes a new grid, and both can be undone.

import { checkLength } from "../../pkg/sand_tornado.js";
import { Owner } from "./changes.js";
import { borrow, lengthOf, readContent, withCell } from "./content.js";
import { newId, timestamp } from "./documents.js";
import { DEMO } from "./examples.js";
import { borrowedGrid, newGrid } from "./grid.js";
import { amend, begin, MAX_UNDOS, push, redo, undo } from "./history.js";
import { showVersion } from "./shown.js";
import { backToOwn, extend, isLink, redoLeaves } from "./trail.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Content, Refusal } from "./content.js" */
/** @import { Documents } from "./documents.js" */
/** @import { Grid, Version } from "./grid.js" */
/** @import { History } from "./history.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Stop, Trail } from "./trail.js" */
/**
 * What the other owners need to know of a change.
 * @typedef {object} Arrival
 * @property {"replaced" | "typed" | "edited" | "brushed" | "revisited" | "chosen"} how
 * @property {Shown} previous its run may be freed
 * @property {number} step where the new version's run should stand
 */

/** @extends {Owner<Input>} */
export class Input extends Owner {
  /** @type {Trail} */
  trail = begin({ grid: DEMO, step: 0 });
  /** The grid on the board. While there is an `error`, it belongs to an earlier version. */
  shown = showVersion(this.version, undefined).shown;
  /** @type {Refusal | null} Why the present version cannot be read. */
  error = null;

  /** Whether the next keystroke joins the present version, so that one undo takes back a burst. */
  #isTyping = false;
  #grids;
  #page;

  /**
   * @param {Changes} changes
   * @param {Readonly<Documents<Grid>>} grids
   * @param {{ step: () => number, arrived: (arrival: Arrival) => void }} page
   */
  constructor(changes, grids, page) {
    super(changes);
    this.#grids = grids;
    this.#page = page;
  }

  get grid() {
    return this.trail.present.grid;
  }

  get version() {
    return this.grid.history.present;
  }

  get content() {
    return this.version.content;
  }

  get run() {
    return this.shown.run;
  }

  /** The link that stands for the grid on show, with its `#`, or nothing. */
  get hash() {
    return this.trail.present.hash ?? "";
  }

  get isVisit() {
    return isLink(this.trail.present);
  }

  /** The trail without the links that are being looked at. */
  get ownTrail() {
    return backToOwn(amend(this.trail, { step: this.#page.step() }));
  }

  get canUndo() {
    return this.grid.history.past.length + this.trail.past.length > 0;
  }

  get canRedo() {
    return this.grid.history.future.length + this.trail.future.length > 0;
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
   * A new grid, from a paste, a file or a seed. An unreadable text is kept for mending; one that
   * is too long to keep is refused by a throw.
   * @param {Content} content
   */
  add(content, index = 0) {
    checkLength(lengthOf(content));
    this.open(newGrid({ content, index, step: 0, lastRead: this.#lastRead() }));
  }

  /** @param {Grid} grid an example, or one of the user's grids */
  open(grid) {
    this.#travel(extend(this.#trailLeft(), { grid, step: 0 }), "replaced");
  }

  /**
   * @param {string} text the whole text, after a keystroke or a paste into it
   */
  type(text) {
    checkLength(text.length);
    const [{ index }, step] = [this.version, this.#page.step()];
    const version = { content: { text }, index, step, lastRead: this.#lastRead() };
    if (this.#isTyping) this.#revise(amend(this.grid.history, version), "typed");
    else this.#edit(version, "typed");
  }

  /** @param {string} text the first keystroke of a new grid */
  startTyping(text) {
    this.#branch({ content: { text }, index: 0, step: 0, lastRead: this.#lastRead() }, "typed");
  }

  pauseTyping() {
    this.#isTyping = false;
  }

  /** @type {(cell: Point, amount: number) => void} */
  editCell(cell, amount) {
    if (this.error || amount === this.amountAt(cell)) return;
    const content = withCell(this.shown, cell, amount);
    this.#edit({ content, index: this.shown.index, step: this.#page.step() }, "edited");
  }

  /**
   * @param {string} text the grid on show after a touch of the brush, in the judge's format
   * @param {boolean} isSameStroke if so, one undo takes back this and the touches before it
   */
  brush(text, isSameStroke) {
    const version = { content: { text }, index: 0, step: 0 };
    if (isSameStroke) return this.#revise(amend(this.grid.history, version), "brushed");
    // A text with labels or other cases is left as it is, and the stroke begins a new grid.
    const isPlain =
      !("text" in this.content) || this.content.text.trim() === this.gridText().trim();
    if (isPlain) this.#edit(version, "brushed");
    else this.#branch(version, "brushed");
  }

  /** @param {number} index */
  chooseCase(index) {
    if (!this.error) this.#revise(amend(this.grid.history, { index, step: 0 }), "chosen");
  }

  undo() {
    if (this.grid.history.past.length) this.#revise(undo(this.#historyNow()), "revisited");
    else if (this.canUndo) this.#travel(undo(this.#trailNow()), "revisited");
  }

  redo() {
    if (redoLeaves(this.trail)) this.#travel(redo(this.#trailLeft()), "revisited");
    else if (this.canRedo) this.#revise(redo(this.#historyNow()), "revisited");
  }

  /** @param {Trail} trail as it was saved */
  reopen(trail) {
    this.#travel(trail, "replaced");
  }

  /**
   * Shows someone's link on top of the user's work. Throws, and changes nothing, unless the link
   * holds a grid and one of its steps.
   * @type {(hash: string, content: Content, step: number) => void}
   */
  visit(hash, content, step) {
    const [size] = borrow(readContent(content), (cases) => cases.sizes());
    if (step >= size * size) throw new RangeError("no such step");
    const stop = { grid: borrowedGrid("link", newId(), content), step, hash };
    this.#travel(extend(this.#trailLeft(), stop), "replaced");
  }

  leaveVisit() {
    if (this.isVisit) this.#travel(this.ownTrail, "replaced");
  }

  /** @param {string | undefined} hash the link that now stands for the present version */
  setHash(hash) {
    this.set({ trail: amend(this.trail, { hash }) });
  }

  #historyNow() {
    return amend(this.grid.history, { step: this.#page.step() });
  }

  #trailNow() {
    return amend(this.trail, { step: this.#page.step() });
  }

  #trailLeft() {
    return amend(this.#trailNow(), { edits: this.grid.history.past.length });
  }

  #lastRead() {
    return { content: this.shown.content, index: this.shown.index };
  }

  /**
   * An edit of an example or a link is the first version of a grid of the user's own.
   * @type {(version: Version, how: Arrival["how"]) => void}
   */
  #edit(version, how) {
    if (this.grid.lender) return this.#branch(version, how);
    const history = push(this.#historyNow(), version, ({ content }) => lengthOf(content));
    this.set({ trail: { ...this.trail, future: [] } });
    this.#revise(history, how);
  }

  /** @type {(version: Version, how: Arrival["how"]) => void} */
  #branch(version, how) {
    this.#travel(extend(this.#trailLeft(), { grid: newGrid(version), step: version.step }), how);
  }

  /** @type {(history: History<Version>, how: Arrival["how"]) => void} */
  #revise(history, how) {
    const { grid } = this;
    // If another tab has changed this grid since it was opened here, each tab keeps its own.
    const isLatest = grid.lender || this.#grids.get(grid.id) === grid;
    const revised = { ...grid, id: isLatest ? grid.id : newId(), history, changedAt: timestamp() };
    const hash = this.isVisit ? this.hash : undefined;
    const trail = amend(this.trail, { grid: revised, step: history.present.step, hash });
    this.#travel(trail, how, true);
  }

  /** @type {(trail: Trail, how: Arrival["how"], isChanged?: boolean) => void} */
  #travel(trail, how, isChanged = false) {
    const previous = this.shown;
    let { grid } = trail.present;
    const { shown, error } = showVersion(grid.history.present, previous, how === "typed");
    if (!error && grid.history.present.lastRead) {
      const history = amend(grid.history, { index: shown.index, lastRead: undefined });
      grid = { ...grid, history };
    }
    if (!grid.lender && (isChanged || !this.#grids.get(grid.id))) this.#list(grid);
    this.#isTyping = how === "typed";
    this.set({ trail: amend(trail, { grid }), shown, error });
    this.#page.arrived({ how, previous, step: trail.present.step });
  }

  /** @param {Grid} grid */
  #list(grid) {
    this.#grids.put(grid);
    const others = this.#grids.all.filter((other) => other !== grid);
    for (const { id } of others.slice(0, -MAX_UNDOS)) this.#grids.remove(id);
  }
}
