// The report on debug output.

import { parseWhole } from "../../state/cell-edit.js";
import { isCompilerError, isCrash, isSurelyCode, isTrace, linkIn } from "../../state/recognise.js";
import { element, make } from "../../views/dom.js";
import { isSnippet } from "../snippets.js";
import { textOfOutput } from "../state/outputs.js";
import { words } from "../words.js";
import { takeOutput, takeSources, takeTrace } from "./intake.js";
import {
  button,
  draw,
  figures,
  findingTitle,
  line,
  mistakeList,
  notes,
  present,
  progress,
  row,
  turnToBoard,
  verdictLine,
} from "./parts.js";

/** @import { Point, Report, WordedFinding } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */
/** @import { Output } from "../state/outputs.js" */
/** @import { Part } from "./parts.js" */

/** @param {Code} code */
export function mountOutputReport(code) {
  const { changes, input, outputs, preferences, reports } = code;
  changes.watch(
    () => [outputs.shown, reports.onOutput, input.shown.fingerprint, preferences.t],
    () => {
      draw("output-report", outputReport(code));
      if (element("output-fold").contains(document.activeElement))
        element("output-report").firstElementChild?.scrollIntoView({ block: "nearest" });
    },
  );
}

/** @type {(code: Code) => Part[]} */
function outputReport(code) {
  const [{ input, outputs, reports }, t] = [code, words(code)];
  const [output, text] = [outputs.shown, textOfOutput(outputs.shown)];
  if (!output || !text.trim()) return [];
  const mistaken = whyNotOutput(code, text);
  if (mistaken) return mistaken;
  const isForWatch = output.about.fingerprint === input.shown.fingerprint;
  const compareHere = !isForWatch && button(t.compareWithWatch, () => outputs.give(text));
  if (!output.about.size) return [verdictLine("incomplete", t.gridUnreadable), compareHere];
  const result = reports.onOutput?.result;
  if (!result) return [progress(code)];
  if ("report" in result) return [...layOut(code, output, result.report), compareHere];
  return [verdictLine("incomplete", isCrash(text) ? t.isCrash : result.refusal), compareHere];
}

/**
 * Names what was put into the box, if it is something else than printed boards.
 * @type {(code: Code, text: string) => Part[] | undefined}
 */
function whyNotOutput(code, text) {
  const t = words(code);
  /** @type {(cause: string, label?: string, take?: () => unknown) => Part[]} */
  const say = (cause, label, take) => {
    const move = () => {
      code.outputs.undo();
      if (take) code.notices.attempt(take);
    };
    return [verdictLine("incomplete", cause), label && button(label, move)];
  };
  if (isCompilerError(text)) return say(t.isCompilerError);
  if (isSnippet(text)) return say(t.isSnippet);
  if (isTrace(text)) return say(t.isTrace, t.useAsTrace, () => takeTrace(code, text));
  if (isSurelyCode(text))
    return say(t.isSource, t.useAsSource, () => takeSources(code, [{ name: "", text }]));
  if (linkIn(text)) return say(t.isLink);
  if (parseWhole(text) !== null)
    return say(t.isAnswer, t.useAsAnswer, () => takeOutput(code, text));
  return undefined;
}

/** @type {(code: Code, output: Output, report: Report) => Part[]} */
function layOut(code, output, report) {
  const { verdict, headline, details, findings, lead, mistakes, doubts, checked, board } = report;
  const [{ preferences }, t] = [code, words(code)];
  /** @type {(step: number, cell?: Point | null) => HTMLElement} */
  const jump = (step, cell) => button(t.goThere, () => showOnBoard(code, output, step, cell));
  const item = (/** @type {WordedFinding} */ finding) => {
    const { evidence, figure, hint, step, cell } = finding;
    const parts = [
      make("p", {}, ...findingTitle(code, finding)),
      line(evidence, "hint"),
      figure && figures(code, figure),
      line(hint),
      step !== null && jump(step, cell),
    ];
    return make("li", {}, ...present(parts));
  };
  return [
    verdictLine(verdict, headline),
    ...details.map((detail) => line(detail, "hint")),
    ...doubts.map((doubt) => line(doubt, "doubt")),
    findings.length > 0 && make("ol", { className: "findings" }, ...findings.map(item)),
    !findings.length && verdict !== "match" && jump(report.step, board?.centre),
    lead && line(lead),
    lead && mistakeList(mistakes, "named"),
    make("h2", { className: "minor" }, t.checked),
    notes(checked),
    // Printed boards do not show how the program counts, so the user says.
    row(button(preferences.t.origin(preferences.origin), () => preferences.toggleOrigin())),
  ];
}

/** @type {(code: Code, output: Output, step: number, cell?: Point | null) => void} */
function showOnBoard(code, { about }, step, cell) {
  const { camera, input, playback } = code;
  if (input.error || about.fingerprint !== input.shown.fingerprint)
    input.add(about.content, about.index);
  playback.goTo(step);
  turnToBoard(code);
  // The board has its size again only once it has been laid out.
  requestAnimationFrame(() =>
    setTimeout(() => camera.reveal(cell ?? input.run.position(playback.step), { readably: true })),
  );
}
