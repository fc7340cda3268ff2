// The tornado and the sand in flight. Both depend only on the step and its phase, so a paused
// page is still and an exported frame is repeatable.

import { clamp } from "../../clamp.js";
import { MAX_HEAPED_SIZE, tornadoAt } from "../../geometry.js";
import { closeness, fontOf, footOf, jitter, landed, standOf } from "./moment.js";

/** @import { Layer } from "./scene.js" */

/** Where cells have no numbers to hide, it is this tall. */
const FAR_HEIGHT_PX = 58;
const RINGS = 16;

/** @type {Layer} The cells that this step gives sand to. */
export function drawTargets(context, geometry, { step, phase, isRushing, look }) {
  if (!step || isRushing || closeness(geometry) === 0) return;
  for (const share of step.shares) {
    const [left, top, width, height] = geometry.box(share.to);
    const colour = share.lost ? look.lost : look.dust;
    context.beginPath();
    context.roundRect(left + 2, top + 2, width - 4, height - 4, geometry.cell / 10);
    Object.assign(context, { fillStyle: colour, globalAlpha: 0.1 * landed(phase) }).fill();
    Object.assign(context, { strokeStyle: colour, globalAlpha: 0.7 * landed(phase) }).stroke();
  }
}

/** @type {Layer} */
export function drawFlows(context, geometry, scene) {
  const [{ cell }, { step, phase, isRushing, look }] = [geometry, scene];
  if (!step || isRushing || phase >= 1 || cell < 12) return;
  const [fromX, fromY] = standOf(geometry, scene, step.to);
  for (const [entry, share] of step.shares.entries()) {
    const [toX, toY] = standOf(geometry, scene, share.to);
    const weight = Math.sqrt(share.amount / (step.lifted || 1));
    context.fillStyle = share.lost ? look.lost : look.dust;
    for (let grain = 0; grain < Math.min(share.amount * 3, 30 + 190 * weight); grain++) {
      const seed = 997 * entry + 4 * grain;
      const along = (phase - 0.28 - 0.26 * jitter(seed)) / 0.4;
      if (along <= 0 || along >= 1) continue;
      // Grains leave by the funnel's top, and fall in an arc onto the heap.
      const height = cell * (0.75 * (1 - along) + 1.5 * along * (1 - along) + 0.15);
      const spread = cell * (0.12 + 0.4 * weight) * (1 - 0.5 * along);
      const x = fromX + (toX - fromX) * along + (jitter(seed + 1) - 0.5) * spread;
      const y = fromY + (toY - fromY) * along - height + (jitter(seed + 2) - 0.5) * spread;
      const side = clamp(cell / 40, 1, 2.2) * (0.6 + jitter(seed + 3));
      context.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }
}

/** @type {Layer} A funnel that stands on its cell. At rest it keeps to that cell, so it hides no number. */
export function drawTornado(context, geometry, scene) {
  const [{ size, cell }, { step, phase, look, isTable }] = [geometry, scene];
  const [x, y] = standOf(geometry, scene, tornadoAt(size, step, phase));
  const hasNumbers = fontOf(geometry, scene) > 0;
  if (isTable || hasNumbers) {
    context.beginPath();
    context.roundRect(
      x - cell / 2 + 1,
      y - footOf(geometry, scene) - cell / 2 + 1,
      cell - 2,
      cell - 2,
      cell / 10,
    );
    Object.assign(context, { strokeStyle: look.path, lineWidth: 2.5 }).stroke();
  }
  if (isTable) return;
  const foot = cell * 0.36 - footOf(geometry, scene);
  // Without numbers it may tower, but over few cells it would hide the whole step.
  const tallest = size > MAX_HEAPED_SIZE ? FAR_HEIGHT_PX : 1.3 * Math.max(cell, 20);
  const atRest = hasNumbers ? cell * 0.85 : clamp(y / 1.17, 20, tallest);
  const height = atRest * (1 + (hasNumbers ? 0.4 : 0.15) * Math.sin(Math.PI * phase));
  // Too fast to follow, it would only flicker.
  const time = scene.isRushing ? performance.now() / 400 : (step?.index ?? 0) + phase;

  context.translate(x, y + (hasNumbers ? foot : 0));
  context.scale(height, height);
  drawTrail(context, scene, time, (hasNumbers ? cell : FAR_HEIGHT_PX) / height);
  drawFoot(context, look.path);
  drawFunnel(context, time, look.isDark);
  drawDebris(context, time, look.dust);
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, wide: number, tall: number) => void} */
function oval(context, x, y, wide, tall) {
  context.beginPath();
  context.ellipse(x, y, wide, tall, 0, 0, 2 * Math.PI);
}

