// An amount being typed for one cell, on the board or in the Cell tab.

import { Limits } from "../../pkg/sand_tornado.js";
import { Owner } from "./changes.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */
/** @import { Notices } from "./notices.js" */
/** @typedef {{ cell: Point, typed: string, place: "board" | "tab" }} PendingEdit */

/** @extends {Owner<Editor>} */
export class Editor extends Owner {
  /** @type {PendingEdit | null} Any change of the input ends it. */
  pending = null;

  #input;
  #notices;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   * @param {Readonly<Notices>} notices
   */
  constructor(changes, input, notices) {
    super(changes);
    this.#input = input;
    this.#notices = notices;
  }

  /**
   * While the input has an error the board shows an earlier grid, which cannot be edited.
   * @param {Point | null} cell
   */
  canEdit(cell) {
    return cell !== null && this.#input.isOnGrid(cell) && !this.#input.error;
  }

  /** @type {(cell: Point | null, place: PendingEdit["place"]) => void} */
  open(cell, place) {
    if (cell && this.canEdit(cell))
      this.set({ pending: { cell, place, typed: String(this.#input.amountAt(cell)) } });
  }

  /** @param {string} typed */
  type(typed) {
    if (this.pending) this.set({ pending: { ...this.pending, typed } });
  }

  /** Applies the amount, or says why not and stays open. */
  apply() {
    if (!this.pending) return;
    const { cell, typed } = this.pending;
    const amount = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Infinity;
    if (amount > Limits.amount)
      return this.#notices.report({ say: (t) => t.badAmount(typed.slice(0, 24), Limits.amount) });
    this.#notices.dismiss();
    this.#input.editCell(cell, amount);
    this.cancel();
  }

  /** Leaving the field keeps its value, as Enter does. */
  leave() {
    this.apply();
    this.cancel();
  }

  cancel() {
    this.set({ pending: null });
  }
}
