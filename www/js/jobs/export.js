// Makes the long exports, a GIF or a trace, a slice at a time and on a run of their own.

import { Gif, Run } from "../../pkg/sand_tornado.js";
import { Owner } from "../state/changes.js";
import { breathe } from "./clock.js";

/** @import { Wording } from "../state/notices.js" */
/** @import { Pace } from "../state/pace.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{ step: number, phase: number, centiseconds: number }} Frame */
/** @typedef {Generator<number, BlobPart[]>} Slices yields the part done, and returns the file */

const MAX_SAMPLES = 120;
const MAX_GLIDING_STEPS = 48;
const GLIDE = [0.12, 0.24, 0.4, 0.52, 0.64, 0.78];
const TRACE_STEPS_A_SLICE = 2_000;

/** @extends {Owner<ExportJob>} */
export class ExportJob extends Owner {
  /** @type {number | null} The part done, while a file is being made. */
  progress = null;
  /** @type {Wording | null} */
  status = null;

  #input;
  #isCancelled = false;

  /** @param {State} state */
  constructor({ changes, input }) {
    super(changes);
    this.#input = input;
  }

  /** @param {Wording | null} status */
  say(status) {
    this.set({ status });
  }

  cancel() {
    this.#isCancelled = true;
  }

  /**
   * A new grid cancels it too.
   * @param {(run: Run) => Slices} slice
   * @param {(parts: BlobPart[]) => void} save
   */
  async make(slice, save) {
    if (this.progress !== null) return;
    const { shown } = this.#input;
    const run = new Run(shown.cases, shown.index);
    const slices = slice(run);
    this.#isCancelled = false;
    try {
      let next = slices.next();
      while (!next.done) {
        this.set({ progress: next.value, status: null });
        await breathe();
        if (this.#isCancelled || this.#input.run !== shown.run) return this.say((t) => t.cancelled);
        next = slices.next();
      }
      save(next.value);
      this.say((t) => t.saved);
    } catch (error) {
      this.say((t) => t.failed(String(error)));
    } finally {
      slices.return([]);
      run.free();
      this.set({ progress: null });
    }
  }
}

/**
 * A short range glides from step to step; a long one is sampled evenly along the timeline, both ends included.
 * @param {number} from
 * @param {number} to
 * @param {Pace} pace
 * @returns {Frame[]}
 */
export function planFrames(from, to, pace) {
  const count = Math.min(to - from + 1, MAX_SAMPLES);
  const glides = to - from <= MAX_GLIDING_STEPS;
  return Array.from({ length: count }, (_, index) => {
    const share =
      pace.shareAt(from) + ((pace.shareAt(to) - pace.shareAt(from)) * index) / (count - 1);
    const step = count > to - from ? from + index : Math.round(pace.stepAt(share));
    const flight =
      glides && index > 0 ? GLIDE.map((phase) => ({ step, phase, centiseconds: 6 })) : [];
    return [
      ...flight,
      { step, phase: 1, centiseconds: index === count - 1 ? 200 : glides ? 45 : 10 },
    ];
  }).flat();
}

/**
 * @param {Frame[]} frames
 * @param {{ width: number, height: number, isDark: boolean }} picture
 * @param {(frame: Frame) => Uint8ClampedArray} pixelsOf
 * @returns {Slices}
 */
export function* gifSlices(frames, { width, height, isDark }, pixelsOf) {
  const gif = new Gif(width, height, isDark);
  try {
    for (const [index, frame] of frames.entries()) {
      gif.add(pixelsOf(frame), frame.centiseconds);
      yield (index + 1) / frames.length;
    }
    return [/** @type {Uint8Array<ArrayBuffer>} */ (gif.finish())];
  } finally {
    gif.free();
  }
}

/** @type {(run: Run, from: number, to: number) => Slices} */
export function* traceSlices(run, from, to) {
  const parts = [];
  const start = Math.max(0, from - 1);
  run.seek(start);
  for (let step = start; step < to; step += TRACE_STEPS_A_SLICE) {
    parts.push(new Blob([run.traceTo(Math.min(to, step + TRACE_STEPS_A_SLICE))]));
    yield (step - start) / (to - start);
  }
  return parts;
}
