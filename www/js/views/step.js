// "This step": the pattern turned to the heading, with every number in it.

import { Simulator } from "../../pkg/sand_tornado.js";
import { around, isSame } from "../geometry.js";
import { element, hasKeys, make } from "./dom.js";
import { copyText } from "./handout.js";
import { ARROWS, headline, legProgress, place, shareName } from "./phrases.js";

/** @import { Point, Step } from "../../pkg/sand_tornado.js" */
/** @import { Messages } from "../../locales/en.js" */
/** @import { State } from "../state/state.js" */
/** @import { Voice } from "./phrases.js" */

/** The steps of an empty grid, which show the engine's own spiral and patterns. */
export function blankSteps(size = 5) {
  const sim = new Simulator(`${size} ${"0 ".repeat(size * size)}`);
  const steps = Array.from({ length: sim.totalSteps }, () => /** @type {Step} */ (sim.step()));
  sim.free();
  return steps;
}

/** @param {State} state */
export function mountStepPanel(state) {
  const { changes, attention, input, playback, preferences } = state;
  const [firstStep] = blankSteps();
  const tiles = Array.from({ length: 25 }, (_, index) =>
    makeTile(state, () => playback.current && around(playback.current.to)[index]),
  );
  element("pattern").append(...tiles);
  element("copy-board").onclick = () => copyText(state, input.run.text());

  // While steps fly past nobody could read their arithmetic, so only the pattern shows.
  const isShown = () => attention.tab === "step" && !playback.isIntro;
  const stepOnShow = () => (playback.isRushing ? undefined : playback.current);
  const draw = () => {
    const [step, { t, origin }] = [stepOnShow(), preferences];
    element("origin").textContent = t.origin(origin);
    element("step-headline").textContent = playback.isRushing
      ? t.tooFast
      : headline(preferences, step);
    const hasLeg = !playback.isRushing && !attention.isPredicting;
    element("leg").textContent = hasLeg ? legProgress(input.shown.legEnds, step) : "";
    element("pattern").classList.toggle("long", input.run.largest > 3_000);
    for (const [index, cell] of around((step ?? firstStep).to).entries())
      fillTile(tiles[index], cell, step ?? firstStep, Boolean(step), preferences);
    const hint = make("p", { className: "hint" }, hasKeys ? t.startHint : t.startHintForTouch);
    element("step-sums").replaceChildren(
      ...(step ? sums(step, t) : playback.isRushing ? [] : [hint]),
    );
  };
  changes.watch(
    () => [
      isShown(),
      stepOnShow()?.index,
      playback.isRushing,
      attention.isPredicting,
      input.run,
      preferences.t,
      preferences.origin,
    ],
    () => isShown() && draw(),
  );
  changes.watch(
    () => [attention.pointed, attention.pointed && playback.step],
    () => {
      const cells = playback.current ? around(playback.current.to) : [];
      for (const [index, tile] of tiles.entries()) {
        tile.classList.toggle(
          "pointed",
          Boolean(cells[index]) && !tile.disabled && isSame(attention.pointed, cells[index]),
        );
      }
    },
  );
}

/** @type {(state: State, cell: () => Point | undefined) => HTMLButtonElement} */
function makeTile({ attention }, cell) {
  const [point, leave] = [() => attention.point(cell() ?? null), () => attention.point(null)];
  const onclick = () => {
    const chosen = cell();
    if (!chosen) return;
    attention.selectAndReveal(chosen);
    element(`tab-${attention.tab}`).focus();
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
 * @param {Voice} voice
 */
function fillTile(tile, cell, step, isReal, voice) {
  const share = step.shares.find(({ to }) => isSame(to, cell));
  let [kind, lines] = ["", ["", "", ""]];
  if (share) {
    const isOff = share.lost && isReal;
    kind = `share${share.percent === null ? " alpha" : ""}${isOff ? " off" : ""}`;
    const name = isOff ? `${shareName(share)} ${voice.t.off}` : shareName(share);
    lines = isReal
      ? [name, `+${share.amount}`, `${share.before}\u200b→${share.after}`]
      : ["", name, ""];
  } else if (isSame(step.to, cell)) {
    [kind, lines] = [
      "y",
      isReal
        ? [`y ${place(voice, cell)}`, `−${step.lifted}`, `${step.lifted}\u200b→0`]
        : ["", "y", ""],
    ];
  } else if (isSame(step.from, cell)) {
    [kind, lines] = ["x", [isReal ? `x ${place(voice, cell)}` : "x", ARROWS[step.heading], ""]];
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

/** @type {(step: Step, t: Messages) => HTMLElement[]} */
export function sums({ shares, lifted, lost }, t) {
  const amounts = shares.map(({ amount }) => amount);
  const alpha = amounts.pop() ?? 0;
  const offGrid = shares.filter((share) => share.lost).map(({ amount }) => amount);
  const losses = offGrid.length > 1 ? `${offGrid.join(" + ")} = ${lost}` : String(lost);
  return [
    make("p", { className: "hint" }, t.shareRule(lifted)),
    make("p", {}, `${amounts.join(" + ")} = ${lifted - alpha}`),
    make("p", {}, `α = ${lifted} − ${lifted - alpha} = `, make("b", {}, String(alpha))),
    make("p", { className: "off" }, offGrid.length ? t.lostNow(losses) : t.nothingLost),
  ];
}
