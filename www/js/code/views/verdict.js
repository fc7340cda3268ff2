// The verdict on the source on show, which comes before all else.

import { isCompilerError, isTracedCopy } from "../../state/recognise.js";
import { element, hidePanel, make } from "../../views/dom.js";
import { LANGUAGE_NAMES, words } from "../words.js";
import { button, draw, fold, inputButtons, line, progress, row, verdictLine } from "./parts.js";

/** @import { Grade, JudgementReport, Remark } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */
/** @import { Check } from "../state/checks.js" */
/** @import { Part } from "./parts.js" */

/** A larger input is for copying, and not for reading. */
const MAX_PRINTED_SIZE = 11;
/** Later errors mostly follow from the first. */
const COMPILER_LINES = 12;

/** @param {Code} code */
export function mountVerdict(code) {
  const { changes, checking, checks, preferences, sources } = code;
  element("stop").onclick = () => checking.stop();
  const subject = () => [
    sources.shown.id,
    sources.hasCode,
    sources.shown.language,
    checks.isOutdated,
    preferences.t,
  ];
  // A screen reader reads the verdict out each time that it is drawn, so the progress is apart.
  changes.watch(
    () => [...subject(), checks.report, checks.shown?.refusal, checks.shown?.phase],
    () => {
      element("verdict").dataset.verdict = standing(code);
      draw("verdict", verdict(code));
    },
  );
  changes.watch(
    () => [...subject(), checks.shown, checks.fetching],
    () => drawProgress(code),
  );
  changes.watch(
    () => [...subject(), checks.report],
    () => {
      const report = checks.isOutdated ? null : checks.report;
      draw("failing-inputs", report ? failingInputs(code, report) : []);
      draw("source-notes", report ? beforeSubmitting(code, report) : []);
    },
  );
}

/** @type {(code: Code) => Grade | "none" | "running" | "outdated"} */
function standing({ checks, sources }) {
  if (!checks.shown || !sources.hasCode) return "none";
  if (checks.isOutdated) return "outdated";
  if (checks.shown.refusal) return "incomplete";
  return (
    checks.report?.grade ??
    (["waiting", "running"].includes(checks.shown.phase) ? "running" : "none")
  );
}

/** @type {(code: Code) => Part[]} */
function verdict(code) {
  const [{ checking, checks, sources }, t] = [code, words(code)];
  const [check, { report }, { language }] = [checks.shown, checks, sources.shown];
  const waiting = (/** @type {string} */ text) => [line(text, "verdict waiting")];
  const mayFetch = checking.runsHere && language !== "python" && line(t.clangIsFetched, "hint");
  if (!sources.hasCode) return [];
  if (!check)
    return [
      ...waiting(checking.runsHere ? t.notRunYet : t.runsInIde(LANGUAGE_NAMES[language])),
      mayFetch,
    ];
  if (checks.isOutdated) {
    const edited = waiting(checking.runsHere ? t.editedRun : t.editedCopy);
    return [...edited, checks.findings.length > 0 && line(t.linesAreEarlier, "hint")];
  }
  if (check.refusal) return [verdictLine("incomplete", whyNotTrace(code, check))];
  if (check.phase === "asking")
    return [
      ...waiting(t.needsClang(LANGUAGE_NAMES[language])),
      mayFetch,
      button(t.fetchAndRun, () => checking.check(), "primary"),
    ];
  if (!report) return waiting(unfinished(code, check) || t.checking);
  const { grade, headline, details, time } = report;
  const tone = grade === "pass" ? "match" : grade === "incomplete" ? grade : "differs";
  const remarks = [...(grade === "rejected" ? report.objections : []), ...report.cautions];
  const isSearchStopped =
    check.phase === "stopped" && (check.isFixWanted || check.task?.is === "edits");
  const timing =
    time && (["pass", "rejected"].includes(grade) ? t.timeHere(time) : t.largestRight(time));
  return [
    verdictLine(tone, headline),
    complaint(report),
    ...remarks.map((it) => remark(code, it)),
    ...[timing, ...details, !isSearchStopped && unfinished(code, check)].map(
      (text) => text && line(text, "hint"),
    ),
  ];
}

/** @type {(report: JudgementReport | null) => Part} What the compiler said. */
export const complaint = (report) =>
  report?.complaint &&
  make(
    "pre",
    { className: "complaint" },
    report.complaint.trim().split("\n").slice(0, COMPILER_LINES).join("\n"),
  );

/** @type {(code: Code, remark: Remark) => HTMLElement} */
function remark(code, { text, line: number }) {
  const sentence = make("span", {}, text[0].toUpperCase() + text.slice(1));
  const goThere = number
    ? [button(words(code).lineNumber(number), () => code.editor.goToLine(number))]
    : [];
  return make("div", { className: "remark" }, ...goThere, sentence);
}

/** @type {(code: Code, check: Check) => string} Names what was pasted in the place of a trace. */
function whyNotTrace(code, { of, refusal }) {
  if (isCompilerError(of.trace)) return words(code).copyDoesNotCompile;
  if (isTracedCopy(of.trace)) return words(code).isTracedCopy;
  return refusal?.[code.preferences.t.language] ?? "";
}

/** @type {(code: Code, check: Pick<Check, "phase" | "failure">) => string} Why a run did not end. */
export function unfinished(code, { phase, failure = "" }) {
  if (phase === "failed") return words(code).runnerFailed(failure);
  return phase === "stopped" ? words(code).stopped : "";
}

/** @type {(code: Code, check: Pick<Check, "phase" | "task">) => Part[]} */
export function progressOf(code, { phase, task }) {
  const [{ fetching }, t] = [code.checks, words(code)];
  /** @type {(text: string, value?: number) => Part[]} */
  const shown = (text, value) => [
    line(text, "hint"),
    Object.assign(progress(code), value === undefined ? {} : { value }),
  ];
  if (fetching) return shown(t.fetching[fetching.tool], fetching.share);
  if (phase === "waiting") return shown(t.waitsItsTurn);
  if (task?.is === "case")
    return shown(t.runningCase(task.number, task.of, task.size), task.number / task.of);
  if (task?.is === "edits") return shown(t.tryingEdits(task.tried));
  return shown(t.tasks[task?.is ?? "build"]);
}

/**
 * The Stop button is not redrawn with the progress, or a click could fall between two of them.
 * @param {Code} code
 */
function drawProgress(code) {
  const check = code.checks.shown;
  if (check?.phase !== "running" && check?.phase !== "waiting")
    return hidePanel(element("running"), element("verdict"));
  element("running").hidden = false;
  draw("progress", progressOf(code, check));
}

/** @type {(code: Code, report: JudgementReport) => Part[]} */
function failingInputs(code, { failingInputs: inputs }) {
  const t = words(code);
  const offers = inputs.flatMap(({ input, sentence }, index) => [
    index > 0 && line(`${t.alsoFails} ${sentence}`),
    Number.parseInt(input, 10) <= MAX_PRINTED_SIZE && make("pre", {}, input),
    row(...inputButtons(code, input)),
  ]);
  return [inputs.length > 0 && fold(t.failingInput, ...offers)];
}

/** @type {(code: Code, report: JudgementReport) => Part[]} Unless they are the verdict itself. */
function beforeSubmitting(code, { grade, objections }) {
  if (grade === "rejected" || !objections.length) return [];
  const title = make("h2", { className: "minor" }, words(code).beforeSubmitting);
  return [title, ...objections.map((it) => remark(code, it))];
}
