// What the user is looking at: the view, the open tab, the selected cell and the cell under the
// pointer.

import { Limits } from "../../pkg/sand_tornado.js";
import { clamp } from "../clamp.js";
import { isSame } from "../geometry.js";
import { Owner } from "./changes.js";
import { DEMO } from "./examples.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @import { WrongCell } from "../../pkg/debugger.js" */
/** @import { Changes } from "./changes.js" */
/** @import { State } from "./state.js" */
/** @typedef {{ fingerprint: number, step: number, cells: WrongCell[] }} WrongBoard */

/** @type {WrongCell[]} */
const NO_CELLS = [];

export const TABS = ["step", "cell", "input"];

/** @extends {Owner<Attention>} */
export class Attention extends Owner {
  /** @type {"watch" | "code"} */
  view = "watch";
  tab = "step";
  /** Whether the answer and the next step are hidden, for a class to predict. */
  isPredicting = false;
  /** Whether the board has the whole screen. */
  isPresenting = false;
  /** @type {WrongBoard | null} A board of a program's output, which Code has sent over. */
  wrongBoard = null;
  /** @type {Point | null} */
  selected = null;
  /** @type {Point | null} */
  pointed = null;

  #state;

  /**
   * @param {Changes} changes
   * @param {Pick<State, "input" | "playback" | "camera" | "cellEdit" | "notices">} state
   */
  constructor(changes, state) {
    super(changes);
    this.#state = state;
  }

  /** @param {Attention["view"]} view */
  turnTo(view) {
    if (view === "code") this.#state.playback.pause();
    // An offer to undo is for what that view showed.
    if (view !== this.view) this.#state.notices.withdrawUndo();
    this.set({ view, isPresenting: this.isPresenting && view === "watch" });
  }

  /** @param {string} tab */
  openTab(tab) {
    if (TABS.includes(tab)) this.set({ tab });
  }

  /** The first visit's storm keeps its answer to itself too, until the run shows it. */
  get hidesAnswer() {
    const { input, playback } = this.#state;
    return (this.isPredicting || input.grid.id === DEMO.id) && playback.step < input.run.totalSteps;
  }

  /** @param {boolean} isPredicting */
  predict(isPredicting) {
    this.set({ isPredicting });
  }

  /** @param {boolean} isPresenting */
  present(isPresenting) {
    this.set({ isPresenting });
  }

  /** @param {WrongBoard | null} wrongBoard */
  markWrong(wrongBoard) {
    this.set({ wrongBoard });
  }

  /** @param {number} step of the grid on show */
  wrongCellsAt(step) {
    const board = this.wrongBoard;
    const isOnShow = board?.fingerprint === this.#state.input.shown.fingerprint;
    return isOnShow && board.step === step ? board.cells : NO_CELLS;
  }

  /** @param {Point | null} cell */
  point(cell) {
    if (!isSame(cell, this.pointed)) this.set({ pointed: cell });
  }

  /** @param {Point} cell */
  select(cell) {
    // A tap selects before the field that it leaves hears of it.
    const { cellEdit, playback } = this.#state;
    if (playback.isIntro) playback.pause();
    if (cellEdit.pending && !isSame(cell, cellEdit.pending.cell)) cellEdit.leave();
    this.set({ selected: cell, tab: "cell" });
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
