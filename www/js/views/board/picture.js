// A captioned picture of one step, and the frames of a GIF.

import { Gif } from "../../../pkg/sand_tornado.js";
import { state } from "../../state.js";
import { contextOf, make } from "../dom.js";
import { headline } from "../phrases.js";
import { cameraFor } from "./camera.js";
import { CREAM, FONT, legendStops, NIGHT, SKY } from "./colours.js";
import { geometry } from "./geometry.js";
import { drawScene } from "./scene.js";

/** @import { Run } from "../../../pkg/sand_tornado.js" */
/** @typedef {{ step: number, phase: number, centiseconds: number }} Frame */

const [SIDE, CAPTION] = [640, 76];
const MAX_SAMPLES = 120;
const MAX_GLIDING_STEPS = 48;
const GLIDE = [0.12, 0.24, 0.4, 0.52, 0.64, 0.78];

/**
 * Draws the board as the page frames it, over a caption.
 * @param {CanvasRenderingContext2D} context
 * @param {Run} run which this moves to the frame's step
 * @param {{ step: number, phase: number }} frame
 * @param {number} density
 */
export function drawPicture(context, run, { step: index, phase }, density) {
  const { t, origin, marks, work } = state;
  Object.assign(context.canvas, { width: SIDE * density, height: (SIDE + CAPTION) * density });
  const step = run.seek(index);
  const wrong = marks?.step === index ? marks.cells : [];
  const frame = geometry(run.size, { width: SIDE, height: SIDE, density }, cameraFor(step, phase));
  drawScene(context, frame, {
    run,
    legEnds: work.legEnds,
    step,
    phase,
    isRushing: false,
    origin,
    wrong,
  });

  context.fillStyle = NIGHT;
  context.fillRect(0, SIDE, SIDE, CAPTION);
  /** @type {(text: string, left: number, top: number, font: string, fillStyle: string, textAlign?: string) => void} */
  const write = (text, left, top, font, fillStyle, textAlign = "left") =>
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle, textAlign }).fillText(
      text,
      left,
      SIDE + top,
      440,
    );
  write(`${t.stepNumber(index)} / ${run.totalSteps}`, 18, 28, "700 20px", CREAM);
  write(
    `${t.lost} ${step?.totalLost ?? 0}${step?.lost ? ` (+${step.lost})` : ""}`,
    SIDE - 18,
    28,
    "700 20px",
    SKY,
    "right",
  );
  write(headline(step), 18, 56, "15px", "#d8cfbb");

  const [left, width, largest] = [SIDE - 158, 140, run.largest || 1];
  const ramp = context.createLinearGradient(left, 0, left + width, 0);
  for (const { at, colour } of legendStops(run, false)) ramp.addColorStop(at, colour);
  Object.assign(context, { fillStyle: ramp }).fillRect(left, SIDE + 43, width, 7);
  write("0", left, 63, "10px", "#d8cfbb");
  write(String(largest), left + 0.65 * width, 63, "10px", "#d8cfbb", "right");
  write(String(5 * largest), left + width, 63, "10px", "#d8cfbb", "right");
}

/**
 * A short range glides from step to step; a long one is sampled evenly, both ends included.
 * @param {number} from
 * @param {number} to
 * @returns {Frame[]}
 */
export function planFrames(from, to) {
  const count = Math.min(to - from + 1, MAX_SAMPLES);
  const glides = to - from <= MAX_GLIDING_STEPS;
  return Array.from({ length: count }, (_, index) => {
    const step = from + Math.round((index * (to - from)) / Math.max(1, count - 1));
    const flight =
      glides && index > 0 ? GLIDE.map((phase) => ({ step, phase, centiseconds: 6 })) : [];
    return [
      ...flight,
      { step, phase: 1, centiseconds: index === count - 1 ? 200 : glides ? 45 : 10 },
    ];
  }).flat();
}

/**
 * Yields the part done after each frame, and returns the file's content.
 * @param {Run} run
 * @param {Frame[]} frames
 * @returns {Generator<number, BlobPart[]>}
 */
export function* encodeGif(run, frames) {
  const context = contextOf(make("canvas"), { willReadFrequently: true });
  const gif = new Gif(SIDE, SIDE + CAPTION);
  try {
    for (const [index, frame] of frames.entries()) {
      drawPicture(context, run, frame, 1);
      gif.add(context.getImageData(0, 0, SIDE, SIDE + CAPTION).data, frame.centiseconds);
      yield (index + 1) / frames.length;
    }
    return [/** @type {Uint8Array<ArrayBuffer>} */ (gif.finish())];
  } finally {
    gif.free();
  }
}
