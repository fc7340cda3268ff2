// What the layers share about one frame: how a cell is divided, and the sand in mid-flight.

import { clamp } from "../../clamp.js";
import { amountFont, MAX_HEAPED_SIZE } from "../../geometry.js";

/** @import { Point } from "../../../pkg/sand_tornado.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Scene } from "./scene.js" */

/** Between these sizes of cell, dunes part into heaps. They are gone before numbers appear. */
const [DUNES_PX, HEAPS_PX] = [21, 26];

/** In a smaller cell, a speck of a heap before a number would read as a minus sign. */
const MIN_SIDE_BY_SIDE_PX = 56;

/** @type {(phase: number) => number} How much of y's sand is in the air or has landed. */
const lifted = (phase) => clamp((phase - 0.25) / 0.35, 0, 1);

/** @type {(phase: number) => number} How much of the sand has come down. */
export const landed = (phase) => clamp((phase - 0.55) / 0.37, 0, 1);

/** @type {(seed: number) => number} Scatter, from 0 to 1. */
export const jitter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;

/** @param {Geometry} geometry 0 where the board is all dunes, and 1 where it is all heaps */
export const closeness = ({ cell, size }) =>
  size <= MAX_HEAPED_SIZE ? 1 : clamp((cell - DUNES_PX) / (HEAPS_PX - DUNES_PX), 0, 1);

/** @type {(geometry: Geometry, scene: Scene) => number} */
export const fontOf = (geometry, { look }) => amountFont(geometry, look.largest);

/**
 * How a row's cells hold a heap and a number. A gutter row may be too low for one above the other.
 * @type {(geometry: Geometry, scene: Scene, row: number) => "stacked" | "sideBySide" | "numberOnly"}
 */
export function arrangementOf(geometry, scene, row) {
  const isLow = geometry.down.lengthOf(row) < 0.75 * geometry.cell;
  if (!isLow || scene.isTable || !fontOf(geometry, scene)) return "stacked";
  return geometry.cell < MIN_SIDE_BY_SIDE_PX ? "numberOnly" : "sideBySide";
}

/**
 * How far below a cell's middle its heap stands. The number has the strip under that to itself.
 * @type {(geometry: Geometry, scene: Scene) => number}
 */
export const footOf = (geometry, scene) =>
  scene.isTable ? 0 : closeness(geometry) * (geometry.cell * 0.27 - fontOf(geometry, scene) * 0.92);

/** @type {(geometry: Geometry, scene: Scene, at: Point) => [number, number]} */
export function standOf(geometry, scene, at) {
  const [x, y] = geometry.middle(at);
  return [x, y + footOf(geometry, scene)];
}

/**
 * A cell's amount at this phase of the step.
 * @type {(scene: Scene, part?: (share: number) => number) => (row: number, col: number) => number}
 */
export function amountsOf({ run, step, phase }, part = (/** @type {number} */ share) => share) {
  const atRest = (/** @type {number} */ row, /** @type {number} */ col) => run.sandAt(row, col);
  if (!step || phase >= 1) return atRest;
  return (row, col) => {
    if (Math.abs(row - step.to.row) > 2 || Math.abs(col - step.to.col) > 2) return atRest(row, col);
    if (row === step.to.row && col === step.to.col) return step.lifted * (1 - part(lifted(phase)));
    const share = step.shares.find(({ to }) => to.row === row && to.col === col);
    return share ? share.before + share.amount * part(landed(phase)) : atRest(row, col);
  };
}

/** @type {(geometry: Geometry, visit: (row: number, col: number, isLost: boolean) => void) => void} */
export function forEachCell({ across, down, size }, visit) {
  for (let row = down.first; row <= down.last; row++)
    for (let col = across.first; col <= across.last; col++)
      visit(row, col, Math.min(row, col) < 0 || Math.max(row, col) >= size);
}
