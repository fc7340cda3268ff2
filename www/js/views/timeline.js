// The scrubber, over a chart of the lost sand: bars for each step's loss, a line for the total.

import { contextOf, element, field, watchSize } from "./dom.js";

/** @import { Shown } from "../state/shown.js" */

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
function drawChart(context, { losses, run, pace }) {
  const { width, height } = context.canvas;
  const colour = getComputedStyle(context.canvas).color;
  context.clearRect(0, 0, width, height);
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: 1.5 * devicePixelRatio,
  });

  // Steps that share a pixel share a bar.
  /** @type {Map<number, number>} */
  const bars = new Map();
  for (const { step, lost } of losses) {
    const left = Math.round(pace.shareAt(step) * width);
    bars.set(left, (bars.get(left) ?? 0) + lost);
  }
  const [tallest, barWidth] = [
    Math.max(...bars.values()),
    Math.min(14, Math.max(1, (0.55 * width) / run.totalSteps)),
  ];
  const line = new Path2D(`M0 ${height}`);
  let total = 0;
  context.globalAlpha = 0.6;
  for (const [left, lost] of bars) {
    const tall = Math.max(1.5, (lost / tallest) * height * 0.7);
    context.fillRect(left - barWidth / 2, height - tall, barWidth, tall);
    for (const sum of [total, total + lost])
      line.lineTo(left, height - (sum / run.answer) * (height - 2));
    total += lost;
  }
  line.lineTo(width, total ? 2 : height);
  context.globalAlpha = 1;
  context.stroke(line);
  line.lineTo(width, height);
  context.globalAlpha = 0.14;
  context.fill(line);
}
