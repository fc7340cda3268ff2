// "Find my bug": the reports, the print snippets and the counterexamples.

import { element, make } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { loadCounterexamples, startDiagnosis } from "../jobs/diagnosis.js";
import { mountWorkbench } from "../main.js";
import { SNIPPETS } from "../snippets.js";
import { words } from "../words.js";
import { mountAnswers } from "./answers.js";
import { mountDump } from "./output.js";
import { button, inputButtons, line, row } from "./parts.js";

/** @import { State } from "../../state/state.js" */

/** @param {State} state */
export function mountBugPanel(state) {
  const { changes, notices, preferences, report } = state;
  startDiagnosis(state);
  mountAnswers(state);
  mountDump(state);
  mountWorkbench(state);
  changes.watch(
    () => [preferences.t],
    () => drawSnippets(state),
  );
  const details = /** @type {HTMLDetailsElement} */ (element("counterexamples").parentElement);
  const load = () => details.open && notices.attempt(() => loadCounterexamples(state));
  details.addEventListener("toggle", load);
  load();
  changes.watch(
    () => [report.counterexamples, preferences.t],
    () => drawCounterexamples(state),
  );
}

/** @param {State} state */
function drawSnippets(state) {
  const t = words(state);
  const snippets = Object.entries(SNIPPETS).flatMap(([language, code]) => [
    row(
      make("b", {}, language),
      button(t.copy(language), () => copyText(state, code)),
    ),
    make("pre", {}, code),
  ]);
  element("snippets").replaceChildren(line(t.snippetHint, "hint"), ...snippets);
}

/** @param {State} state */
function drawCounterexamples(state) {
  const [t, { counterexamples }] = [words(state), state.report];
  const all = counterexamples.map(({ input, answer }) => `${input}=> ${answer}\n`).join("\n");
  const items = counterexamples.map(({ size, input, answer }) =>
    make(
      "li",
      { className: "row" },
      make("span", {}, t.counterexample(size, answer)),
      ...inputButtons(state, input),
    ),
  );
  element("counterexamples").replaceChildren(
    line(t.counterexampleHint, "hint"),
    ...(items.length
      ? [button(t.copyAll, () => copyText(state, all)), make("ol", {}, ...items)]
      : []),
  );
}
