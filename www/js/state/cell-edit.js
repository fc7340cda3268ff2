// An amount being typed for one cell, on the board or in the Cell tab.

import { Limits } from "../../pkg/sand_tornado.js";
import { Owner } from "./changes.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */
/** @import { Notices } from "./notices.js" */
/** @typedef {{ cell: Point | null, typed: string, place: "board" | "tab" }} PendingEdit */

/**
 * A whole number as people write it, with or without commas between the thousands.
 * @type {(typed: string) => number | null}
 */
export function parseWhole(typed) {
  // A Korean keyboard can be left typing full-width digits.
  const plain = typed.normalize("NFKC").trim();
  const isWhole = /^-?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(plain);
  return isWhole ? Number(plain.replaceAll(",", "")) : null;
}

/** @extends {Owner<CellEdit>} */
export class CellEdit extends Owner {
  /** @type {PendingEdit | null} The edit under way. Any change of the input ends it. */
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

  /** @param {Point} cell */
  openOnBoard(cell) {
    if (this.canEdit(cell))
      this.set({ pending: { cell, place: "board", typed: String(this.#input.amountAt(cell)) } });
  }

  /**
   * The Cell tab's fields can be filled in any order, so there the cell may change or be missing.
   * @type {(cell: Point | null, typed: string) => void}
   */
  fillInTab(cell, typed) {
    this.set({ pending: { cell, place: "tab", typed } });
  }

  /** @param {string} typed */
  type(typed) {
    if (this.pending) this.set({ pending: { ...this.pending, typed } });
  }

  /** Applies the amount, or says why not and stays open. */
  apply() {
    if (!this.pending) return;
    const { cell, typed } = this.pending;
    const amount = parseWhole(typed);
    if (!cell || !this.canEdit(cell)) return this.#notices.report({ say: (t) => t.noSuchCell });
    if (amount === null || amount < 0 || amount > Limits.amount)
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
