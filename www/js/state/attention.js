// What the user is looking at: the open tab, the selected cell and the cell under the pointer.

import { Limits } from "../../pkg/sand_tornado.js";
import { clamp } from "../clamp.js";
import { isSame } from "../geometry.js";
import { Owner } from "./changes.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { State } from "./state.js" */

export const TABS = ["step", "cell", "input", "bug"];

/** @extends {Owner<Attention>} */
export class Attention extends Owner {
  tab = "step";
  /** @type {Point | null} */
  selected = null;
  /** @type {Point | null} */
  pointed = null;

  #state;

  /**
   * @param {Changes} changes
   * @param {Pick<State, "input" | "playback" | "camera" | "editor">} state
   */
  constructor(changes, state) {
    super(changes);
    this.#state = state;
  }

  /** @param {string} tab */
  openTab(tab) {
    if (TABS.includes(tab)) this.set({ tab });
  }

  /** @param {Point | null} cell */
  point(cell) {
    if (!isSame(cell, this.pointed)) this.set({ pointed: cell });
  }

  /** @param {Point} cell */
  select(cell) {
    // A tap selects before the field that it leaves hears of it.
    if (!isSame(cell, this.selected)) this.#state.editor.leave();
    this.set({ selected: cell, tab: this.tab === "bug" ? "bug" : "cell" });
  }

  /** @param {Point} cell */
  selectAndReveal(cell) {
    this.select(cell);
    this.#state.camera.reveal(cell);
  }

  /** @type {(rows: number, cols: number) => void} The first move selects the tornado's cell. */
  moveSelection(rows, cols) {
    const [{ run }, from] = [this.#state.input, this.selected];
    const within = (/** @type {number} */ index) =>
      clamp(index, -Limits.gutter, run.size + Limits.gutter - 1);
    this.selectAndReveal(
      from
        ? { row: within(from.row + rows), col: within(from.col + cols) }
        : run.position(this.#state.playback.step),
    );
  }

  deselect() {
    this.set({ selected: null, pointed: null });
  }
}
