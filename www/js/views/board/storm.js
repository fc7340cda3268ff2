// The tornado and the sand in flight. Both depend only on the step and its phase, so a paused
// page is still and an exported frame is repeatable.

import { Limits, Painter } from "../../../pkg/sand_tornado.js";
import { clamp } from "../../clamp.js";
import { tornadoAt } from "../../geometry.js";
import { contextOf, make } from "../dom.js";
import { areaAround, union } from "./areas.js";
import { colourOf } from "./look.js";
import { ARROWS_AHEAD, jitter, layoutOf, progressOf, showsTable } from "./moment.js";

/** @import { Tornado } from "../../../pkg/sand_tornado.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Area } from "./areas.js" */
/** @import { Layer, Scene } from "./scene.js" */

/** A step that lifts this many times the input's largest amount is a full load. */
const FULL_LOAD = 3;

/** Dust that whirls this fast needs a new picture less often than the screen has frames. */
const REPAINT_MS = { playing: 28, scrubbing: 250 };

/** In a smaller cell, an outline would run through the number. */
const MIN_OUTLINED_PX = 28;
/** On a dense screen, a tornado narrower than this is painted larger and shown smaller. */
const MIN_PAINTED_RADIUS = 60;

export class Storm {
  /** Whether it was last drawn in a hurry. */
  isRough = false;

  #picture = contextOf(make("canvas"));
  /** @type {{ edges: number[], scale: number, time: number } | undefined} */
  #painted;

  /**
   * Paints the tornado for a frame, once, however many areas it is then drawn into.
   * @type {(geometry: Geometry, scene: Scene, isHurried: boolean) => { area: Area, draw: Layer }}
   */
  prepare(geometry, scene, isHurried) {
    const { step, phase, run, look } = scene;
    const [x, middle] = geometry.middle(tornadoAt(geometry.size, step, phase));
    // Close up it stands above its cell's number.
    const y =
      middle + (geometry.isClose ? geometry.cell * 0.47 - layoutOf(geometry, scene).below : 0);
    const isTable = showsTable(geometry, scene);
    const wait = isHurried ? REPAINT_MS[scene.isScrubbing ? "scrubbing" : "playing"] : 0;
    const { edges, scale } = isTable
      ? { edges: [0, 0, 0, 0], scale: 1 }
      : this.#paint(() => shapeOf(geometry, scene, x, y), geometry.density, wait);
    const [left, top, right, bottom] = edges.map((edge) => edge / scale);
    const [width, height] = [right - left, bottom - top];
    const corner = { left: Math.round(x + left), top: Math.round(y + top) };
    const own = { ...corner, right: corner.left + width, bottom: corner.top + height };

    /** @type {Layer} */
    const draw = (context, { cell }) => {
      if (!isTable) {
        // Smoothing is slow, and nobody sees it in motion.
        context.imageSmoothingEnabled = !isHurried;
        const { canvas } = this.#picture;
        return context.drawImage(
          canvas,
          0,
          0,
          width * scale,
          height * scale,
          own.left,
          own.top,
          width,
          height,
        );
      }
      context.beginPath();
      context.roundRect(x - cell / 2 + 3, middle - cell / 2 + 3, cell - 6, cell - 6, cell / 10);
      Object.assign(context, { strokeStyle: look.paperInk, lineWidth: 3 }).stroke();
    };
    // Grains fly above the cells that they land on, and the arrows reach a few cells ahead.
    const cells = areaAround(geometry, step?.to ?? run.position(0), Limits.gutter + 0.1);
    const ahead = areaAround(geometry, run.position((step?.index ?? 0) + ARROWS_AHEAD), 0.6);
    return { area: [own, { ...cells, top: cells.top - geometry.cell }, ahead].reduce(union), draw };
  }

