// What the layers share about one frame: how a cell is divided, and how far the step has come.

import { clamp } from "../../clamp.js";
import { amountFont, MIN_FONT_PX } from "../../geometry.js";

/** @import { Layout, Progress } from "../../../pkg/sand_tornado.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Scene } from "./scene.js" */

/** A smaller cell has no room for a badge above its heap. */
const MIN_BADGED_CELL_PX = 48;
/** Smaller cells are too many to fill one by one, and have no numbers to make a table of. */
const MIN_TABLE_CELL_PX = 12;
/** On a large grid, only this many steps ahead have an arrow. */
export const ARROWS_AHEAD = 4;
/** Of a cell, the width of the furrow's bank on each side. */
export const BANK = 0.08;

/** @type {(scene: Pick<Scene, "phase">) => Progress} How far a step has come: first the tornado arrives, then it lifts, and then the sand falls. */
export const progressOf = ({ phase }) => ({
  hasArrived: phase >= 0.25,
  lifted: clamp((phase - 0.25) / 0.35, 0, 1),
  landed: clamp((phase - 0.55) / 0.37, 0, 1),
});

/** @type {(seed: number) => number} A number from 0 to 1 that looks random, and is always the same for its seed. */
export const jitter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;

/** @type {(geometry: Geometry, scene: Scene) => number} */
export const fontOf = (geometry, { run }) => amountFont(geometry, run.largest);

/** @param {Geometry} geometry */
export const badgeFontOf = ({ cell }) => Math.max(MIN_FONT_PX, Math.round(5.5 + cell * 0.065));

/** @param {Geometry} geometry */
export const hasBadges = ({ cell }) => cell >= MIN_BADGED_CELL_PX;

/**
 * Close up, a cell has three strips: a badge at the top, its heap, and its number at the bottom.
 * @type {(geometry: Geometry, scene: Scene) => Layout}
 */
export function layoutOf(geometry, scene) {
  const { cell, gutter, rim, isClose } = geometry;
  const edge = BANK * cell;
  const above = hasBadges(geometry) ? 1.25 * badgeFontOf(geometry) + 2 : edge;
  return { cell, gutter, rim, isClose, above, below: edge + fontOf(geometry, scene) };
}

/**
 * What each cell's number says. It changes once, when most of the sand has moved.
 * @type {(scene: Scene) => (row: number, col: number) => number}
 */
export function amountsOf(scene) {
  const [{ run, step }, { lifted, landed }] = [scene, progressOf(scene)];
  if (!step || landed >= 0.5) return (row, col) => run.sandAt(row, col);
  return (row, col) => {
    if (row === step.to.row && col === step.to.col) return lifted < 0.5 ? step.lifted : 0;
    const share = step.shares.find(({ to }) => to.row === row && to.col === col);
    return share ? share.before : run.sandAt(row, col);
  };
}

/** @type {(geometry: Geometry, visit: (row: number, col: number, isLost: boolean) => void) => void} */
export function forEachCell({ across, down, size }, visit) {
  for (let row = down.first; row <= down.last; row++)
    for (let col = across.first; col <= across.last; col++)
      visit(row, col, Math.min(row, col) < 0 || Math.max(row, col) >= size);
}

/** @type {(geometry: Geometry, scene: Scene) => boolean} */
export const showsTable = ({ cell }, { isTable }) => isTable && cell >= MIN_TABLE_CELL_PX;
