// The lost sand, the answer and the step, and what a screen reader hears.

import { element } from "./dom.js";
import { describeCell, headline } from "./phrases.js";

/** From here the digits need a smaller font. */
const LONG_ANSWER = 10_000_000;

/** @param {import("../state/state.js").State} state */
export function mountCounters(state) {
  const { changes, attention, input, playback, preferences } = state;
  // Plain digits, so that they can be compared with a program's output and copied.
  changes.watch(
    () => [input.run, playback.step, attention.hidesAnswer, playback.isRushing],
    () => {
      const [{ current, step }, { run }] = [playback, input];
      element("lost").textContent = String(current?.totalLost ?? 0);
      element("lost-now").textContent =
        current?.lost && !playback.isRushing ? `+${current.lost}` : "";
      element("step").textContent = String(step);
      element("total-steps").textContent = `/ ${run.totalSteps}`;
      element("answer").textContent = attention.hidesAnswer ? "?" : String(run.answer);
      element("counters").classList.toggle("long", run.answer >= LONG_ANSWER);
    },
  );
  changes.watch(
    () => [Boolean(input.error), preferences.t],
    () => {
      const { t } = preferences;
      document.body.classList.toggle("outdated", Boolean(input.error));
      element("answer-label").textContent = input.error ? t.earlierAnswer : t.answer;
    },
  );

  const isBusy = () => playback.isPlaying || playback.isScrubbing;
  changes.watch(
    () => [input.run, isBusy() || playback.step, preferences.t, preferences.origin],
    () => {
      const [{ current, step }, { t }] = [playback, preferences];
      const words = `${t.stepNumber(step)}. ${headline(preferences, current)}. ${t.lost} ${current?.totalLost ?? 0}.`;
      element("spoken").textContent = isBusy() ? "" : words;
    },
  );
  changes.watch(
    () => [attention.selected],
    () => {
      if (attention.selected)
        element("spoken").textContent = describeCell(state, attention.selected);
    },
  );
}
