// The spiral: firm where the tornado has been, faint where it will go, and an arrow on this leg.

import { clamp } from "../../clamp.js";
import { ARROWS } from "../phrases.js";
import { FONT } from "./look.js";
import { closeness, standOf } from "./moment.js";

/** @import { Geometry } from "../../geometry.js" */
/** @import { Layer, Scene } from "./scene.js" */
/** @typedef {{ start: number, end: number }} Leg the steps before it and at its end */

const SMALL_CANVAS_PX = 400;

/** @type {(scene: Scene, leg: number) => Leg} */
const legAt = ({ legEnds }, leg) => ({ start: legEnds[leg - 1] ?? 0, end: legEnds[leg] });

/** @param {Scene} scene */
const legNow = ({ legEnds, step }) => legEnds.findIndex((end) => end >= (step?.index ?? 0));

/**
 * Every leg is upright or level, so it is a rectangle, which is far quicker to draw than a line.
 * @type {(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene, leg: Leg, thick: number) => void}
 */
function fillLeg(context, geometry, scene, { start, end }, thick) {
  const [[ax, ay], [bx, by]] = [start, end].map((step) => {
    const [x, y] = standOf(geometry, scene, scene.run.position(step));
    return [
      Math.round(clamp(x, -9, geometry.width + 9)),
      Math.round(clamp(y, -9, geometry.height + 9)),
    ];
  });
  const half = Math.floor(thick / 2);
  context.fillRect(
    Math.min(ax, bx) - half,
    Math.min(ay, by) - half,
    Math.abs(bx - ax) + thick,
    Math.abs(by - ay) + thick,
  );
}

/** @type {Layer} It runs under the heaps. */
export function drawSpiral(context, geometry, scene) {
  const { cell, across, down, size } = geometry;
  const now = legNow(scene);
  // Only the laps that cross the view.
  const spans = [across, down].map(({ first, last }) => [first - size / 2, last - size / 2]);
  const nearest = Math.max(...spans.map(([low, high]) => Math.max(low, -high, 0)));
  const farthest = Math.max(...spans.flat().map(Math.abs));
  // Over the dunes the laps would merge into a tint, so only the latest is drawn.
  const isWhole = closeness(geometry) > 0;
  const first = Math.max(0, isWhole ? Math.floor(4 * nearest) - 8 : now - 3);
  const last = Math.min(scene.legEnds.length - 1, isWhole ? 4 * farthest + 8 : now);

  context.fillStyle = scene.look.path;
  for (let leg = first; leg <= last; leg++) {
    const strength = isWhole ? (leg < now ? 0.7 : leg > now ? 0.35 : 1) : 1 - 0.25 * (now - leg);
    const thick = cell < 45 ? 2 : leg === now ? 5 : leg < now ? 3 : 2;
    // In the table it would strike the numbers through.
    const presence = isWhole && leg !== now ? closeness(geometry) : 1;
    context.globalAlpha = strength * (scene.isTable ? 0.3 : presence);
    fillLeg(context, geometry, scene, legAt(scene, leg), thick);
    if (isWhole && leg !== now)
      arrowhead(context, geometry, scene, legAt(scene, leg), clamp(cell / 9, 4, 8));
  }
}

/** @type {(context: CanvasRenderingContext2D, geometry: Geometry, scene: Scene, leg: Leg, length: number) => void} */
function arrowhead(context, geometry, scene, { end }, length) {
  const [[ax, ay], [bx, by]] = [end - 1, end].map((step) =>
    standOf(geometry, scene, scene.run.position(step)),
  );
  // Between the last two cells, where no heap stands and no number does.
  const along = ay === by || scene.isTable ? 0.5 : ay < by ? 0.55 : 0.45;
  const [x, y, dx, dy] = [
    ax + (bx - ax) * along,
    ay + (by - ay) * along,
    Math.sign(bx - ax),
    Math.sign(by - ay),
  ];
  if (x < 0 || y < 0 || x > geometry.width || y > geometry.height) return;
  context.beginPath();
  context.moveTo(x + dx * length, y + dy * length);
  for (const side of [-1, 1])
    context.lineTo(x - (dx + side * dy) * length * 0.8, y - (dy + side * dx) * length * 0.8);
  context.fill();
}

/** @type {Layer} Where this leg is heading, over the heaps. */
export function drawLegEnd(context, geometry, scene) {
  context.fillStyle = scene.look.path;
  arrowhead(context, geometry, scene, legAt(scene, legNow(scene)), clamp(geometry.cell / 7, 7, 11));
}

/** @type {Layer} Such as `↓ 2 / 5`, in the corner furthest from the rulers and from the end of the run. */
export function drawLegLength(context, { width, height }, scene) {
  const [{ step, look }, { start, end }] = [scene, legAt(scene, legNow(scene))];
  const text = `${ARROWS[step?.heading ?? "left"]} ${(step?.index ?? 0) - start} / ${end - start}`;
  Object.assign(context, { font: `700 13px ${FONT}`, textBaseline: "middle" });
  const length = context.measureText(text).width + 16;
  // On a small canvas it keeps to the gutter's outer corner, where no sand can land.
  const scale = Math.min(width, height) < SMALL_CANVAS_PX ? 0.72 : 1;
  context.translate(width - 2, height - 2);
  context.scale(scale, scale);
  context.translate(-length, -22);
  context.beginPath();
  context.roundRect(0, 0, length, 22, 11);
  Object.assign(context, { fillStyle: look.path }).fill();
  Object.assign(context, { fillStyle: look.table }).fillText(text, 8, 11.5);
}
