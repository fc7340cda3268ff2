// Errors, warnings and passing remarks.

import { describeRefusal } from "../state/notices.js";
import { goToError } from "./box.js";
import { element, make } from "./dom.js";
import { saveInput } from "./handout.js";

/** @import { Problem } from "../state/notices.js" */
/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function mountNotices(state) {
  const { changes, input, notices, preferences } = state;
  element("problem-close").onclick = () => notices.dismiss();
  changes.watch(
    () => [notices.problem, input.error, preferences.t],
    () => drawProblem(state),
  );
  changes.watch(
    () => [input.shown, input.error, notices.unsaved, preferences.t],
    () => drawWarnings(state),
  );
  changes.watch(
    () => [notices.toast],
    () => element("toast").replaceChildren(notices.toast?.(preferences.t) ?? ""),
  );
}

/** @param {State} state */
function drawProblem(state) {
  const { input, notices, preferences } = state;
  const { t } = preferences;
  /** @type {Problem | null} An error in the input cannot be closed, only mended or undone. */
  const problem =
    notices.problem ?? (input.error && { ...describeRefusal(input.error), remedy: "mend" });
  const isTyping = document.activeElement?.matches("textarea");
  element("problem").hidden = !problem;
  element("problem-close").hidden = !notices.problem;
  // A screen reader should not read out a new error for each keystroke.
  element("problem-text").ariaLive = isTyping ? "polite" : "assertive";
  element("problem-text").replaceChildren(problem?.say(t) ?? "");
  if (!problem) return;

  if (problem.excerpt) element("problem-text").append(markedLine(problem.excerpt));
  const remedies = { mend: goToError, saveInput };
  const { remedy } = problem;
  Object.assign(element("problem-action"), {
    hidden: !remedy,
    textContent: remedy && t[remedy],
    onclick: remedy && (() => remedies[remedy](state)),
  });
  if (!isTyping) element("problem").scrollIntoView({ block: "nearest" });
}

/** @param {{ before: string, after: string }} excerpt */
export function markedLine({ before, after }) {
  const token = after.match(/^[^\s,;]+|^./u)?.[0] ?? "";
  return make("pre", {}, before, make("mark", {}, token || " "), after.slice(token.length));
}

/** @param {State} state */
function drawWarnings({ input, notices, preferences: { t } }) {
  // Warnings point at lines of the text, so those of an earlier text are left out.
  const warnings = input.error ? [] : input.shown.cases.warnings(input.shown.index);
  const lines = warnings.map(({ sentence }) => sentence[t.language]);
  if (notices.unsaved) lines.push(t.unsaved[notices.unsaved]);
  element("warnings").replaceChildren(...lines.map((line) => make("p", {}, `⚠ ${line}`)));
}
