// The form for a wrong answer, and the report on the answers typed so far.

import { parseWhole } from "../../state/cell-edit.js";
import { element, field, fill, make, onSubmit } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { words } from "../words.js";
import {
  button,
  draw,
  inputButtons,
  line,
  mistakeList,
  progress,
  row,
  verdictLine,
} from "./parts.js";

/** @import { Code } from "../main.js" */
/** @import { OnAnswers } from "../state/reports.js" */
/** @import { Part } from "./parts.js" */

/** @param {Code} code */
export function mountAnswers(code) {
  const { changes, answers, input, preferences, reports, sources } = code;
  onSubmit("answer-form", () => answers.give(field("my-answer").value.trim()));
  element("copy-grid").onclick = () => copyText(code, input.gridText());
  changes.watch(
    () => [answers.forWatch, sources.shown.id, input.shown.fingerprint],
    () => fill("my-answer", answers.forWatch?.typed ?? ""),
  );
  changes.watch(
    () => [input.shown.size, preferences.t],
    () => element("my-answer-label").replaceChildren(words(code).myAnswer(input.shown.size)),
  );
  changes.watch(
    () => [answers.list.all, sources.shown.id, sources.hasCode, reports.onAnswers, preferences.t],
    () => {
      draw("answer-report", answerReport(code));
      if (element("answer-fold").contains(document.activeElement))
        element("answer-report").scrollIntoView({ block: "nearest" });
    },
  );
}

/** @type {(code: Code) => Part[]} */
function answerReport(code) {
  const [{ answers, reports }, t] = [code, words(code)];
  const all = answers.ofSource;
  const isNumber = all.map(({ typed }) => parseWhole(typed) !== null);
  const complaint = isNumber.at(-1) === false && verdictLine("incomplete", t.notAnAnswer);
  if (!all.some(({ about }, at) => isNumber[at] && about.size)) return [complaint];
  if (!reports.onAnswers) return [progress(code)];

  const { conclusion, isConfirmed, isDeadEnd, mistakes, next } = reports.onAnswers.report;
  return [
    complaint,
    answerList(code, reports.onAnswers),
    line(conclusion),
    mistakeList(mistakes, isConfirmed ? "named" : "candidates"),
    isDeadEnd ? leadToCode(code) : next && nextInput(code, next),
    button(t.startAgain, () => answers.forget(all)),
  ];
}

/** @param {Code} code */
function leadToCode(code) {
  const t = words(code);
  if (code.sources.hasCode) return line(t.seeVerdict, "next");
  const toEditor = button(t.pasteMyCode, () => code.editor.focus(), "primary");
  return make("div", { className: "next stack" }, line(t.codeTellsMore), toEditor);
}

/** @type {(code: Code, report: OnAnswers) => HTMLElement} */
function answerList(code, { usable, report }) {
  const t = words(code);
  const items = usable.map((answer, index) => {
    const [got, { size, expected }] = [parseWhole(answer.typed) ?? 0, report.inputs[index]];
    const verdict =
      got === expected
        ? verdictLine("match", t.rightAnswer(size, got))
        : verdictLine("differs", t.wrongAnswer(size, got, expected));
    const forget = button("×", () => code.answers.forget([answer]), "quiet icon");
    return make("li", {}, verdict, Object.assign(forget, { ariaLabel: t.forget }));
  });
  return make("ul", { className: "answers" }, ...items);
}

/** @type {(code: Code, input: string) => HTMLElement} */
function nextInput(code, input) {
  const t = words(code);
  const answer = make("input", {
    id: "next-answer",
    inputMode: "numeric",
    autocomplete: "off",
    required: true,
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    code.answers.give(answer.value.trim(), input);
  };
  return make(
    "form",
    { className: "next stack", onsubmit },
    line(t.tryNext(Number.parseInt(input, 10))),
    row(...inputButtons(code, input)),
    row(
      make("label", {}, make("span", {}, t.itsAnswer), answer),
      make("button", { type: "submit" }, t.add),
    ),
  );
}
