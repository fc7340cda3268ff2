// Keeps a canvas up to date with a scene. The page, the PNG and the GIF all draw with this. A step
// changes eleven cells, so it draws again only the areas that differ from the frame before.

import { areasStepped, tidy, wholeOf } from "./areas.js";
import { Ground } from "./ground.js";
import { showsTable } from "./moment.js";
import { drawScene } from "./scene.js";
import { Storm } from "./storm.js";

/** @import { Axis, Geometry } from "../../geometry.js" */
/** @import { Area } from "./areas.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{ geometry: Geometry, scene: Scene }} Frame */

/** If one of these differs from the last frame's, nothing of its sand can be kept. */
const sandOf = (/** @type {Frame} */ { geometry, scene }) => [
  ...[geometry.width, geometry.height, geometry.density, geometry.cell],
  ...[scene.run, scene.look, showsTable(geometry, scene)],
];

/** If one of these differs, all that lies on the sand is drawn again. */
const overlayOf = (/** @type {Frame} */ { geometry, scene }) => [
  ...[geometry.across.at(0), geometry.down.at(0)],
  ...[scene.origin, scene.showsAhead, scene.isBlurred, scene.wrong, scene.selected, scene.pointed],
];

export class Easel {
  #ground = new Ground();
  #storm = new Storm();
  /** @type {(Frame & { storm: Area }) | undefined} */
  #last;
  #context;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
  }

  /** Whether a hurried frame has left detail to be filled in. */
  get isRough() {
    return this.#ground.isRough || this.#storm.isRough;
  }

  /** Makes the next frame draw everything, as it must once the canvas has been cleared. */
  forget() {
    this.#last = undefined;
  }

  /** @type {(geometry: Geometry, scene: Scene, isHurried?: boolean) => void} */
  draw(geometry, scene, isHurried = false) {
    const [frame, last] = [{ geometry, scene }, this.#last];
    /** @param {(frame: Frame) => unknown[]} partOf */
    const keeps = (partOf) => {
      const before = last && partOf(last);
      return before !== undefined && partOf(frame).every((value, at) => value === before[at]);
    };
    const isTable = showsTable(geometry, scene);
    const kept = keeps(sandOf) ? last : undefined;
    const changed = isTable
      ? kept && areasStepped(kept, frame, 2)
      : this.#ground.update(frame, kept, isHurried);
    const storm = this.#storm.prepare(geometry, scene, isHurried);
    const whole = wholeOf(geometry);
    const areas =
      kept && changed && keeps(overlayOf)
        ? tidy([...changed, kept.storm, storm.area], whole)
        : [whole];
    for (const area of areas) {
      this.#context.save();
      this.#enter(area, geometry, isTable);
      drawScene(this.#context, narrowed(geometry, area), { ...scene, isTable }, storm);
      this.#context.restore();
    }
    this.#last = { ...frame, storm: storm.area };
  }

  /**
   * Confines drawing to whole samples of sand around an area, and lays the sand there.
   * @type {(area: Area, geometry: Geometry, isTable: boolean) => void}
   */
  #enter(area, { density, sandDensity }, isTable) {
    const [x, y] = [area.left, area.top].map((it) => Math.floor(it * sandDensity));
    const [right, bottom] = [area.right, area.bottom].map((it) => Math.ceil(it * sandDensity));
    const [width, height, scale] = [right - x, bottom - y, Math.round(density / sandDensity)];
    /** @type {[number, number, number, number]} */
    const box = [x * scale, y * scale, width * scale, height * scale];
    this.#context.beginPath();
    this.#context.rect(...box);
    this.#context.clip();
    this.#context.imageSmoothingEnabled = false;
    if (!isTable) this.#context.drawImage(this.#ground.canvas, x, y, width, height, ...box);
    this.#context.scale(density, density);
  }
}

/** @type {(geometry: Geometry, area: Area) => Geometry} The same geometry, but with only the cells that touch the area. */
function narrowed(geometry, { left, top, right, bottom }) {
  /** @type {(axis: Axis, from: number, to: number) => Axis} */
  const cut = (axis, from, to) => ({
    ...axis,
    first: Math.max(axis.first, Math.floor(axis.indexAt(from - 8))),
    last: Math.min(axis.last, Math.floor(axis.indexAt(to + 8))),
  });
  return {
    ...geometry,
    across: cut(geometry.across, left, right),
    down: cut(geometry.down, top, bottom),
  };
}
