// The verdict on the source on show, which comes before all else.

import { isCompilerError, isTracedCopy } from "../../state/recognise.js";
import { element, hidePanel, make } from "../../views/dom.js";
import { outcomeOf } from "../state/outcome.js";
import { LANGUAGE_NAMES, words } from "../words.js";
import { draw, fold, inputButtons, line, notes, progress, row, verdictLine } from "./parts.js";

/** @import { Code } from "../main.js" */
/** @import { Check } from "../state/checks.js" */
/** @import { Outcome } from "../state/outcome.js" */
/** @import { Part } from "./parts.js" */

/** A larger input is for copying, and not for reading. */
const MAX_PRINTED_SIZE = 11;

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
  const outcome = () => outcomeOf(checks.shown);
  // A screen reader reads the verdict out each time that it is drawn, so the progress is apart.
  changes.watch(
    () => [
      ...subject(),
      outcome()?.headline,
      checks.shown?.of.trace,
      checks.shown?.phase,
      standing(code),
      checking.runsHere,
    ],
    () => {
      element("verdict").dataset.verdict = standing(code);
      draw("verdict", verdict(code));
    },
  );
  changes.watch(
    () => [...subject(), checks.shown, checks.fetched],
    () => drawProgress(code),
  );
  changes.watch(
    () => [...subject(), outcome()?.input, outcome()?.other?.headline],
    () => draw("failing-inputs", failingInputs(code, outcome())),
  );
  changes.watch(
    () => [checks.copied, preferences.t],
    () => draw("source-notes", beforeSubmitting(code)),
  );
}

/** @type {(code: Code) => Outcome["grade"] | "none" | "running" | "outdated"} */
function standing({ checks, sources }) {
  if (!checks.shown || !sources.hasCode) return "none";
  if (checks.isOutdated) return "outdated";
  return outcomeOf(checks.shown)?.grade ?? (checks.shown.phase === "running" ? "running" : "none");
}

/** @type {(code: Code) => Part[]} */
function verdict(code) {
  const [{ checking, checks, sources }, t] = [code, words(code)];
  const [check, { language }] = [checks.shown, sources.shown];
  const waiting = (/** @type {string} */ text) => [line(text, "verdict waiting")];
  if (!sources.hasCode) return [];
  if (!check)
    return waiting(checking.runsHere ? t.notRunYet : t.runsInIde(LANGUAGE_NAMES[language]));
  if (checks.isOutdated) {
    const edited = waiting(checking.runsHere ? t.editedRun : t.editedCopy);
    return [...edited, checks.findings.length > 0 && line(t.linesAreEarlier, "hint")];
  }
  const outcome = outcomeOf(check);
  if (!outcome) return waiting(unfinished(code, check) || t.checking);
  const { grade, details } = outcome;
  const headline = whyNotTrace(code, check) || outcome.headline;
  const tone = grade === "pass" ? "match" : grade === "incomplete" ? grade : "differs";
  const remarks = [...details, checks.report?.doubt, unfinished(code, check)];
  return [verdictLine(tone, headline), ...remarks.map((text) => text && line(text, "hint"))];
}

/** @type {(code: Code, check: Check) => string} Names what was pasted in the place of a trace. */
function whyNotTrace(code, { of, read }) {
  if (!read || !("refusal" in read)) return "";
  if (isCompilerError(of.trace)) return words(code).copyDoesNotCompile;
  return isTracedCopy(of.trace) ? words(code).isTracedCopy : "";
}

/** @type {(code: Code, check: Pick<Check, "phase" | "failure">) => string} Why a run did not end. */
export function unfinished(code, { phase, failure = "" }) {
  if (phase === "failed") return words(code).pythonFailed(failure);
  return phase === "stopped" ? words(code).stopped : "";
}

/** @type {(code: Code, otherwise: string) => Part[]} */
export function progressOfRun(code, otherwise) {
  const { fetched } = code.checks;
  if (fetched === null) return [line(otherwise, "hint"), progress(code)];
  return [
    line(words(code).loadingPython, "hint"),
    Object.assign(progress(code), { value: fetched }),
  ];
}

/**
 * The Stop button is not redrawn with the progress, or a click could fall between two of them.
 * @param {Code} code
 */
function drawProgress(code) {
  const check = code.checks.shown;
  if (check?.phase !== "running") return hidePanel(element("running"), element("verdict"));
  element("running").hidden = false;
  const caseUnderWay = check.judgement?.next ? check.judgement.headline : undefined;
  draw("progress", progressOfRun(code, caseUnderWay ?? words(code).tracing));
}

/** @type {(code: Code, outcome: Outcome | undefined) => Part[]} */
function failingInputs(code, outcome) {
  if (!outcome?.input || code.checks.isOutdated) return [];
  const { input, other } = outcome;
  /** @type {(text: string) => Part[]} */
  const offer = (text) => [
    Number.parseInt(text, 10) <= MAX_PRINTED_SIZE && make("pre", {}, text),
    row(...inputButtons(code, text)),
  ];
  const t = words(code);
  const another = other?.input
    ? [line(`${t.alsoFails} ${other.headline}`), ...offer(other.input)]
    : [];
  return [fold(t.failingInput, ...offer(input), ...another)];
}

/** @type {(code: Code) => Part[]} */
function beforeSubmitting(code) {
  const { copied } = code.checks;
  const all = copied && "copy" in copied ? copied.copy.notes : [];
  if (!all.length) return [];
  const sentences = all.map((note) => note[0].toUpperCase() + note.slice(1));
  return [make("h2", { className: "minor" }, words(code).beforeSubmitting), notes(sentences)];
}
