// The ground: the table, the tray with its rim, and from afar the dunes.

import { Limits } from "../../../pkg/sand_tornado.js";
import { contextOf, make } from "../dom.js";
import { css } from "./look.js";
import { amountsOf, closeness, fontOf, forEachCell } from "./moment.js";

/** @import { Axis } from "../../geometry.js" */
/** @import { Layer } from "./scene.js" */

/** The dunes are sampled this often, in CSS pixels, and smoothed in between. */
const SAMPLE_PX = 2;
/** Smaller cells are too many to fill one by one, and have no numbers to make a table of. */
export const MIN_TABLE_CELL_PX = 12;

const [samples, smoothed] = [0, 1].map(() => contextOf(make("canvas"), { alpha: false }));

/** @type {Layer} */
export function drawGround(context, geometry, scene) {
  fillTable(context, geometry, scene);
  if (!scene.isTable && closeness(geometry) < 1) drawDunes(context, geometry, scene);
  else fillTray(context, geometry, scene);
  if (scene.isTable) drawTints(context, geometry, scene);
}

/** @type {Layer} */
function fillTable(context, { width, height }, { look }) {
  Object.assign(context, { fillStyle: look.table }).fillRect(0, 0, width, height);
}

/** @type {Layer} */
function fillTray(context, { across, down, size, cell }, { look }) {
  context.fillStyle = look.ground;
  context.fillRect(across.at(0), down.at(0), size * cell, size * cell);
}

/** @type {Layer} It also clears the path from the strips where the numbers stand. */
export function drawCellEdges(context, geometry, scene) {
  const [{ across, down, size, cell }, { look, isTable }] = [geometry, scene];
  const [near, strip] = [isTable ? 1 : closeness(geometry), fontOf(geometry, scene) * 1.05];
  if (near === 0) return;
  context.fillStyle = look.ground;
  for (let row = Math.max(0, down.first); row <= Math.min(size - 1, down.last) && !isTable; row++)
    context.fillRect(
      across.at(0),
      Math.round(down.at(row + 1) - strip),
      size * cell,
      Math.round(strip * 0.9),
    );
  Object.assign(context, { fillStyle: look.soft, globalAlpha: near * (isTable ? 0.5 : 0.16) });
  for (let col = Math.max(1, across.first); col <= Math.min(size - 1, across.last); col++)
    context.fillRect(across.at(col), down.at(0), 1, size * cell);
  for (let row = Math.max(1, down.first); row <= Math.min(size - 1, down.last); row++)
    context.fillRect(across.at(0), down.at(row), size * cell, 1);
}

/** @type {Layer} */
function drawDunes(context, geometry, scene) {
  const [{ across, down, size, cell, width, height, density }, { run, look }] = [geometry, scene];
  /** @type {(axis: Axis, length: number) => { start: number, places: Float32Array }} */
  const sample = ({ at, indexAt }, length) => {
    const [start, end] = [
      Math.max(0, Math.ceil(at(-Limits.gutter))),
      Math.min(length, at(size + Limits.gutter)),
    ];
    const count = Math.max(1, Math.ceil((end - start) / SAMPLE_PX));
    const place = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      indexAt(start + (index + 0.5) * SAMPLE_PX);
    return { start, places: Float32Array.from({ length: count }, place) };
  };
  const [cols, rows] = [sample(across, width), sample(down, height)];
  const pixels = { width: cols.places.length, height: rows.places.length };
  const smooth = { width: pixels.width * SAMPLE_PX, height: pixels.height * SAMPLE_PX };
  if (samples.canvas.width !== pixels.width || samples.canvas.height !== pixels.height) {
    Object.assign(samples.canvas, pixels);
    Object.assign(smoothed.canvas, smooth);
  }
  look.painter.dunes(samples, run, rows.places, cols.places, cell / SAMPLE_PX);
  // As the heaps appear, the dunes fade to bare ground. The samples are far fewer than the pixels.
  samples.save();
  samples.globalAlpha = closeness(geometry);
  samples.scale(1 / SAMPLE_PX, 1 / SAMPLE_PX);
  samples.translate(-cols.start, -rows.start);
  for (const fill of [fillTable, fillTray]) fill(samples, geometry, scene);
  samples.restore();
  // Smoothing is slow, and finer than a CSS pixel it would show nothing more.
  const isFine = density >= 2;
  if (isFine) smoothed.drawImage(samples.canvas, 0, 0, smooth.width, smooth.height);
  context.imageSmoothingEnabled = !isFine;
  context.drawImage(
    (isFine ? smoothed : samples).canvas,
    cols.start,
    rows.start,
    smooth.width,
    smooth.height,
  );
}

/** @type {Layer} In the table, a cell is tinted by its amount. */
function drawTints(context, geometry, scene) {
  const [{ look }, amountAt] = [scene, amountsOf(scene)];
  forEachCell(geometry, (row, col, isLost) => {
    const amount = amountAt(row, col);
    if (!amount) return;
    context.globalAlpha = (look.isDark ? 0.4 : 0.7) * Math.min(1, 0.25 + amount / look.largest);
    context.fillStyle = css(look.painter.colour(amount, isLost));
    context.fillRect(...geometry.box({ row, col }));
  });
}

/** @type {Layer} Lit on its upper and left faces, like the sand. */
export function drawRim(context, { across, down, size, cell, rim }, { look }) {
  const [left, top, side] = [across.at(0), down.at(0), size * cell];
  /** @type {(out: number, thick: number, near: string, far: string) => void} */
  const frame = (out, thick, near, far) => {
    const [x, y, length] = [left - out, top - out, side + 2 * out];
    context.fillStyle = far;
    context.fillRect(x, y + length - thick, length, thick);
    context.fillRect(x + length - thick, y, thick, length);
    context.fillStyle = near;
    context.fillRect(x, y, length, thick);
    context.fillRect(x, y, thick, length);
  };
  frame(rim, rim, look.rim, look.rim);
  frame(rim, 1, "#ffffff50", "#00000050");
  frame(1, 1, "#00000060", "#ffffff40");
  for (const thick of [2, 5]) frame(0, Math.min(thick, rim / 2), "#00000014", "#00000000");
}
