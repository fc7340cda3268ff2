// Pouring and digging. A stroke changes the amounts that the grid starts with, and is one undo.

import { Cases, Limits } from "../../pkg/sand_tornado.js";
import { clamp } from "../clamp.js";
import { Owner } from "./changes.js";

/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */
/** @import { Playback } from "./playback.js" */
/** @typedef {{ row: number, col: number, radius: number }} Dab in cells, from the grid's corner */

/** How much a dab adds or takes at its middle. A wide one passes over each cell more briefly. */
const DAB_AMOUNT = { narrow: 150, wide: 320 };

/** @extends {Owner<Brush>} */
export class Brush extends Owner {
  /** @type {"pour" | "dig" | null} */
  tool = null;

  /** @type {Cases | undefined} The grid as the stroke under way has left it. */
  #worked;
  #input;
  #playback;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   * @param {Readonly<Playback>} playback
   */
  constructor(changes, input, playback) {
    super(changes);
    this.#input = input;
    this.#playback = playback;
  }

  get isDown() {
    return this.#worked !== undefined;
  }

  /** @param {Brush["tool"]} tool */
  choose(tool) {
    // It works on the sand before the storm, so that is what must be on show.
    if (tool) this.#playback.goTo(0);
    this.set({ tool });
  }

  /** @param {Dab[]} dabs */
  touch(dabs) {
    if (!this.tool || this.#input.error) return;
    const worked = this.#worked ?? Cases.read(this.#input.gridText());
    const hasChanged = dabs.map((dab) => this.#dab(worked, dab)).includes(true);
    if (hasChanged) {
      this.#input.brush(worked.text(0), this.isDown);
      this.#worked = worked;
    } else if (!this.isDown) {
      worked.free();
    }
  }

  lift() {
    this.#worked?.free();
    this.#worked = undefined;
  }

  /**
   * The grid stays one that the judge could give: its centre is empty, and no cell overflows.
   * @type {(grid: Cases, dab: Dab) => boolean} whether it changed anything
   */
  #dab(grid, { row: y, col: x, radius }) {
    const { size } = this.#input.shown;
    const span = (/** @type {number} */ at) => [
      Math.max(0, Math.floor(at - radius)),
      Math.min(size - 1, Math.floor(at + radius)),
    ];
    const [[top, bottom], [left, right]] = [span(y), span(x)];
    const amount = radius > 1 ? DAB_AMOUNT.wide : DAB_AMOUNT.narrow;
    let hasChanged = false;
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const isUnder = row === Math.floor(y) && col === Math.floor(x);
        const reach = isUnder ? 0 : Math.hypot(row + 0.5 - y, col + 0.5 - x) / radius;
        if (reach >= 1 || (2 * row + 1 === size && 2 * col + 1 === size)) continue;
        const gain = Math.round(amount * (1 - reach ** 2) ** 2) * (this.tool === "dig" ? -1 : 1);
        const before = grid.get(0, row, col);
        const after = clamp(before + gain, 0, Math.max(before, Limits.judgeAmount));
        grid.set(0, row, col, after);
        hasChanged ||= after !== before;
      }
    }
    return hasChanged;
  }
}
