// The report on the answers typed so far, with the input to try next.

import { element, make } from "../../views/dom.js";
import { parseAnswer } from "../state/outputs.js";
import { words } from "../words.js";
import { button, inputButtons, line, mistakeList, progress, row, verdictLine } from "./parts.js";

/** @import { OnAnswers } from "../state/reports.js" */
/** @import { State } from "../../state/state.js" */

/** @param {State} state */
export function mountAnswers(state) {
  const { changes, hunt, preferences, report } = state;
  changes.watch(
    () => [hunt.answers, hunt.latest, report.onAnswers, preferences.t],
    () => {
      // The field for the next answer is about to be replaced, focus and all.
      const isInUse = document.activeElement?.matches(
        "#answer-form *, #answer-report, #answer-report *",
      );
      element("answer-report").replaceChildren(...answerReport(state));
      if (!isInUse) return;
      if (document.activeElement === document.body)
        element("answer-report").focus({ preventScroll: true });
      element("answer-report").scrollIntoView({ block: "nearest" });
    },
  );
}

/** @type {(state: State) => Node[]} */
function answerReport(state) {
  const [{ hunt, report }, t] = [state, words(state)];
  const isNumber = hunt.answers.map(({ typed }) => parseAnswer(typed) !== null);
  if (!isNumber.length) return [];
  if (hunt.latest !== "answers") return [button(t.showReport, () => hunt.turnTo("answers"))];
  const complaint = isNumber.at(-1) ? [] : [verdictLine("incomplete", t.notAnAnswer)];
  if (!isNumber.includes(true)) return complaint;
  if (!report.onAnswers) return [progress(state)];

  const { conclusion, isConfirmed, mistakes, next } = report.onAnswers.weighed;
  return [
    ...complaint,
    answerList(state, report.onAnswers),
    line(conclusion),
    ...mistakeList(mistakes, isConfirmed ? "named" : "candidates"),
    ...(next ? [nextInput(state, next)] : []),
    button(t.startAgain, () => hunt.forget(hunt.answers)),
  ];
}

/** @type {(state: State, report: OnAnswers) => HTMLElement} */
function answerList(state, { usable, weighed }) {
  const t = words(state);
  const items = usable.map((answer, index) => {
    const [got, { size, expected }] = [parseAnswer(answer.typed) ?? 0, weighed.inputs[index]];
    const verdict =
      got === expected
        ? verdictLine("match", t.rightAnswer(size, got))
        : verdictLine("differs", t.wrongAnswer(size, got, expected));
    const forget = button("×", () => state.hunt.forget([answer]));
    return make(
      "li",
      {},
      verdict,
      Object.assign(forget, { className: "quiet icon", ariaLabel: t.forget }),
    );
  });
  return make("ul", { className: "answers" }, ...items);
}

/** @type {(state: State, input: string) => HTMLElement} */
function nextInput(state, input) {
  const t = words(state);
  const answer = make("input", {
    id: "next-answer",
    inputMode: "numeric",
    autocomplete: "off",
    required: true,
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    state.hunt.giveAnswer(answer.value.trim(), input);
  };
  return make(
    "form",
    { className: "next", onsubmit },
    line(t.tryNext(Number.parseInt(input, 10))),
    row(...inputButtons(state, input)),
    row(
      make("label", {}, make("span", {}, t.itsAnswer), answer),
      make("button", { type: "submit" }, t.add),
    ),
  );
}
