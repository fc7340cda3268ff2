// Things to take to the user's own IDE: code that prints the board, and inputs to try.

import { element, make } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { loadCounterexamples } from "../jobs/diagnosis.js";
import { SNIPPETS } from "../snippets.js";
import { words } from "../words.js";
import { button, draw, inputButtons, line, row } from "./parts.js";

/** @import { Code } from "../main.js" */

/** @param {Code} code */
export function mountAids(code) {
  const { changes, notices, preferences, reports } = code;
  changes.watch(
    () => [preferences.t],
    () => drawSnippets(code),
  );
  element("counterexample-fold").ontoggle = () => notices.attempt(() => loadCounterexamples(code));
  changes.watch(
    () => [reports.counterexamples, preferences.t],
    () => drawCounterexamples(code),
  );
}

/** @param {Code} code */
function drawSnippets(code) {
  const t = words(code);
  const snippets = Object.entries(SNIPPETS).flatMap(([language, text]) => [
    row(
      make("b", {}, language),
      button(t.copy(language), () => copyText(code, text)),
    ),
    make("pre", {}, text),
  ]);
  draw("snippets", [line(t.snippetHint, "hint"), ...snippets]);
}

/** @param {Code} code */
function drawCounterexamples(code) {
  const [t, { counterexamples }] = [words(code), code.reports];
  const all = counterexamples.map(({ input, answer }) => `${input}=> ${answer}\n`).join("\n");
  const items = counterexamples.map(({ size, input, answer }) =>
    make(
      "li",
      { className: "row" },
      make("span", {}, t.counterexample(size, answer)),
      ...inputButtons(code, input),
    ),
  );
  draw("counterexamples", [
    line(t.counterexampleHint, "hint"),
    items.length > 0 && button(t.copyAll, () => copyText(code, all)),
    items.length > 0 && make("ol", { className: "stack" }, ...items),
  ]);
}
