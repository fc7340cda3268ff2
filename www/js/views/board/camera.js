// Zooming, panning and following.

import { state, update } from "../../state.js";
import { clamp } from "../dom.js";
import { fittedCell, GUTTER, geometry } from "./geometry.js";

/** @import { Point, Step } from "../../../pkg/sand_tornado.js" */
/** @import { Camera } from "./geometry.js" */

const ZOOM_STEP = 1.5;
const MAX_CELL_PX = 160;
const READABLE_CELL_PX = 56;

/** The board's canvas. `mountBoard` keeps it current. */
export const surface = { width: 1, height: 1, density: 1 };

/**
 * Where the tornado is, between cells while it glides.
 * @param {number} size
 * @param {Step | undefined} step
 * @param {number} phase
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

/** @type {(step?: Step, phase?: number) => Camera | null} */
export function cameraFor(step, phase = 1) {
  if (!state.follow || !state.camera) return state.camera;
  const { row, col } = tornadoAt(state.work.run.size, step, phase);
  return { ...state.camera, row: row + 0.5, col: col + 0.5 };
}

export const boardGeometry = () =>
  geometry(state.work.run.size, surface, cameraFor(state.current, state.phase));

function currentCamera() {
  const middle = state.work.run.size / 2;
  return cameraFor(state.current, state.phase) ?? { zoom: 1, row: middle, col: middle };
}

/** @param {Camera} camera */
function aim({ zoom, row, col }) {
  const { size } = state.work.run;
  update({ camera: { zoom, row: clamp(row, 0, size), col: clamp(col, 0, size) } });
}

export const fit = () => update({ camera: null, follow: false });

/** Zooms around a point of the canvas, or around the tornado while following it. */
export function zoomBy(factor = 1, left = surface.width / 2, top = surface.height / 2) {
  const camera = currentCamera();
  const fitted = fittedCell(state.work.run.size, surface);
  const zoom = Math.min(camera.zoom * factor, Math.max(2, MAX_CELL_PX / fitted));
  if (zoom <= 1.001) return fit();
  const shift = (1 / camera.zoom - 1 / zoom) / fitted;
  aim({
    zoom,
    row: camera.row + (top - surface.height / 2) * shift,
    col: camera.col + (left - surface.width / 2) * shift,
  });
}

export const zoomIn = () => zoomBy(ZOOM_STEP);
export const zoomOut = () => zoomBy(1 / ZOOM_STEP);

/** @type {(right: number, down: number) => void} In pixels. */
export function panBy(right, down) {
  if (!state.camera) return;
  const [camera, { cell }] = [currentCamera(), boardGeometry()];
  aim({ ...camera, row: camera.row + down / cell, col: camera.col + right / cell });
  update({ follow: false });
}

const readableZoom = () =>
  Math.max(currentCamera().zoom, READABLE_CELL_PX / fittedCell(state.work.run.size, surface));

export function toggleFollow() {
  aim({ ...currentCamera(), zoom: state.follow ? currentCamera().zoom : readableZoom() });
  update({ follow: !state.follow });
}

/**
 * Brings a cell into view, if it is not.
 * @param {Point} cell
 * @param {boolean} readably whether to zoom in until numbers show
 */
export function reveal(cell, readably = false) {
  const { across, down, cell: side } = boardGeometry();
  const shows =
    cell.col > across.first &&
    cell.col < across.last &&
    cell.row > down.first &&
    cell.row < down.last;
  const zooms = readably && side < 30;
  if (!zooms && (shows || !state.camera)) return;
  aim({
    zoom: zooms ? readableZoom() : currentCamera().zoom,
    row: cell.row + 0.5,
    col: cell.col + 0.5,
  });
  update({ follow: false });
}

/** @param {Point} cell */
export const select = (cell) =>
  update({ selected: cell, tab: state.tab === "bug" ? "bug" : "cell" });

/** @type {(rows: number, cols: number) => void} The first move selects the tornado's cell. */
export function moveSelection(rows, cols) {
  const { run } = state.work;
  const within = (/** @type {number} */ index) => clamp(index, -GUTTER, run.size + GUTTER - 1);
  const from = state.selected;
  const cell = from
    ? { row: within(from.row + rows), col: within(from.col + cols) }
    : run.position(state.step);
  select(cell);
  reveal(cell);
}
