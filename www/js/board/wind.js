// The tornado's path, and the streaks of wind around the field.

import { clamp, contextOf, make } from "../dom.js";
import { NIGHT } from "./colours.js";
import { jitter } from "./storm.js";

/** @import { Layer } from "./scene.js" */

/** Drawn once for each canvas size. */
const backdrop = contextOf(make("canvas"), { alpha: false });

/** @type {Layer} */
export function drawWind(context, { width, height, density }) {
  const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
  if (backdrop.canvas.width !== pixels.width || backdrop.canvas.height !== pixels.height) {
    Object.assign(backdrop.canvas, pixels);
    paintBackdrop(pixels.width, pixels.height, density);
  }
  context.resetTransform();
  context.drawImage(backdrop.canvas, 0, 0);
}

/** @type {(width: number, height: number, density: number) => void} */
function paintBackdrop(width, height, density) {
  const reach = Math.hypot(width, height) / 2;
  Object.assign(backdrop, { fillStyle: NIGHT }).fillRect(0, 0, width, height);
  backdrop.translate(width / 2, height / 2);
  Object.assign(backdrop, { fillStyle: "#e0b872" });
  for (let gust = 1; gust <= 150; gust++) {
    const [distance, head] = [reach * (0.3 + 0.7 * jitter(gust)), 2 * Math.PI * jitter(gust + 500)];
    const [sweep, strength] = [0.25 + 0.5 * jitter(gust + 900), jitter(gust + 1300)];
    // A haze, and in it a trail of grains that thins out behind.
    const haze = backdrop.createConicGradient(head, 0, 0);
    for (const [at, alpha] of [
      [0, "00"],
      [0.25, "12"],
      [1, "00"],
    ])
      haze.addColorStop((Number(at) * sweep) / (2 * Math.PI), `#c99a52${alpha}`);
    Object.assign(backdrop, {
      globalAlpha: 1,
      strokeStyle: haze,
      lineWidth: reach * 0.03 * strength,
    }).beginPath();
    backdrop.arc(0, 0, distance, head, head + sweep);
    backdrop.stroke();
    for (let grain = 0; grain < 60; grain++) {
      const behind = jitter(gust * 61 + grain) ** 1.6;
      const radius = distance + (jitter(gust * 67 + grain) - 0.5) * reach * 0.04 * behind;
      const [angle, side] = [head + sweep * behind, density * (1.5 - behind * 0.7)];
      backdrop.globalAlpha = (0.12 + 0.4 * strength) * (1 - behind);
      backdrop.fillRect(radius * Math.cos(angle), radius * Math.sin(angle), side, side);
    }
  }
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
