// "Find my bug": the reports on the user's answer and debug output, and the controls around them.

import { startDiagnosis } from "../../jobs/diagnosis.js";
import { MAX_SHOWN } from "../../state/excerpt.js";
import { element, make } from "../dom.js";
import { copyText } from "../handout.js";
import { answerReport, dumpReport } from "./report.js";
import { SNIPPETS } from "./snippets.js";
import { words } from "./words.js";

/** @import { Overrides } from "../../state/hunt.js" */
/** @import { State } from "../../state/state.js" */

/** @param {State} state */
export function mountBugPanel(state) {
  const { changes, hunt, preferences, report } = state;
  startDiagnosis(state);
  changes.watch(
    () => [hunt.answerOnShow, report.onAnswer, preferences.t],
    () => show("answer-report", answerReport(state)),
  );
  changes.watch(
    () => [hunt.dump, hunt.dumpOnShow, report.onDump, preferences.t, preferences.origin],
    () => show("dump-report", dumpReport(state)),
  );
  changes.watch(
    () => [hunt.dump, preferences.t],
    () => drawDumpNote(state),
  );
  changes.watch(
    () => [preferences.t],
    () => drawControls(state),
  );
}

/** @type {(id: string, nodes: Node[]) => void} */
function show(id, nodes) {
  // A screen reader should hear the findings, not each tick of the search.
  element(id).ariaBusy = String(nodes.some((node) => node.nodeName === "PROGRESS"));
  element(id).replaceChildren(...nodes);
}

/** @param {State} state */
function drawControls(state) {
  const { cadences, overrideLabels, auto, yes, no, copy, snippetHint } = words(state);
  /** @type {(name: keyof Overrides, choices: [unknown, string][]) => HTMLElement} */
  const picker = (name, choices) => {
    const options = choices.map(([, text]) => new Option(text));
    const select = make("select", { id: `override-${name}` }, new Option(auto), ...options);
    const chosen = state.hunt.dump?.overrides[name];
    select.selectedIndex = 1 + choices.findIndex(([value]) => value === chosen);
    select.onchange = () => state.hunt.override({ [name]: choices[select.selectedIndex - 1]?.[0] });
    return make("label", {}, make("span", {}, overrideLabels[name]), select);
  };
  element("overrides").replaceChildren(
    picker("cadence", Object.entries(cadences)),
    picker("initial", [
      [true, yes],
      [false, no],
    ]),
    picker(
      "padding",
      [0, 1, 2, 3, 4, 5].map((cells) => [cells, String(cells)]),
    ),
  );
  const snippets = Object.entries(SNIPPETS).flatMap(([language, code]) => [
    make(
      "div",
      { className: "row" },
      make("b", {}, language),
      make("button", { onclick: () => copyText(state, code) }, copy(language)),
    ),
    make("pre", {}, code),
  ]);
  element("snippets").replaceChildren(make("p", { className: "hint" }, snippetHint), ...snippets);
}

/** @param {State} state */
function drawDumpNote(state) {
  const [{ hunt }, t] = [state, words(state)];
  const length = hunt.dump?.text.length ?? 0;
  const clear = make("button", { onclick: () => hunt.giveDump("") }, t.clear);
  element("dump-note").replaceChildren(
    ...(length > MAX_SHOWN ? [`${t.largeDump(length)} `, clear] : []),
  );
}