  /** @type {(shape: () => Tornado, density: number, wait: number) => { edges: number[], scale: number }} */
  #paint(shape, density, wait) {
    const [time, last, { canvas }] = [performance.now(), this.#painted, this.#picture];
    // A hurried frame is drawn again at rest, whether or not its picture is new.
    this.isRough = wait > 0;
    if (last && time - last.time < wait) return last;
    const { height, radius, lean, ...rest } = shape();
    const scale = clamp(Math.floor(MIN_PAINTED_RADIUS / radius), 1, Math.round(density) || 1);
    const tornado = { ...rest, height: height * scale, radius: radius * scale, lean: lean * scale };
    const edges = [...Painter.tornadoEdges(tornado)];
    if (canvas.width < edges[2] - edges[0]) canvas.width = edges[2] - edges[0];
    if (canvas.height < edges[3] - edges[1]) canvas.height = edges[3] - edges[1];
    Painter.tornado(this.#picture, tornado);
    this.#painted = { edges, scale, time };
    return this.#painted;
  }
}

/** @type {(geometry: Geometry, scene: Scene, x: number, y: number) => Tornado} */
function shapeOf({ size, cell, isClose, width, height }, scene, x, y) {
  const { run, step, phase, isRushing } = scene;
  const index = step?.index ?? 0;
  // From afar many steps pass in a frame, so its load and its lean are those of the last few.
  const memory = isClose ? 1 : Math.ceil(size / 3);
  const [before, after] = [Math.max(0, index - 1), index].map((it) => run.meanLifted(it, memory));
  const lifted = before + (after - before) * progressOf(scene).lifted;
  const load = Math.min(1, Math.sqrt(lifted / (FULL_LOAD * (run.largest || 1))));
  // At rest it keeps to its cell, so that it hides no number.
  const swell = Math.sin(Math.PI * phase);
  const full = isClose ? Math.min(cell * 0.38, 66) : clamp(Math.min(width, height) * 0.07, 18, 54);
  const radius = full * (0.7 + 0.3 * load) * (isClose ? 1 + 0.3 * swell : 1);
  const upright = radius * (isClose ? 1.65 + 1.3 * swell : 3.2);
  const speed = (run.position(index).col - run.position(Math.max(0, index - memory)).col) / memory;
  // Its top trails behind, and bends inwards at the canvas's sides.
  const trail = isClose
    ? speed * (0.15 + 0.5 * swell)
    : 0.7 * speed + 2 * (x / width - 0.5) ** 3 * 4;
  return {
    // Near the top of the canvas it is seen more from above.
    height: clamp(y - 0.45 * radius, 0.7 * radius, upright),
    radius,
    lean: -clamp(trail, -1.3, 1.3) * radius,
    load,
    // Too fast to follow, it would only flicker.
    time: (isRushing ? performance.now() / 700 : 1.3 * (index + phase)) % 1_000,
  };
}

/** @type {Layer} The cells that this step gives sand to. */
export function drawTargets(context, geometry, scene) {
  const { step, isRushing, isTable, look } = scene;
  if (!step || isRushing || !geometry.isClose) return;
  context.globalAlpha = 0.75 * progressOf(scene).landed;
  for (const share of step.shares) {
    const [left, top, width, height] = geometry.box(share.to);
    if (Math.min(width, height) < MIN_OUTLINED_PX) continue;
    context.strokeStyle = isTable && !share.lost ? look.paperInk : look.ink;
    context.strokeRect(left + 1.5, top + 1.5, width - 3, height - 3);
  }
}

/** @type {Layer} */
export function drawFlows(context, geometry, { step, phase, isRushing, isTable }) {
  const { cell } = geometry;
  if (!step || isRushing || phase >= 1 || cell < 12) return;
  const [fromX, fromY] = geometry.middle(step.to);
  const colours = isTable
    ? [colourOf(0, false), colourOf(0.3, false)]
    : [colourOf(4, true), colourOf(0, false)];
  for (const [entry, share] of step.shares.entries()) {
    const [toX, toY] = geometry.middle(share.to);
    const weight = Math.sqrt(share.amount / (step.lifted || 1));
    for (const [tone, colour] of colours.entries()) {
      context.fillStyle = colour;
      for (let grain = tone; grain < Math.min(share.amount * 3, 30 + 190 * weight); grain += 2) {
        const seed = 997 * entry + 4 * grain;
        const along = (phase - 0.28 - 0.26 * jitter(seed)) / 0.4;
        if (along <= 0 || along >= 1) continue;
        // Grains leave by the funnel's top, and fall in an arc onto the heap.
        const height = cell * (0.6 * (1 - along) + 1.3 * along * (1 - along));
        const spread = cell * (0.12 + 0.3 * weight) * (1 - 0.5 * along);
        const x = fromX + (toX - fromX) * along + (jitter(seed + 1) - 0.5) * spread;
        const y = fromY + (toY - fromY) * along - height + (jitter(seed + 2) - 0.5) * spread;
        const side = clamp(cell / 45, 1, 2) * (0.6 + jitter(seed + 3));
        context.fillRect(x - side / 2, y - side / 2, side, side);
      }
    }
  }
}
