// The tornado and the sand in flight. Both depend only on the step and its phase, so a paused
// page is still and an exported frame is repeatable.

import { clamp } from "../../clamp.js";
import { tornadoAt } from "../../geometry.js";
import { CREAM, SKY } from "./colours.js";

/** @import { Layer } from "./scene.js" */

const MIN_RADIUS_PX = 13;

/** @type {(phase: number) => number} How much of the sand has come down. */
export const landed = (phase) => clamp((phase - 0.6) / 0.3, 0, 1);

/** @type {(seed: number) => number} Scatter, from 0 to 1. */
export const jitter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43_758.5453) % 1;

/** @type {Layer} */
export function drawFlows(context, geometry, { step, phase, isRushing }) {
  const { cell } = geometry;
  if (!step || isRushing || cell < 12) return;
  const [fromX, fromY] = geometry.middle(step.to);
  for (const [entry, share] of step.shares.entries()) {
    const colour = share.lost ? SKY : CREAM;
    const [left, top, width, height] = geometry.box(share.to);
    context.beginPath();
    context.roundRect(left + 2, top + 2, width - 4, height - 4, cell / 12);
    Object.assign(context, {
      strokeStyle: colour,
      lineWidth: 1.5,
      globalAlpha: 0.85 * landed(phase),
    }).stroke();
    if (!share.amount) continue;

    // Each stream bends the way the tornado spins.
    const [toX, toY] = geometry.middle(share.to);
    const [dx, dy] = [toX - fromX, toY - fromY];
    const weight = Math.sqrt(share.amount / step.lifted);
    const grains = Math.min(share.amount * 3, 30 + 170 * weight);
    const globalAlpha = phase < 0.92 ? 0.95 : (0.7 * (phase - 0.92)) / 0.08;
    Object.assign(context, { fillStyle: colour, globalAlpha });
    for (let grain = 0; grain < grains; grain++) {
      const seed = 997 * entry + 4 * grain;
      // In flight the grains travel; at rest they hang along the whole stream.
      const flown = (phase - 0.28 - 0.22 * jitter(seed)) / 0.42;
      const along = phase < 0.92 ? flown : jitter(seed) * 0.88;
      if (along <= 0 || along >= 1) continue;

      const bend = 0.7 * along * (1 - along);
      const spread = cell * (0.04 + 0.34 * weight) * (0.3 + along);
      const x = fromX + dx * along - dy * bend + (jitter(seed + 1) - 0.5) * spread;
      const y = fromY + dy * along + dx * bend + (jitter(seed + 2) - 0.5) * spread;
      const side = clamp(cell / 34, 1, 2.6) * (0.5 + jitter(seed + 3) * (phase < 0.92 ? 1 : 0.5));
      context.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }
}

/**
 * Seen from above: tapering arms around an open eye, in which the cell's number shows.
 * @type {Layer}
 */
export function drawTornado(context, { size, cell, middle }, { step, phase }) {
  const time = (step?.index ?? 0) + phase;
  const radius = Math.max(cell * 0.66, MIN_RADIUS_PX);
  context.translate(...middle(tornadoAt(size, step, phase)));
  context.scale(radius, radius);
  context.rotate(-time * 5.2);
  const shadow = context.createRadialGradient(0, 0, 0.3, 0, 0, 1.25);
  shadow.addColorStop(0, "#070b12d8");
  shadow.addColorStop(0.55, "#070b1280");
  shadow.addColorStop(1, "#070b1200");
  context.fillStyle = shadow;
  context.fillRect(-1.25, -1.25, 2.5, 2.5);

  const isSmall = cell < 24;
  const arms = isSmall ? 3 : 9;
  for (let arm = 0; arm < arms; arm++) {
    const isMain = isSmall || arm % 3 === 0;
    const [eye, thickness] = isSmall ? [0.25, 0.15] : isMain ? [0.44, 0.062] : [0.5, 0.022];
    context.rotate((2 * Math.PI) / arms);
    context.beginPath();
    // Out along one edge of the arm, and back along the other.
    for (let point = -20; point <= 20; point++) {
      const along = 1 - Math.abs(point) / 20;
      const distance =
        eye + (1 - eye) * along ** 1.7 + Math.sign(point) * thickness * Math.sin(Math.PI * along);
      context.lineTo(distance * Math.cos(3.3 * along), distance * Math.sin(3.3 * along));
    }
    context.fillStyle = isMain ? CREAM : "#f0d9a0b8";
    context.fill();
  }
}
