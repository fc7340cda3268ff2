// The Table view: plain cells, tinted by their amounts, in place of the sand.

import { clamp } from "../../clamp.js";
import { legOf } from "../../geometry.js";
import { colourOf } from "./look.js";
import { amountsOf, forEachCell } from "./moment.js";

/** @import { Layer } from "./scene.js" */

/** @type {Layer} */
export function drawTable(context, geometry, scene) {
  if (!scene.isTable) return;
  const [{ across, down, size, cell, rim, width, height }, { look, run }] = [geometry, scene];
  const [left, top, side] = [across.at(0), down.at(0), size * cell];
  /** @type {(fillStyle: string, ...box: [number, number, number, number]) => void} */
  const fill = (fillStyle, ...box) => Object.assign(context, { fillStyle }).fillRect(...box);
  fill(look.table, 0, 0, width, height);
  fill(look.rim, left - rim, top - rim, side + 2 * rim, side + 2 * rim);
  fill(look.paper, left, top, side, side);

  const [amountAt, tints] = [amountsOf(scene), [colourOf(0.4, false), colourOf(1, true)]];
  forEachCell(geometry, (row, col, isLost) => {
    const amount = amountAt(row, col);
    if (!amount) return;
    context.globalAlpha =
      (isLost ? 0.2 : look.isDark ? 0.36 : 0.7) * Math.min(1, 0.2 + amount / run.largest);
    fill(tints[Number(isLost)], ...geometry.box({ row, col }));
  });

  context.globalAlpha = 0.22;
  for (let col = Math.max(1, across.first); col <= Math.min(size - 1, across.last); col++)
    fill(look.paperInk, across.at(col), top, 1, side);
  for (let row = Math.max(1, down.first); row <= Math.min(size - 1, down.last); row++)
    fill(look.paperInk, left, down.at(row), side, 1);
  drawWalls(context, geometry, scene);
}

/** @type {Layer} The walked spiral is drawn between the cells, where it strikes out no number. */
function drawWalls(
  context,
  { across, down, size, cell, width, height },
  { run, step, legEnds, look },
) {
  const now = step?.index ?? 0;
  const legs = legOf(legEnds, now);
  // Only the laps that can cross the view.
  const nearest = Math.max(
    ...[across, down].map(({ first, last }) => Math.max(first - size / 2, size / 2 - last, 0)),
  );
  const first = Math.max(0, Math.floor(4 * nearest) - 8);
  const last = Math.min(legs, first + (4 * (width + height)) / cell + 16);
  context.beginPath();
  for (let leg = first; leg <= last && now > 0; leg++) {
    const [from, to] = [legEnds[leg - 1] ?? 0, Math.min(now, legEnds[leg])].map((it) =>
      run.position(it),
    );
    // The wall runs along the leg's outer side, and meets those before and after it at the corners.
    const [start, end] = [CORNERS[leg % 4], CORNERS[(leg + 1) % 4]];
    context.moveTo(
      clamp(across.at(from.col + start[0]), -9, width + 9),
      clamp(down.at(from.row + start[1]), -9, height + 9),
    );
    context.lineTo(
      clamp(across.at(to.col + end[0]), -9, width + 9),
      clamp(down.at(to.row + end[1]), -9, height + 9),
    );
  }
  Object.assign(context, {
    strokeStyle: look.paperInk,
    globalAlpha: 0.8,
    lineWidth: 2,
    lineCap: "square",
  }).stroke();
}

/** Of a cell, as right and down: where the wall of a leg of each heading begins. */
const CORNERS = [
  [1, 0],
  [0, 0],
  [0, 1],
  [1, 1],
];
