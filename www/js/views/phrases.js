// Phrases that several views need, in the user's language and numbering.

import { state } from "../state.js";

/** @import { Point, Share, Step } from "../../pkg/sand_tornado.js" */

/** @type {(cell: Point) => string} */
export const place = ({ row, col }) => `(${row + state.origin},${col + state.origin})`;

/** @type {(cell: Point) => string} */
export const spokenPlace = ({ row, col }) => state.t.place(row + state.origin, col + state.origin);

/** @type {(share: Pick<Share, "percent">) => string} */
export const shareName = ({ percent }) => (percent === null ? "α" : `${percent}%`);

/** @type {(step: Step | undefined) => string} */
export const headline = (step) =>
  step
    ? state.t.moves(state.t.headings[step.heading], place(step.from), place(step.to), step.lifted)
    : state.t.atStart;

/** @type {(a: Point | null | undefined, b: Point) => boolean} */
export const isSame = (a, b) => a?.row === b.row && a.col === b.col;

/** @type {(centre: Point) => Point[]} The 5×5 cells around one, row by row. */
export const around = ({ row, col }) =>
  Array.from({ length: 25 }, (_, index) => ({
    row: row + Math.floor(index / 5) - 2,
    col: col + (index % 5) - 2,
  }));

export const ARROWS = { left: "←", down: "↓", right: "→", up: "↑" };
