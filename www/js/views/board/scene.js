// All that lies on the sand, in layers.

import { clamp } from "../../clamp.js";
import { legOf } from "../../geometry.js";
import { ARROWS_AHEAD, forEachCell } from "./moment.js";
import { drawBadges, drawNumbers, drawRulers } from "./numbers.js";
import { drawFlows, drawTargets } from "./storm.js";
import { drawTable } from "./table.js";

/** @import { Point, Run, Step } from "../../../pkg/sand_tornado.js" */
/** @import { WrongCell } from "../../../pkg/debugger.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Look } from "./look.js" */
/**
 * @typedef {object} Scene
 * @property {Run} run already at the step to draw
 * @property {Uint32Array} legEnds
 * @property {Step | undefined} step
 * @property {number} phase
 * @property {boolean} isRushing whether steps pass too fast to show one by one
 * @property {boolean} [isScrubbing] whether that is because the timeline is being dragged
 * @property {boolean} [isBlurred] whether the whole view flies past, so that no number can be read
 * @property {boolean} showsAhead whether to show where the tornado will go
 * @property {Look} look
 * @property {boolean} isTable whether to draw plain cells in place of sand
 * @property {number} origin
 * @property {WrongCell[]} wrong
 * @property {Point | null} [selected]
 * @property {Point | null} [pointed]
 */
/** @typedef {(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene) => void} Layer */

/** Right and down, for each leg of a lap. */
const HEADINGS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
/** @type {(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene, storm: { draw: Layer }) => void} */
export function drawScene(context, geometry, scene, storm) {
  // Numbers come after every effect, so nothing covers them.
  for (const layer of [
    drawTable,
    drawWayAhead,
    drawTargets,
    drawFlows,
    storm.draw,
    drawOutlines,
    drawBadges,
    drawNumbers,
    drawRulers,
  ]) {
    context.save();
    layer(context, geometry, scene);
    context.restore();
  }
}

/** @type {Layer} Small arrows where the path will cross from one cell to the next. */
function drawWayAhead(context, geometry, { run, step, legEnds, showsAhead, isTable, look }) {
  const { across, down, cell, isClose, size } = geometry;
  if (!isClose || !showsAhead) return;
  const [now, length] = [step?.index ?? 0, clamp(cell / 20, 2, 5)];
  const strokeStyle = isTable ? look.paperInk : look.sandInk;
  Object.assign(context, { strokeStyle, globalAlpha: 0.55, lineWidth: 1.5, lineCap: "round" });
  forEachCell(geometry, (row, col, isLost) => {
    const onto = isLost ? 0 : run.stepOnto(row, col);
    // On a large grid, an arrow into every cell would be a hail of them.
    if (onto <= now || (size > 9 && onto > now + ARROWS_AHEAD)) return;
    const [right, below] = HEADINGS[legOf(legEnds, onto) % 4];
    // An upright one keeps to the side, away from the numbers and the badges.
    const x = across.at(col + (right ? 0.5 - right / 2 : 0.12));
    const y = down.at(row + (below ? 0.5 - below / 2 : 0.5));
    context.beginPath();
    context.moveTo(x - (right + 2 * below) * length * 0.5, y - (below + 2 * right) * length * 0.5);
    context.lineTo(x + right * length * 0.5, y + below * length * 0.5);
    context.lineTo(x - (right - 2 * below) * length * 0.5, y - (below - 2 * right) * length * 0.5);
    context.stroke();
  });
}

/** @type {Layer} */
function drawOutlines(context, geometry, { wrong, pointed, selected, look }) {
  /** @type {(cell: Point, colour: string, dash: number[]) => void} */
  const outline = (cell, colour, dash) => {
    const [left, top, width, height] = geometry.box(cell);
    const inset = Math.min(2, (width - 9) / 2);
    context.beginPath();
    context.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, 3);
    context.setLineDash([]);
    Object.assign(context, { strokeStyle: "#fff", lineWidth: 4.5 }).stroke();
    context.setLineDash(dash);
    Object.assign(context, { strokeStyle: colour, lineWidth: 2.5 }).stroke();
  };
  for (const { at } of wrong) outline(at, look.wrong, []);
  if (pointed) outline(pointed, look.sandInk, []);
  if (selected) outline(selected, look.sandInk, [7, 4]);
}
