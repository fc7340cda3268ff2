// Where cells fall on a canvas. Along each axis lie a gutter of two cells, the tray's rim, the grid,
// the rim and the gutter again. The gutter gets only the room that its sand and numbers need, so that
// the grid fills the stage.

import { Limits } from "../pkg/sand_tornado.js";
import { clamp } from "./clamp.js";

/** @import { Point, Step } from "../pkg/sand_tornado.js" */
/** @typedef {{ zoom: number, row: number, col: number }} Framing a multiple of the fit, and its centre */
/** @typedef {ReturnType<typeof geometry>} Geometry */
/** @typedef {{ width: number, height: number, density: number, isPrint?: boolean }} Surface in CSS pixels */
/**
 * @typedef {object} Axis
 * @property {(index: number) => number} at the pixel of a place, counted in cells
 * @property {(pixel: number) => number} indexAt the inverse of `at`
 * @property {(index: number) => number} lengthOf of a row or column
 * @property {number} first the first visible row or column
 * @property {number} last
 */

/** A gutter cell reaches at least this far outwards. */
const MIN_GUTTER_PX = 8;
const MARGIN_PX = 3;
/** The sand has at least this many samples across the board's shorter side. */
const MIN_SAND_SAMPLES = 700;
/** Over dunes the tornado is taller than its cell, and on the top row it needs this much more room. */
const HEADROOM_PX = 30;
/** A grid of up to this size is there to be read, however small the screen. */
const MAX_SMALL_SIZE = 21;
export const MIN_FONT_PX = 9;
/** A cell of this side holds four digits of the smallest type, a little squeezed. */
const MIN_NUMBERED_CELL_PX = 21;
/** From this size of cell, the rim is wide enough to carry the row and column numbers. */
export const RULED_CELL_PX = 30;

/** @type {(size: number, cell: number) => boolean} Whether each cell has a heap of its own. */
const isCloseAt = (size, cell) =>
  cell >= (size <= MAX_SMALL_SIZE ? MIN_NUMBERED_CELL_PX : RULED_CELL_PX);

/** @type {(size: number, cell: number) => number} Dunes have no rim, and spill over their edge. */
function rimFor(size, cell) {
  if (cell >= RULED_CELL_PX) return Math.max(12, 9 + cell * 0.07);
  return isCloseAt(size, cell) ? 3 : 0;
}

/** @type {(size: number, cell: number) => number} */
function gutterFor(size, cell) {
  // Close up it must hold a number.
  const least = isCloseAt(size, cell) ? Math.min(cell * 0.66, 20) : MIN_GUTTER_PX;
  return Math.max(least, Math.min(cell / 2, 30 + cell / 6));
}

/** @type {(size: number, cell: number) => number} The distance from the grid's edge to that of the canvas. */
export const borderFor = (size, cell) =>
  rimFor(size, cell) + Limits.gutter * gutterFor(size, cell) + MARGIN_PX;

/** @param {number} size */
const headroomFor = (size) => (size > MAX_SMALL_SIZE ? HEADROOM_PX : 0);

/**
 * The size of the amounts' type, or 0 if they do not fit.
 * @param {{ cell: number, size: number }} geometry
 * @param {number} largest the input's largest amount
 */
export function amountFont({ cell, size }, largest) {
  if (!isCloseAt(size, cell)) return 0;
  // Sand gathers, to about three times the largest amount.
  const digits = String(3 * largest).length;
  const font = Math.floor(Math.min(cell * 0.3, (cell * 1.36) / digits, 7 + cell * 0.12));
  if (font >= MIN_FONT_PX) return font;
  const isCrowded = size <= MAX_SMALL_SIZE && cell >= (MIN_NUMBERED_CELL_PX * digits) / 4;
  return isCrowded ? MIN_FONT_PX : 0;
}

/**
 * The side of a cell when the whole field is in view.
 * @param {number} size
 * @param {Surface} surface
 */
