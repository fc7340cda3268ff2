// The findings on the source on show. One is open, with its likeliest line, and the rest are folded.

import { element, make } from "../../views/dom.js";
import { words } from "../words.js";
import { button, draw, figures, findingTitle, fold, line, present } from "./parts.js";

/** @import { WordedFinding, WordedLine } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */
/** @import { Part } from "./parts.js" */

/** @param {Code} code */
export function mountFindings(code) {
  const { changes, checks, preferences, replay, sources } = code;
  changes.watch(
    () => [checks.report, checks.isOutdated, replay.chosen, preferences.t],
    () => draw("source-findings", findings(code)),
  );
  changes.watch(
    () => [checks.isOutdated, sources.shown.id],
    () => element("source-findings").classList.toggle("earlier", checks.isOutdated),
  );
}

/** @type {(code: Code) => Part[]} */
function findings(code) {
  const [{ checks, replay }, t] = [code, words(code)];
  const items = checks.findings.map((finding, index) => {
    if (index === replay.chosen)
      return make("li", { className: "chosen" }, ...present(openFinding(code, finding)));
    const choose = button("", () => replay.choose(index), "folded");
    choose.append(...findingTitle(code, finding));
    return make("li", {}, choose);
  });
  const gone = checks.goneFindings.map(({ what }) =>
    make("li", {}, `✓ ${t.gone} `, make("s", {}, what)),
  );
  return [
    items.length > 0 && make("ol", { id: "findings", className: "findings" }, ...items),
    gone.length > 0 && make("ul", { className: "gone" }, ...gone),
  ];
}

/** @type {(code: Code, finding: WordedFinding) => Part[]} */
function openFinding(code, finding) {
  const { trail, lines, evidence, figure, hint } = finding;
  const [first, ...others] = lines.map((suspect) => suspectLine(code, suspect));
  return [
    make("p", {}, ...findingTitle(code, finding)),
    first,
    line(`${evidence} ${trail}`.trim()),
    line(`${hint} ${counting(code)}`.trim(), "hint"),
    figure && figures(code, figure),
    others.length > 0 && fold(words(code).otherSuspects(others.length), ...others),
  ];
}

/** @param {Code} code */
function counting(code) {
  const indexing = code.checks.trace?.indexing;
  return indexing ? words(code).counting(indexing.first, indexing.isTransposed) : "";
}

/** @type {(code: Code, suspect: WordedLine) => HTMLElement} */
function suspectLine(code, { line: number, role, values }) {
  const text = code.checks.shown?.of.text.split("\n")[number - 1]?.trim() ?? "";
  return make(
    "div",
    { className: "suspect" },
    button(words(code).lineNumber(number), () => code.editor.goToLine(number)),
    make("code", {}, text),
    make("small", {}, values.length ? `${role}: ${values.join(", ")}` : role),
  );
}
