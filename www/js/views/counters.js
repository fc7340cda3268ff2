// The three numbers at the top, and what a screen reader hears.

import { isOnGrid } from "../state/input.js";
import { state, view } from "../state.js";
import { element } from "./dom.js";
import { headline, spokenPlace } from "./phrases.js";

export function mountCounters() {
  // Plain digits, so that they can be compared with a program's output and copied.
  view(
    () => [state.work, state.step],
    () => {
      const { current, work } = state;
      element("lost").textContent = String(current?.totalLost ?? 0);
      element("lost-now").textContent = current?.lost ? `+${current.lost}` : "";
      element("step").textContent = String(state.step);
      element("total-steps").textContent = `/ ${work.run.totalSteps}`;
      element("answer").textContent = String(work.run.answer);
      element("counters").classList.toggle("long", work.run.answer >= 1e7);
    },
    { isUrgent: true },
  );

  view(
    () => [state.work, state.playing || state.step, state.t, state.origin],
    () => {
      const { current, t } = state;
      const words = `${t.stepNumber(state.step)}. ${headline(current)}. ${t.lost} ${current?.totalLost ?? 0}.`;
      element("spoken").textContent = state.playing ? "" : words;
    },
  );
  view(
    () => [state.selected],
    () => {
      if (state.selected) element("spoken").textContent = describeCell(state.selected);
    },
  );
}

/** @param {import("../../pkg/sand_tornado.js").Point} cell */
export function describeCell(cell) {
  const describe = isOnGrid(cell) ? state.t.cellHolds : state.t.gutterHolds;
  return describe(spokenPlace(cell), state.work.run.sandAt(cell.row, cell.col));
}