export function fittedCell(size, { width, height }) {
  const room = Math.max(Math.min(width, height - headroomFor(size)), 80);
  // The border grows with the cell, so the largest that fits is found by halving.
  let [fits, overflows] = [0, room / size];
  for (let round = 0; round < 24; round++) {
    const cell = (fits + overflows) / 2;
    if (size * cell + 2 * borderFor(size, cell) <= room) fits = cell;
    else overflows = cell;
  }
  return fits;
}

/**
 * How many samples of sand there are to a CSS pixel. Each covers a whole number of the screen's
 * pixels. Sand is grainy anyway, so a dense screen needs fewer than it has, and is much quicker so.
 * @param {Surface} surface
 */
function sandDensityOf({ width, height, density, isPrint }) {
  const spare = Math.floor((Math.min(width, height) * density) / MIN_SAND_SAMPLES);
  return isPrint ? density : density / Math.max(1, Math.min(spare, Math.floor(density)));
}

/** @type {(size: number, surface: Surface) => [number, number]} Where a framing's centre lies. */
export const centreOf = (size, { width, height }) => [width / 2, (height + headroomFor(size)) / 2];

/**
 * @param {number} size
 * @param {Surface} surface
 * @param {Framing | null} framing
 */
export function geometry(size, surface, framing) {
  const { zoom, row, col } = framing ?? { zoom: 1, row: size / 2, col: size / 2 };
  const sandDensity = sandDensityOf(surface);
  const snap = (/** @type {number} */ length) =>
    Math.floor(length * sandDensity + 1e-6) / sandDensity;
  const fitted = fittedCell(size, surface);
  const cell = fitted * zoom >= MIN_NUMBERED_CELL_PX ? snap(fitted * zoom) : fitted * zoom;
  const [rim, gutter] = [rimFor(size, cell), gutterFor(size, cell)].map(snap);

  /** @type {(length: number, pixel: number, centre: number) => Axis} */
  const axis = (length, pixel, centre) => {
    const start = snap(pixel - centre * cell);
    const at = (/** @type {number} */ index) => {
      const beyond = index - clamp(index, 0, size);
      return start + (index - beyond) * cell + beyond * gutter + Math.sign(beyond) * rim;
    };
    const indexAt = (/** @type {number} */ pixel) => {
      const index = clamp((pixel - start) / cell, 0, size);
      const beyond = pixel - start - index * cell;
      // The rim counts with the cell inside it.
      if (Math.abs(beyond) <= rim) return Math.min(index, size - 1e-3);
      return index + (beyond - Math.sign(beyond) * rim) / gutter;
    };
    const lengthOf = (/** @type {number} */ index) => (index < 0 || index >= size ? gutter : cell);
    const visible = (/** @type {number} */ pixel) =>
      clamp(Math.floor(indexAt(pixel)), -Limits.gutter, size + Limits.gutter - 1);
    return { at, indexAt, lengthOf, first: visible(0), last: visible(length) };
  };
  const [x, y] = centreOf(size, surface);
  const [across, down] = [axis(surface.width, x, col), axis(surface.height, y, row)];

  /** @type {(cell: { row: number, col: number }) => [number, number]} */
  const middle = ({ row, col }) => [across.at(col + 0.5), down.at(row + 0.5)];
  /** @type {(cell: { row: number, col: number }) => [number, number, number, number]} */
  const box = (at) => {
    const [[x, y], width, height] = [middle(at), across.lengthOf(at.col), down.lengthOf(at.row)];
    return [x - width / 2, y - height / 2, width, height];
  };
  const isClose = isCloseAt(size, cell);
  return { ...surface, sandDensity, size, cell, gutter, rim, isClose, across, down, box, middle };
}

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

/** @type {(legEnds: Uint32Array, step: number) => number} The number of the leg that makes a step. */
export const legOf = (legEnds, step) => legEnds.findIndex((end) => end >= step);
