// The ground: the sand's colours, its grain, the lines between cells and the spiral.

import { clamp } from "../../clamp.js";
import { GUTTER } from "../../geometry.js";
import { contextOf, make } from "../dom.js";
import { css, NIGHT } from "./colours.js";
import { landed } from "./storm.js";

/** @import { Axis } from "../../geometry.js" */
/** @import { Layer } from "./scene.js" */

/** Holds one pixel for each visible cell. */
const pixels = contextOf(make("canvas"));
/** @type {HTMLCanvasElement | undefined} */
let grain;

/** @type {Layer} */
export function drawField(context, geometry, { run, step, phase }) {
  const { across, down, size, cell, density } = geometry;
  const [cols, rows] = [across.last - across.first + 1, down.last - down.first + 1];
  if (pixels.canvas.width !== cols || pixels.canvas.height !== rows)
    Object.assign(pixels.canvas, { width: cols, height: rows });
  run.paint(pixels, down.first, across.first, down.last, across.last);

  // Gutter and grid may differ in scale, so each of the nine parts is stretched by itself.

  for (const [top, bottom] of parts(down, size)) {
    for (const [left, right] of parts(across, size)) {
      const [x, y] = [
        Math.round(across.at(left) * density) / density,
        Math.round(down.at(top) * density) / density,
      ];
      const [width, height] = [
        Math.round(across.at(right) * density) / density - x,
        Math.round(down.at(bottom) * density) / density - y,
      ];
      const isGrid = Math.min(top, left) >= 0 && Math.max(bottom, right) <= size;
      context.imageSmoothingEnabled = isGrid && cell * density < 2;
      context.drawImage(
        pixels.canvas,
        left - across.first,
        top - down.first,
        right - left,
        bottom - top,
        x,
        y,
        width,
        height,
      );
    }
  }

  // Until the sand lands, the step's cells keep the colour they had.
  if (step && phase < 1) {
    const fade = (
      /** @type {{ row: number, col: number }} */ at,
      amount = 0,
      lost = false,
      alpha = 0,
    ) => {
      Object.assign(context, { fillStyle: css(run.colour(amount, lost)), globalAlpha: alpha });
      context.fillRect(...geometry.box(at));
    };
    fade(step.to, step.lifted, false, clamp((0.55 - phase) / 0.3, 0, 1));
    for (const { to, before, lost } of step.shares) fade(to, before, lost, 1 - landed(phase));
    context.globalAlpha = 1;
  }

  const [left, top, side] = [across.at(0), down.at(0), size * cell];
  if (cell >= 5) {
    grain ??= makeGrain();
    context.save();
    context.translate(left, top);
    context.scale(1 / density, 1 / density);
    context.fillStyle = context.createPattern(grain, "repeat") ?? "transparent";
    context.fillRect(0, 0, side * density, side * density);
    context.restore();
  }
  if (cell >= 20) drawCellEdges(context, geometry);
}

/** @type {(axis: Axis, size: number) => number[][]} The visible stretches of gutter, grid and gutter. */
function parts({ first, last }, size) {
  const cuts = [-GUTTER, 0, size, size + GUTTER].map((cut) => clamp(cut, first, last + 1));
  return [0, 1, 2].map((part) => cuts.slice(part, part + 2)).filter(([from, to]) => from < to);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("../../geometry.js").Geometry} geometry
 */
function drawCellEdges(context, { across, down }) {
  const [left, top] = [across.at(across.first), down.at(down.first)];
  const [width, height] = [across.at(across.last + 1) - left, down.at(down.last + 1) - top];
  context.fillStyle = "#070b1240";
  for (let col = across.first; col <= across.last + 1; col++)
    context.fillRect(across.at(col) - 1, top, 1, height);
  for (let row = down.first; row <= down.last + 1; row++)
    context.fillRect(left, down.at(row) - 1, width, 1);
}

/** A seamless tile of specks and wind ripples, the same every time. */
function makeGrain() {
  const side = 256;
  const image = new ImageData(side, side);
  let noise = 1;
  for (let index = 0; index < side * side; index++) {
    noise = (noise * 48_271) % 0x7fff_ffff;
    const [x, y] = [index % side, Math.floor(index / side)].map(
      (pixel) => (pixel / side) * 2 * Math.PI,
    );
    const wave = 13 * y + 4 * x + 2.2 * Math.sin(2 * x + y) + 1.1 * Math.sin(3 * x - 2 * y);
    const shade =
      (noise / 0x7fff_ffff - 0.5) * 40 + (Math.sin(wave) + 0.4 * Math.sin(2 * wave)) * 8;
    image.data.set(shade > 0 ? [255, 236, 190, shade * 0.8] : [40, 20, 0, -shade * 1.3], 4 * index);
  }
  const tile = make("canvas", { width: side, height: side });
  contextOf(tile).putImageData(image, 0, 0);
  return tile;
}

/**
 * The path is drawn as its outer wall, along the cells' edges, where it never crosses a number.
 * It is bright behind the tornado and dark ahead.
 * @type {Layer}
 */
export function drawSpiral(
  context,
  { cell, across, down, size, width, height },
  { run, legEnds, step },
) {
  if (cell < 9) return;

  const now = step?.index ?? 0;
  // Only the laps that cross the view.
  const spans = [across, down].map(({ first, last }) => [first - size / 2, last - size / 2]);
  const nearest = Math.max(...spans.map(([low, high]) => Math.max(low, -high, 0)));
  const farthest = Math.max(...spans.flat().map(Math.abs));
  const lastLeg = Math.min(legEnds.length, 4 * farthest + 8);

  for (let leg = Math.max(0, Math.floor(4 * nearest) - 8); leg < lastLeg; leg++) {
    const [start, end] = [legEnds[leg - 1] ?? 0, legEnds[leg]];
    const [from, to] = [run.position(start), run.position(end)];
    const [rows, cols] = [Math.sign(to.row - from.row), Math.sign(to.col - from.col)];
    /** @type {(along: number) => number[]} A point of the wall on the tornado's right hand. */
    const wall = (along) => [
      clamp(Math.round(across.at(from.col + 0.5 + cols * along - rows / 2)) - 1, -5, width + 5),
      clamp(Math.round(down.at(from.row + 0.5 + rows * along + cols / 2)) - 1, -5, height + 5),
    ];
    const reached = now < start ? -0.5 : Math.min(now, end) - start + 0.5;
    /** @type {(from: number, to: number, colour: string, thick: number) => void} */
    const draw = (from, to, colour, thick) => {
      if (from >= to) return;
      const [[ax, ay], [bx, by]] = [wall(from), wall(to)];
      context.fillStyle = colour;
      context.fillRect(
        Math.min(ax, bx) - (thick >> 1),
        Math.min(ay, by) - (thick >> 1),
        Math.abs(bx - ax) + thick,
        Math.abs(by - ay) + thick,
      );
    };
    if (cell >= 20) draw(-0.5, end - start + 0.5, NIGHT, cell >= 50 ? 5 : 3);
    draw(-0.5, reached, cell >= 20 ? "#f0d9a0" : "#f0d9a030", 1);
    if (cell < 20) draw(reached, end - start + 0.5, "#070b1240", 1);
  }
}
