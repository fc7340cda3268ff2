// One picture of a run, in layers. The page, the PNG and the GIF all draw it with this.

import { drawCellEdges, drawGround, drawRim, MIN_TABLE_CELL_PX } from "./field.js";
import { drawHeaps } from "./heaps.js";
import { drawNumbers, drawRulers, drawTags } from "./numbers.js";
import { drawLegEnd, drawLegLength, drawSpiral } from "./path.js";
import { drawFlows, drawTargets, drawTornado } from "./storm.js";

/** @import { Look } from "./look.js" */
/** @import { Point, Run, Step } from "../../../pkg/sand_tornado.js" */
/** @import { WrongCell } from "../../../pkg/hunt.js" */
/** @import { Geometry } from "../../geometry.js" */
/**
 * @typedef {object} Scene
 * @property {Run} run already at the step to draw
 * @property {Uint32Array} legEnds
 * @property {Step | undefined} step
 * @property {number} phase
 * @property {boolean} isRushing whether steps pass too fast to show one by one
 * @property {Look} look
 * @property {boolean} isTable whether to draw plain cells in place of sand
 * @property {number} origin
 * @property {WrongCell[]} wrong
 * @property {Point | null} [selected]
 * @property {Point | null} [pointed]
 */
/** @typedef {(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene) => void} Layer */

/** @type {Layer} */
export function drawScene(context, geometry, scene) {
  context.setTransform(geometry.density, 0, 0, geometry.density, 0, 0);

  const shown = { ...scene, isTable: scene.isTable && geometry.cell >= MIN_TABLE_CELL_PX };

  // Numbers come after every effect, so nothing covers them.
  for (const layer of [
    drawGround,
    drawRim,
    drawSpiral,
    drawCellEdges,
    drawTargets,
    drawHeaps,
    drawLegEnd,
    drawFlows,
    drawTornado,
    drawOutlines,
    drawTags,
    drawNumbers,
    drawRulers,
    drawLegLength,
  ]) {
    context.save();
    layer(context, geometry, shown);
    context.restore();
  }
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
    Object.assign(context, { strokeStyle: look.table, lineWidth: 5 }).stroke();
    context.setLineDash(dash);
    Object.assign(context, { strokeStyle: colour, lineWidth: 3 }).stroke();
  };
  for (const { at } of wrong) outline(at, look.wrong, []);
  if (pointed) outline(pointed, look.ink, []);
  if (selected) outline(selected, look.ink, [7, 4]);
}
