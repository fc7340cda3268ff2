// The pieces that the reports are made of.

import { element, make } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { words } from "../words.js";

/** @import { Figure, Named, Tile, Told, Verdict } from "../../../pkg/hunt.js" */
/** @import { State } from "../../state/state.js" */

const VERDICTS = {
  match: { mark: "✓", tone: "good" },
  differs: { mark: "✗", tone: "bad" },
  incomplete: { mark: "?", tone: "open" },
};

/** @type {(text: string, className?: string) => HTMLElement} */
export const line = (text, className = "") => make("p", { className }, text);

/** @type {(text: string, onclick: () => unknown) => HTMLButtonElement} */
export const button = (text, onclick) => make("button", { type: "button", onclick }, text);

/** @type {(...children: (Node | string)[]) => HTMLElement} */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @type {(state: State, text: string) => HTMLButtonElement[]} For an input that the report hands out. */
export const inputButtons = (state, text) => [
  button(words(state).copyInput, () => copyText(state, text)),
  button(words(state).loadInput, () => state.input.replace({ text })),
];

/** @type {(verdict: Verdict, text: string) => HTMLElement} */
export const verdictLine = (verdict, text) =>
  line(`${VERDICTS[verdict].mark} ${text}`, `verdict ${VERDICTS[verdict].tone}`);

/** @param {State} state */
export const progress = ({ preferences }) => make("progress", { ariaLabel: preferences.t.working });

/** @type {(mistakes: Named[], className: string) => HTMLElement[]} */
export function mistakeList(mistakes, className) {
  const items = mistakes.map(({ name, fix }) => make("li", {}, make("b", {}, name), fix));
  return items.length ? [make("ul", { className }, ...items)] : [];
}

/**
 * @param {State} state
 * @param {Told[]} findings
 * @param {object} parts
 * @param {(finding: Told, index: number) => void} parts.show shows a finding's step
 * @param {(finding: Told, index: number) => Node[]} [parts.suspects] lays out its lines
 */
export function findingList(state, findings, { show, suspects }) {
  const t = words(state);
  /** @type {(finding: Told, index: number) => HTMLElement} */
  const item = (finding, index) => {
    const { kind, text, evidence, hint, figure, step } = finding;
    return make(
      "li",
      {},
      make("p", {}, make("span", { className: "kind" }, t.kinds[kind]), " ", make("b", {}, text)),
      ...(suspects?.(finding, index) ?? []),
      line(evidence, "hint"),
      ...(figure ? [figures(state, figure)] : []),
      line(hint),
      ...(step === null ? [] : [button(t.goThere, () => show(finding, index))]),
    );
  };
  return make("ol", { id: "findings" }, ...findings.map(item));
}

/** @type {(state: State, step: number, cell: { row: number, col: number } | null) => void} */
export function showOnBoard({ camera, input, playback }, step, cell) {
  playback.goTo(step);
  camera.reveal(cell ?? input.run.position(step), { readably: true });
  element("stage").scrollIntoView({ block: "nearest" });
}

/** @type {(state: State, figure: Figure) => HTMLElement} */
function figures(state, { side, did, should }) {
  const tile = (/** @type {Tile} */ { label, number, isOffGrid, isWrong }) => {
    const kind = label === "y" ? "y" : isWrong ? "wrong" : isOffGrid ? "off" : label ? "share" : "";
    return make("div", { className: kind }, make("span", {}, label), make("b", {}, number));
  };
  /** @type {(caption: string, tiles: Tile[]) => HTMLElement} */
  const figure = (caption, tiles) => {
    const square = make("div", { className: "pattern" }, ...tiles.map(tile));
    square.style.setProperty("--side", String(side));
    return make("figure", {}, make("figcaption", {}, caption), square);
  };
  const t = words(state);
  return make("div", { className: "figures" }, figure(t.did, did), figure(t.should, should));
}