/** @type {(context: CanvasRenderingContext2D, scene: import("./scene.js").Scene, time: number, length: number) => void} */
function drawTrail(context, { step, look }, time, length) {
  if (!step) return;
  const [backX, backY] = [step.from.col - step.to.col, step.from.row - step.to.row];
  context.fillStyle = look.dust;
  for (let mote = 0; mote < 70; mote++) {
    const age = (jitter(mote) + time * 0.9) % 1;
    const [drift, rise] = [
      (jitter(mote + 99) - 0.5) * (0.15 + 0.5 * age),
      0.3 * age * jitter(mote + 199),
    ];
    const [x, y] = [backX * age * length + drift, backY * age * length - rise + 0.3 * drift];
    context.globalAlpha = (mote % 7 ? 0.8 : 0.13) * (1 - age);
    if (mote % 7) context.fillRect(x, y, 0.025, 0.025);
    else {
      oval(context, x, y, 0.13 + 0.15 * age, 0.07 + 0.1 * age);
      context.fill();
    }
  }
}

/** @type {(context: CanvasRenderingContext2D, ring: string) => void} Its shadow, and a ring to find it by. */
function drawFoot(context, ring) {
  Object.assign(context, { fillStyle: "#140a04", globalAlpha: 0.13 });
  for (const reach of [0.7, 0.85, 1]) {
    context.beginPath();
    context.ellipse(0.42 * reach, 0, 0.5 * reach, 0.13 * reach, 0.06, 0, 2 * Math.PI);
    context.fill();
  }
  oval(context, 0, -0.02, 0.3, 0.1);
  Object.assign(context, { strokeStyle: ring, lineWidth: 0.04, globalAlpha: 1 }).stroke();
}

/** @type {(up: number, time: number) => { x: number, y: number, radius: number }} */
const ringAt = (up, time) => ({
  x: 0.13 * Math.sin(4.6 * up + 2.4 * time) * Math.min(1, 2.5 * up),
  y: -0.03 - 0.83 * up,
  radius: 0.045 + 0.47 * up ** 1.7,
});

/** @type {(context: CanvasRenderingContext2D, time: number, isDark: boolean) => void} */
function drawFunnel(context, time, isDark) {
  const rings = Array.from({ length: RINGS + 1 }, (_, ring) => ringAt(ring / RINGS, time));
  const top = rings[RINGS];
  // It is grey, so that it is never taken for sand.
  const [lit, middle, shade] = isDark
    ? ["#fbf6ec", "#bdb3a6", "#5a535a"]
    : ["#ddd5ca", "#8c8179", "#3f3a42"];
  const body = context.createLinearGradient(-0.42, -0.6, 0.42, -0.45);
  for (const [index, colour] of [lit, middle, shade].entries())
    body.addColorStop(index / 2, colour);
  context.beginPath();
  for (const { x, y, radius } of rings) context.lineTo(x - radius, y);
  for (const { x, y, radius } of rings.toReversed()) context.lineTo(x + radius, y);
  Object.assign(context, {
    fillStyle: body,
    strokeStyle: "#2a263050",
    lineWidth: 0.025,
    lineCap: "round",
  });
  context.stroke();
  context.fill();

  for (const [index, { x, y, radius }] of rings.slice(1).entries()) {
    const from = (0.5 + 0.5 * Math.sin(index * 2.1 - time * 9)) * 1.3 - 0.25;
    context.beginPath();
    context.ellipse(
      x,
      y,
      radius * (1.05 + 0.3 * jitter(index)),
      radius * 0.3,
      -0.14,
      from,
      from + 1.9,
    );
    Object.assign(context, {
      strokeStyle: index % 3 ? "#fff6e3a0" : "#3a364250",
      lineWidth: 0.012 + 0.02 * jitter(index + 40),
    }).stroke();
  }
  for (const [share, fillStyle] of /** @type {const} */ ([
    [1.02, lit],
    [0.84, middle],
    [0.6, shade],
    [0.32, "#2a2630"],
  ])) {
    oval(
      context,
      top.x + (1 - share) * 0.05 * Math.sin(time * 9),
      top.y + (1 - share) * 0.03,
      top.radius * share,
      top.radius * share * 0.25,
    );
    Object.assign(context, { fillStyle }).fill();
  }
}

/** @type {(context: CanvasRenderingContext2D, time: number, colour: string) => void} */
function drawDebris(context, time, colour) {
  context.fillStyle = colour;
  for (let grain = 0; grain < 60; grain++) {
    const { x, y, radius } = ringAt(((jitter(grain + 7) + time * 0.5) % 1) * 0.9, time);
    const [angle, reach] = [grain - time * 11, radius + 0.04 + 0.14 * jitter(grain + 77)];
    context.fillRect(
      x + reach * Math.cos(angle),
      y + 0.27 * reach * Math.abs(Math.sin(angle)),
      0.028,
      0.028,
    );
  }
}
