// Where cells fall on a canvas. Gutter cells never shrink below a few pixels, so on a large grid
// they are wider than the others.

import { clamp } from "./clamp.js";

/** @import { Point, Step } from "../pkg/sand_tornado.js" */
/** @typedef {{ zoom: number, row: number, col: number }} Framing a multiple of the fit, and its centre */
/** @typedef {ReturnType<typeof geometry>} Geometry */
/** @typedef {{ width: number, height: number, density: number }} Surface in CSS pixels */

export const GUTTER = 2;
const MIN_GUTTER_PX = 6;
/** Of the shorter side. Where cells are large enough to be numbered, the numbers go there. */
const MARGIN = 0.022;

/**
 * The side of a cell when the whole field is in view.
 * @param {number} size
 * @param {Surface} surface
 */
export function fittedCell(size, { width, height }) {
  const room = Math.max(Math.min(width, height) * (1 - 2 * MARGIN), 40);
  return Math.min(room / (size + 2 * GUTTER), (room - 2 * GUTTER * MIN_GUTTER_PX) / size);
}

/**
 * @param {number} size
 * @param {Surface} surface
 * @param {Framing | null} framing
 */
export function geometry(size, surface, framing) {
  const { zoom, row, col } = framing ?? { zoom: 1, row: size / 2, col: size / 2 };
  const snap = (/** @type {number} */ length) =>
    Math.floor(length * surface.density) / surface.density;
  const exact = fittedCell(size, surface) * zoom;
  const cell = exact * surface.density >= 20 ? snap(exact) : exact;
  const gutter = Math.max(cell, MIN_GUTTER_PX);

  /** @type {(length: number, centre: number) => Axis} */
  const axis = (length, centre) => {
    const start = snap(length / 2 - centre * cell);
    const inside = (/** @type {number} */ index) => clamp(index, 0, size);
    const at = (/** @type {number} */ index) =>
      start + inside(index) * cell + (index - inside(index)) * gutter;
    const indexAt = (/** @type {number} */ pixel) => {
      const index = inside((pixel - start) / cell);
      return index + (pixel - at(index)) / gutter;
    };
    const visible = (/** @type {number} */ pixel) =>
      clamp(Math.floor(indexAt(pixel)), -GUTTER, size + GUTTER - 1);
    return { at, indexAt, first: visible(0), last: visible(length) };
  };
  const [across, down] = [axis(surface.width, col), axis(surface.height, row)];

  /** @type {(cell: { row: number, col: number }) => [number, number, number, number]} */
  const box = ({ row, col }) => {
    const [left, top] = [across.at(col), down.at(row)];
    return [left, top, across.at(col + 1) - left, down.at(row + 1) - top];
  };
  /** @type {(cell: { row: number, col: number }) => [number, number]} */
  const middle = ({ row, col }) => [across.at(col + 0.5), down.at(row + 0.5)];
  return { ...surface, size, cell, across, down, box, middle };
}

/**
 * @typedef {object} Axis
 * @property {(index: number) => number} at the pixel where a row or column starts
 * @property {(pixel: number) => number} indexAt the inverse of `at`
 * @property {number} first the first visible row or column
 * @property {number} last
 */

/**
 * Where the tornado is, between cells while it glides.
 * @param {number} size
 * @param {Step | undefined} step
 * @param {number} phase
 * @returns {Point}
 */
export function tornadoAt(size, step, phase) {
  if (!step) return { row: (size - 1) / 2, col: (size - 1) / 2 };
  const part = Math.min(1, phase / 0.35);
  const eased = part * part * (3 - 2 * part);
  const { from, to } = step;
  return {
    row: from.row + (to.row - from.row) * eased,
    col: from.col + (to.col - from.col) * eased,
  };
}

/** @type {(a: Point | null | undefined, b: Point | null | undefined) => boolean} */
export const isSame = (a, b) => a?.row === b?.row && a?.col === b?.col;

/** @type {(centre: Point) => Point[]} The 5×5 cells around one, row by row. */
export const around = ({ row, col }) =>
  Array.from({ length: 25 }, (_, index) => ({
    row: row + Math.floor(index / 5) - 2,
    col: col + (index % 5) - 2,
  }));
