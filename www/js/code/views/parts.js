// The pieces that the reports are made of.

import { element, make } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { words } from "../words.js";

/** @import { Figure, WordedMistake, Tile, WordedFinding, Verdict } from "../../../pkg/debugger.js" */
/** @import { State } from "../../state/state.js" */
/** @typedef {Node | false | null | undefined | ""} Part a node, or nothing where it does not apply */

const VERDICTS = {
  match: { mark: "✓", tone: "good" },
  differs: { mark: "✗", tone: "bad" },
  incomplete: { mark: "?", tone: "open" },
};

/** @type {(parts: Part[]) => Node[]} */
export const present = (parts) => parts.filter((part) => part instanceof Node);

/** @type {(text: string, className?: string) => HTMLElement} */
export const line = (text, className = "") => make("p", { className }, text);

/** @type {(text: string, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (text, onclick, className = "") =>
  make("button", { type: "button", onclick, className }, text);

/** @type {(...parts: Part[]) => HTMLElement} */
export const row = (...parts) => make("div", { className: "row" }, ...present(parts));

/** @type {(title: string, ...parts: Part[]) => HTMLElement} */
export const fold = (title, ...parts) =>
  make(
    "details",
    {},
    make("summary", {}, title),
    make("div", { className: "stack" }, ...present(parts)),
  );

/** @type {(items: string[]) => HTMLElement} */
export const notes = (items) =>
  make("ul", { className: "notes" }, ...items.map((item) => make("li", {}, item)));

/**
 * Redraws a part of the page. If that removes the focused control, the part takes the focus.
 * @type {(id: string, parts: Part[]) => void}
 */
export function draw(id, parts) {
  const part = element(id);
  const hadFocus = part.contains(document.activeElement);
  part.replaceChildren(...present(parts));
  if (!hadFocus) return;
  if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
  (part.hasChildNodes() ? part : element("code")).focus({ preventScroll: true });
}

/** @type {(state: State, text: string) => HTMLButtonElement[]} The buttons that go with an input that a report hands out. */
export const inputButtons = (state, text) => [
  button(words(state).copyInput, () => copyText(state, text)),
  button(words(state).watchInput, () => {
    state.input.add({ text });
    turnToBoard(state);
  }),
];

/** @param {State} state */
export function turnToBoard({ attention, changes }) {
  attention.turnTo("watch");
  changes.flush();
  element("board").focus();
}

/** @type {(verdict: Verdict, text: string) => HTMLElement} */
export function verdictLine(verdict, text) {
  const { mark, tone } = VERDICTS[verdict];
  const badge = make("span", { className: "mark" }, mark);
  return make("p", { className: `verdict ${tone}` }, badge, " ", make("span", {}, text));
}

/** @param {State} state */
export const progress = ({ preferences }) => make("progress", { ariaLabel: preferences.t.working });

/** @type {(mistakes: WordedMistake[], className: string) => Part} */
export function mistakeList(mistakes, className) {
  const items = mistakes.map(({ name, fix }) => make("li", {}, make("b", {}, name), fix));
  return items.length > 0 && make("ul", { className }, ...items);
}

/** @type {(state: State, finding: WordedFinding) => (Node | string)[]} */
export const findingTitle = (state, { kind, text }) => [
  make("span", { className: "kind" }, words(state).kinds[kind]),
  " ",
  make("b", {}, text),
];

/** @type {(state: State, figure: Figure) => HTMLElement} */
export function figures(state, { side, did, should }) {
  const tile = (/** @type {Tile} */ { label, number, isOffGrid, isWrong }) => {
    const kind = label === "y" ? "y" : isWrong ? "wrong" : isOffGrid ? "off" : label ? "share" : "";
    return make("div", { className: kind }, make("span", {}, label), make("b", {}, number));
  };
  /** @type {(caption: string, tiles: Tile[], className: string) => HTMLElement} */
  const figure = (caption, tiles, className) => {
    const square = make("div", { className: "pattern" }, ...tiles.map(tile));
    square.style.setProperty("--side", String(side));
    return make("figure", { className }, make("figcaption", {}, caption), square);
  };
  const t = words(state);
  const pair = [figure(t.did, did, "did"), figure(t.should, should, "should")];
  return make("div", { className: "figures" }, ...pair);
}
