// The lit sand, kept on a canvas of its own so that only what has changed is painted again.

import { Limits, Painter } from "../../../pkg/sand_tornado.js";
import { contextOf, make } from "../dom.js";
import { areasStepped, grown, overlap, sizeOf, tidy, union, wholeOf } from "./areas.js";
import { layoutOf, progressOf } from "./moment.js";

/** @import { Geometry } from "../../geometry.js" */
/** @import { Area } from "./areas.js" */
/** @import { Frame } from "./easel.js" */

/** Of a frame's 16 ms, what the sand may take while the picture is in motion. */
const BUDGET_MS = 3;

const coarse = contextOf(make("canvas"), { alpha: false });

export class Ground {
  #context = contextOf(make("canvas"), { alpha: false });
  /** @type {Area | undefined} The area around all that was painted coarsely, for want of time. */
  #rough;
  /** How long a sample takes on this machine, as last measured. */
  #msPerSample = 1e-5;

  get canvas() {
    return this.#context.canvas;
  }

  get isRough() {
    return this.#rough !== undefined;
  }

  /**
   * @param {Frame} frame
   * @param {Frame | undefined} last the frame that it holds, if that has the same sand and scale
   * @param {boolean} isHurried whether to keep within the budget, and leave the detail for later
   * @returns {Area[]} what it painted
   */
  update(frame, last, isHurried) {
    const { geometry } = frame;
    const shadow = Painter.longestShadow(layoutOf(geometry, frame.scene));
    const stale = last
      ? [...this.#pan(last.geometry, frame), ...areasStepped(last, frame, shadow)]
      : [this.#clear(frame)];
    const field = overlap(fieldOf(geometry, shadow), wholeOf(geometry));
    const areas = tidy(stale, field);
    const msFor = (/** @type {Area} */ area) =>
      samplesIn(area, shadow) * geometry.sandDensity ** 2 * this.#msPerSample;
    const cost = areas.reduce((sum, area) => sum + msFor(area), 0);

    const pitch = isHurried ? Math.max(1, Math.ceil(Math.sqrt(cost / BUDGET_MS))) : 1;
    if (pitch > 1) {
      // Coarse samples stick out past the area that they are painted for.
      const painted = areas.map((area) => grown(area, pitch + 1));
      this.#rough = [this.#rough ?? painted[0], ...painted].reduce(union);
    } else if (this.#rough) {
      const rough = overlap(this.#rough, field);
      const share = isHurried ? (BUDGET_MS - cost) / msFor(rough) : 1;
      const bottom = Math.min(rough.bottom, rough.top + share * (rough.bottom - rough.top));
      areas.push(...tidy([{ ...rough, bottom }], field));
      this.#rough = share < 1 && sizeOf(rough) ? { ...rough, top: bottom } : undefined;
    }
    for (const area of areas) this.#paint(frame, area, pitch, shadow);
    return areas;
  }

  /** @param {Frame} frame */
  #clear({ geometry, scene }) {
    const [width, height] = [geometry.width, geometry.height].map((it) =>
      Math.ceil(it * geometry.sandDensity),
    );
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    this.#fill(scene.look.table, 0, 0, width, height);
    this.#rough = undefined;
    return wholeOf(geometry);
  }

  /** @type {(colour: string, ...box: [number, number, number, number]) => void} */
  #fill(colour, ...box) {
    Object.assign(this.#context, { fillStyle: colour }).fillRect(...box);
  }

  /**
   * Slides the picture along with the camera.
   * @type {(before: Geometry, frame: Frame) => Area[]} the strips that come into view
   */
  #pan(before, { geometry: now, scene: { look } }) {
    const [right, down] = [
      now.across.at(0) - before.across.at(0),
      now.down.at(0) - before.down.at(0),
    ];
    if (!right && !down) return [];
    const [x, y] = [right, down].map((it) => Math.round(it * now.sandDensity));
    const [whole, { width, height }] = [wholeOf(now), this.canvas];
    if (Math.abs(x) < width && Math.abs(y) < height) this.#context.drawImage(this.canvas, x, y);
    this.#fill(look.table, x > 0 ? 0 : width + x, 0, Math.abs(x), height);
    this.#fill(look.table, 0, y > 0 ? 0 : height + y, width, Math.abs(y));
    if (this.#rough) this.#rough = whole;
    return [
      right > 0 ? { ...whole, right } : { ...whole, left: whole.right + right },
      down > 0 ? { ...whole, bottom: down } : { ...whole, top: whole.bottom + down },
    ];
  }

  /** @type {(frame: Frame, area: Area, pitch: number, shadow: number) => void} `pitch` is in the canvas's pixels. */
  #paint({ geometry, scene }, area, pitch, shadow) {
    const { across, down, sandDensity: density } = geometry;
    const [cornerX, cornerY] = [across.at(0), down.at(0)].map((it) => Math.round(it * density));
    const left = Math.floor((area.left * density - cornerX) / pitch);
    const top = Math.floor((area.top * density - cornerY) / pitch);
    const width = Math.ceil((area.right * density - cornerX) / pitch) - left;
    const height = Math.ceil((area.bottom * density - cornerY) / pitch) - top;
    const [x, y] = [cornerX + left * pitch, cornerY + top * pitch];
    const samples = { left, top, width, height, pitch: pitch / density };
    /** @type {(context: CanvasRenderingContext2D, x: number, y: number) => void} */
    const put = (context, x, y) => {
      const [began, count] = [performance.now(), samplesIn(area, shadow) / samples.pitch ** 2];
      scene.look.painter.sand(
        context,
        x,
        y,
        scene.run,
        progressOf(scene),
        layoutOf(geometry, scene),
        samples,
      );
      // A small area takes less time than the clock can tell.
      if (count > 20_000)
        this.#msPerSample += 0.2 * ((performance.now() - began) / count - this.#msPerSample);
    };
    if (pitch === 1) return put(this.#context, x, y);
    if (coarse.canvas.width < width) coarse.canvas.width = width;
    if (coarse.canvas.height < height) coarse.canvas.height = height;
    put(coarse, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(
      coarse.canvas,
      0,
      0,
      width,
      height,
      x,
      y,
      width * pitch,
      height * pitch,
    );
  }
}

/** @type {(area: Area, shadow: number) => number} The size of an area, with the margin from which shadows fall into it. */
const samplesIn = (area, shadow) =>
  sizeOf({ ...area, left: area.left - shadow, top: area.top - shadow / 2 });

/** @type {(geometry: Geometry, shadow: number) => Area} The area that sand and its shadows can reach. Beyond it lies only the bare table. */
function fieldOf({ across, down, size }, shadow) {
  const beyond = Limits.gutter + 1;
  return {
    left: across.at(-beyond),
    top: down.at(-beyond),
    right: across.at(size + beyond) + shadow,
    bottom: down.at(size + beyond) + shadow,
  };
}
