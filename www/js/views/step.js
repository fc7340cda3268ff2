// "This step": the pattern turned to the heading, with every number in it.

import { Simulator } from "../../pkg/sand_tornado.js";
import { isRushing } from "../state/playback.js";
import { state, update, view } from "../state.js";
import { reveal, select } from "./board/camera.js";
import { element, make } from "./dom.js";
import { copyText } from "./notices.js";
import { ARROWS, around, headline, isSame, place, shareName } from "./phrases.js";

/** @import { Point, Step } from "../../pkg/sand_tornado.js" */

/** The steps of an empty 5×5, which show the engine's own spiral and patterns. */
export function blankSteps() {
  const sim = new Simulator(`5 ${"0 ".repeat(25)}`);
  const steps = Array.from({ length: sim.totalSteps }, () => /** @type {Step} */ (sim.step()));
  sim.free();
  return steps;
}

export function mountStepPanel() {
  const [firstStep] = blankSteps();
  const tiles = Array.from({ length: 25 }, (_, index) =>
    makeTile(() => state.current && around(state.current.to)[index]),
  );
  element("pattern").append(...tiles);
  element("copy-board").onclick = () => copyText(state.work.run.text());

  // At speed nobody can read it, so it is redrawn only a few times a second.
  const moment = () => (isRushing() ? -Math.floor(performance.now() / 200) : state.step);
  view(
    () => [state.tab === "step" && moment(), state.work, state.t, state.origin],
    () => {
      const { current, t } = state;
      element("origin").textContent = t.origin(state.origin);
      element("step-headline").textContent = headline(current);
      element("pattern").classList.toggle("long", state.work.run.largest > 3_000);
      for (const [index, cell] of around((current ?? firstStep).to).entries()) {
        fillTile(tiles[index], cell, current ?? firstStep, Boolean(current));
      }
      element("step-sums").replaceChildren(
        ...(current ? sums(current) : [make("p", { className: "hint" }, t.startHint)]),
      );
    },
  );
  view(
    () => [state.pointed, state.pointed && state.step],
    () => {
      const cells = state.current ? around(state.current.to) : [];
      for (const [index, tile] of tiles.entries()) {
        tile.classList.toggle(
          "pointed",
          Boolean(cells[index]) && !tile.disabled && isSame(state.pointed, cells[index]),
        );
      }
    },
  );
}

/** @param {() => Point | undefined} cell */
function makeTile(cell) {
  const [point, leave] = [
    () => update({ pointed: cell() ?? null }),
    () => update({ pointed: null }),
  ];
  const onclick = () => {
    const chosen = cell();
    if (!chosen) return;
    select(chosen);
    reveal(chosen);
    element(`tab-${state.tab}`).focus();
  };
  const handlers = {
    onpointerenter: point,
    onfocus: point,
    onpointerleave: leave,
    onblur: leave,
    onclick,
  };
  return make(
    "button",
    { type: "button", ...handlers },
    make("span", {}, ""),
    make("b", {}, ""),
    make("span", {}, ""),
  );
}

/**
 * @param {HTMLButtonElement} tile
 * @param {Point} cell
 * @param {Step} step
 * @param {boolean} isReal false before the first step, when only the percentages show
 */
function fillTile(tile, cell, step, isReal) {
  const share = step.shares.find(({ to }) => isSame(to, cell));
  let [kind, lines] = ["", ["", "", ""]];
  if (share) {
    const isOff = share.lost && isReal;
    kind = `share${share.percent === null ? " alpha" : ""}${isOff ? " off" : ""}`;
    const name = isOff ? `${shareName(share)} ${state.t.off}` : shareName(share);
    lines = isReal
      ? [name, `+${share.amount}`, `${share.before}\u200b→${share.after}`]
      : ["", name, ""];
  } else if (isSame(step.to, cell)) {
    [kind, lines] = [
      "y",
      isReal ? [`y ${place(cell)}`, `−${step.lifted}`, `${step.lifted}→0`] : ["", "y", ""],
    ];
  } else if (isSame(step.from, cell)) {
    [kind, lines] = ["x", [isReal ? `x ${place(cell)}` : "x", ARROWS[step.heading], ""]];
  }
  if (!kind && !tile.className && tile.disabled) return;
  Object.assign(tile, {
    className: kind,
    disabled: !kind,
    ariaHidden: !kind,
    tabIndex: isReal ? 0 : -1,
  });
  for (const [index, line] of lines.entries()) tile.children[index].childNodes[0].nodeValue = line;
}

/** @param {Step} step */
function sums({ shares, lifted, lost }) {
  const amounts = shares.map(({ amount }) => amount);
  const alpha = amounts.pop() ?? 0;
  const offGrid = shares.filter((share) => share.lost).map(({ amount }) => amount);
  const losses = offGrid.length > 1 ? `${offGrid.join(" + ")} = ${lost}` : String(lost);
  return [
    make("p", { className: "hint" }, state.t.shareRule(lifted)),
    make("p", {}, `${amounts.join(" + ")} = ${lifted - alpha}`),
    make("p", {}, `α = ${lifted} − ${lifted - alpha} = `, make("b", {}, String(alpha))),
    make("p", { className: "off" }, offGrid.length ? state.t.lostNow(losses) : state.t.nothingLost),
  ];
}
