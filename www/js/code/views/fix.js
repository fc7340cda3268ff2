// The fix for the source on show. It is behind a click, since some students want only the hint.

import { element, make } from "../../views/dom.js";
import { words } from "../words.js";
import { button, draw, line, row } from "./parts.js";

/** @import { DiffRow, WordedFix } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */
/** @import { Part } from "./parts.js" */

/** @param {Code} code */
export function mountFix(code) {
  const { changes, checks, preferences } = code;
  changes.watch(
    () => [
      checks.report?.mayBeFixed,
      checks.report?.repair,
      checks.findings.length > 0,
      checks.isOutdated,
      isSearching(code),
      preferences.t,
    ],
    () => {
      const isWaitedFor = element("fix").contains(document.activeElement);
      draw("fix", offer(code));
      if (isWaitedFor) element("fix").scrollIntoView({ block: "nearest" });
    },
  );
}

/** @param {Code} code */
const isSearching = ({ checks: { shown } }) =>
  shown?.isFixWanted && ["waiting", "running"].includes(shown.phase);

/** @type {(code: Code) => Part[]} */
function offer(code) {
  const [{ checking, checks, sources }, t] = [code, words(code)];
  const { report, fix } = checks;
  if (!report || checks.isOutdated) return [];
  if (fix) return [card(code, fix)];
  if (report.repair?.shortfall) return [line(report.repair.shortfall)];
  if (isSearching(code)) return [line(t.searchingForFix)];
  if (report.mayBeFixed) return [button(t.showFix, () => checking.findFix())];
  const isJava = sources.shown.language === "java";
  return [isJava && checks.findings.length > 0 && withCode(t.fixInTerminal, "hint")];
}

/** @type {(code: Code, fix: WordedFix) => HTMLElement} */
function card(code, { change, achievement, rows }) {
  const t = words(code);
  const apply = button(t.applyFix, () => code.editor.applyFix(), "primary");
  // With no old line beside them, only their indentation says in which block new lines belong.
  const indents = rows.map(({ pieces }) => pieces.join("").search(/\S|$/));
  const indent = rows.every(({ isAdded }) => isAdded) ? 0 : Math.min(...indents);
  return make(
    "div",
    { className: "fix stack" },
    withCode(change, "change"),
    make("div", { className: "diff" }, ...rows.map((it) => diffRow(it, indent))),
    row(apply, make("span", {}, achievement)),
  );
}

/** @type {(text: string, className: string) => HTMLElement} Code stands between backticks. */
function withCode(text, className) {
  const parts = text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
  return make("p", { className }, ...parts);
}

/** @type {(row: DiffRow, indent: number) => HTMLElement} `indent` is what all the rows begin with. */
function diffRow({ line: number, isAdded, pieces: [first, ...rest] }, indent) {
  const parts = rest.map((piece, index) => (index % 2 ? piece : make("mark", {}, piece)));
  return make(
    isAdded ? "ins" : "del",
    {},
    make("span", {}, `${number} ${isAdded ? "+" : "−"}`),
    make("code", {}, first.slice(indent), ...parts),
  );
}
