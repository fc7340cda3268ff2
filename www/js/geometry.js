// Where cells fall on a canvas. Along each axis lie a gutter of two cells, the tray's rim, the grid,
// the rim and the gutter again. Gutter cells are narrower than the grid's, so that the grid fills the
// stage, but never shrink below a few pixels.

import { Limits } from "../pkg/sand_tornado.js";
import { clamp } from "./clamp.js";

/** @import { Point, Step } from "../pkg/sand_tornado.js" */
/** @typedef {{ zoom: number, row: number, col: number }} Framing a multiple of the fit, and its centre */
/** @typedef {ReturnType<typeof geometry>} Geometry */
/** @typedef {{ width: number, height: number, density: number }} Surface in CSS pixels */
/**
 * @typedef {object} Axis
 * @property {(index: number) => number} at the pixel of a place, counted in cells
 * @property {(pixel: number) => number} indexAt the inverse of `at`
 * @property {(index: number) => number} lengthOf of a row or column
 * @property {number} first the first visible row or column
 * @property {number} last
 */

const MIN_GUTTER_PX = 8;
/** Of a cell. It leaves room for a small heap and its number. */
const MIN_GUTTER_SHARE = 0.5;
const MARGIN_PX = 4;
/** Over dunes the tornado is taller than its cell, and on the top row it needs this much more room. */
const HEADROOM_PX = 10;
/** So few cells make no dunes, however small the screen. */
export const MAX_HEAPED_SIZE = 21;
export const MIN_FONT_PX = 9;
/** A cell of this side holds four digits of the smallest type, a little squeezed. */
const MIN_NUMBERED_CELL_PX = 21;
/** From this size of cell, the rim is wide enough to carry the row and column numbers. */
export const RULED_CELL_PX = 24;

/** @param {number} cell */
const rimFor = (cell) => (cell < RULED_CELL_PX ? 3 : clamp(cell * 0.2, 12, 18));

/**
 * The size of the amounts' type, or 0 if they do not fit.
 * @param {{ cell: number, size: number }} geometry
 * @param {number} largest the input's largest amount
 */
export function amountFont({ cell, size }, largest) {
  // Sand gathers, to about three times the largest amount.
  const digits = String(3 * largest).length;
  const font = Math.floor(Math.min(cell * 0.35, (cell * 1.36) / digits, 12 + cell * 0.11));
  if (font >= MIN_FONT_PX) return font;
  // A small grid is there to be read, so its digits may crowd their heaps.
  const isCrowded =
    size <= MAX_HEAPED_SIZE && cell >= MIN_NUMBERED_CELL_PX * Math.max(1, digits / 4);
  return isCrowded ? MIN_FONT_PX : 0;
}

/**
 * The side of a cell when the whole field is in view.
 * @param {number} size
 * @param {Surface} surface
 */
export function fittedCell(size, { width, height }) {
  const margin = MARGIN_PX + (size > MAX_HEAPED_SIZE ? HEADROOM_PX : 0);
  const room = Math.max(Math.min(width, height) - 2 * margin, 80);
  const within = (/** @type {number} */ rim) =>
    Math.min(
      (room - 2 * rim) / (size + 2 * Limits.gutter * MIN_GUTTER_SHARE),
      (room - 2 * rim - 2 * Limits.gutter * MIN_GUTTER_PX) / size,
    );
  return within(rimFor(within(0)));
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
  const fitted = fittedCell(size, surface);
  const cell = fitted * zoom * surface.density >= 20 ? snap(fitted * zoom) : fitted * zoom;
  const rim = snap(rimFor(cell));

  /** @type {(length: number, centre: number) => Axis} */
  const axis = (length, centre) => {
    const spare = ((length - size * fitted) / 2 - rim - MARGIN_PX) / Limits.gutter;
    const share = clamp((spare / fitted) * zoom, MIN_GUTTER_SHARE, 1);
    const gutter = Math.max(snap(cell * share), MIN_GUTTER_PX);
    const start = snap(length / 2 - centre * cell);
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
  const [across, down] = [axis(surface.width, col), axis(surface.height, row)];

  /** @type {(cell: { row: number, col: number }) => [number, number]} */
  const middle = ({ row, col }) => [across.at(col + 0.5), down.at(row + 0.5)];
  /** @type {(cell: { row: number, col: number }) => [number, number, number, number]} */
  const box = (at) => {
    const [[x, y], width, height] = [middle(at), across.lengthOf(at.col), down.lengthOf(at.row)];
    return [x - width / 2, y - height / 2, width, height];
  };
  return { ...surface, size, cell, rim, across, down, box, middle };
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
