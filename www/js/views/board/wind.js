// The streaks of wind around the field.

import { contextOf, make } from "../dom.js";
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
