// One picture of a run, in layers. The page, the PNG and the GIF all draw it with this.

import { CREAM, NIGHT, WRONG } from "./colours.js";
import { drawField, drawSpiral } from "./field.js";
import { drawNumbers, drawRulers, drawTags } from "./numbers.js";
import { drawFlows, drawTornado } from "./storm.js";
import { drawWind } from "./wind.js";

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
 * @property {number} origin
 * @property {WrongCell[]} wrong
 * @property {Point | null} [selected]
 * @property {Point | null} [pointed]
 */
/** @typedef {(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene) => void} Layer */

/** @type {Layer} */
export function drawScene(context, geometry, scene) {
  context.setTransform(geometry.density, 0, 0, geometry.density, 0, 0);

  // Numbers come after every effect, so nothing covers them.
  for (const layer of [
    drawWind,
    drawField,
    drawSpiral,
    drawFlows,
    drawTornado,
    drawOutlines,
    drawNumbers,
    drawTags,
    drawRulers,
  ]) {
    context.save();
    layer(context, geometry, scene);
    context.restore();
  }
}

/** @type {Layer} */
function drawOutlines(context, geometry, { wrong, pointed, selected }) {
  /** @type {(cell: Point, colour: string, dash: number[]) => void} */
  const outline = (cell, colour, dash) => {
    const [left, top, width, height] = geometry.box(cell);
    const inset = Math.min(2, (width - 9) / 2);
    context.beginPath();
    context.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, 3);
    context.setLineDash([]);
    Object.assign(context, { strokeStyle: NIGHT, lineWidth: 5 }).stroke();
    context.setLineDash(dash);
    Object.assign(context, { strokeStyle: colour, lineWidth: 3 }).stroke();
  };
  for (const { at } of wrong) outline(at, WRONG, []);
  if (pointed) outline(pointed, "#ffffff", []);
  if (selected) outline(selected, CREAM, [7, 4]);
}
