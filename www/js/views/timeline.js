// The scrubber, over a chart of the lost sand: bars for each step's loss, a line for the total.

import { clamp } from "../clamp.js";
import { contextOf, element, field, watchSize } from "./dom.js";

/** @import { Shown } from "../state/shown.js" */
/**
 * @typedef {object} Bar
 * @property {number} left
 * @property {number} width
 * @property {number} lost by its step, or on average by the steps that share its pixel
 * @property {number} before the total
 * @property {number} after
 */

const MAX_BAR_PX = 14;
/** A drag that rests for this long has found its step. */
const REST_MS = 100;

/** @param {import("../state/state.js").State} state */
export function mountTimeline({ changes, input, playback, preferences }) {
  const scrubber = field("scrubber");
  // Its values are shares of the timeline, scaled so that on a small grid they are the steps.
  let [movedAt, quickMoves, timer] = [0, 0, 0];
  scrubber.oninput = ({ timeStamp }) => {
    const step = Math.round(input.shown.pace.stepAt(scrubber.valueAsNumber / input.run.totalSteps));
    [quickMoves, movedAt] = [timeStamp - movedAt < REST_MS ? quickMoves + 1 : 0, timeStamp];
    clearTimeout(timer);
    if (quickMoves < 3) return playback.goTo(step);
    playback.scrubTo(step);
    timer = setTimeout(() => playback.isScrubbing && playback.pause(), REST_MS);
  };
  changes.watch(
    () => [input.run, playback.step, preferences.t],
    () => {
      const [max, { step }] = [input.run.totalSteps, playback];
      const value = Math.round(input.shown.pace.shareAt(step) * max);
      Object.assign(scrubber, { max, value, ariaValueText: preferences.t.stepNumber(step) });
    },
  );

  const context = contextOf(element("loss-chart"));
  const draw = () => drawChart(context, input.shown);
  watchSize(context.canvas, draw);
  changes.watch(() => [input.run, preferences.isDark], draw);
}

/** @type {(context: CanvasRenderingContext2D, shown: Shown) => void} */
function drawChart(context, shown) {
  const [{ width, height }, { answer }] = [context.canvas, shown.run];
  const colour = getComputedStyle(context.canvas).color;
  context.clearRect(0, 0, width, height);
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: 1.5 * devicePixelRatio,
  });

  const bars = barsOf(shown, width);
  const tallest = Math.max(...bars.map((bar) => bar.lost));
  const levelOf = (/** @type {number} */ total) => height - (total / answer) * (height - 2);
  const line = new Path2D(`M0 ${height}`);
  context.globalAlpha = 0.6;
  for (const { left, width: thick, lost, before, after } of bars) {
    const tall = Math.max(1.5, (lost / tallest) * height * 0.7);
    context.fillRect(Math.min(left - thick / 2, width - thick), height - tall, thick, tall);
    line.lineTo(left, levelOf(before));
    line.lineTo(left, levelOf(after));
  }
  line.lineTo(width, answer ? levelOf(answer) : height);
  context.globalAlpha = 1;
  context.stroke(line);
  line.lineTo(width, height);
  context.globalAlpha = 0.14;
  context.fill(line);
}

/**
 * A bar for each pixel across which the total rises.
 * @type {(shown: Shown, pixels: number) => Bar[]}
 */
function barsOf({ run, pace }, pixels) {
  const bars = [];
  let [lastStep, before] = [0, 0];
  for (let left = 1; left <= pixels; left++) {
    const step = Math.floor(pace.stepAt(left / pixels));
    const after = run.lostBy(step);
    if (after > before) {
      const width = clamp((0.55 * pixels) / pace.densityAt(step), 1, MAX_BAR_PX);
      bars.push({ left, width, lost: (after - before) / (step - lastStep), before, after });
    }
    lastStep = step;
    before = after;
  }
  return bars;
}
