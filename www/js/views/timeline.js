// The scrubber, over a chart of the lost sand: bars for each step's loss, a line for the total.

import { contextOf, element, field, watchSize } from "./dom.js";

/** @import { Shown } from "../state/shown.js" */
/** @typedef {{ left: number, before: number, after: number }} Bar The total on each side of it. */

/** @param {import("../state/state.js").State} state */
export function mountTimeline({ changes, input, playback, preferences }) {
  const scrubber = field("scrubber");
  // Its values are shares of the timeline, scaled so that on a small grid they are the steps.
  scrubber.oninput = () =>
    playback.goTo(
      Math.round(input.shown.pace.stepAt(scrubber.valueAsNumber / input.run.totalSteps)),
    );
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
  const [{ width, height }, { answer, totalSteps }] = [context.canvas, shown.run];
  const colour = getComputedStyle(context.canvas).color;
  context.clearRect(0, 0, width, height);
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: 1.5 * devicePixelRatio,
  });

  const bars = barsOf(shown, width);
  const tallest = Math.max(...bars.map((bar) => bar.after - bar.before));
  const barWidth = Math.min(14, Math.max(1, (0.55 * width) / totalSteps));
  const levelOf = (/** @type {number} */ total) => height - (total / answer) * (height - 2);
  const line = new Path2D(`M0 ${height}`);
  context.globalAlpha = 0.6;
  for (const { left, before, after } of bars) {
    const tall = Math.max(1.5, ((after - before) / tallest) * height * 0.7);
    context.fillRect(left - barWidth / 2, height - tall, barWidth, tall);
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
 * A bar for each pixel across which the total rises, so steps that share a pixel share a bar.
 * @type {(shown: Shown, width: number) => Bar[]}
 */
function barsOf({ run, pace }, width) {
  const bars = [];
  let before = 0;
  for (let left = 1; left <= width; left++) {
    const after = run.lostBy(Math.floor(pace.stepAt(left / width)));
    if (after > before) bars.push({ left, before, after });
    before = after;
  }
  return bars;
}
