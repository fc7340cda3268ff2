// Errors, warnings and passing remarks.

import { describeRefusal } from "../state/notices.js";
import { kindOf } from "../state/recognise.js";
import { firstWord, goToError } from "./box.js";
import { element, hidePanel, isEmbedded, make, restingPlace } from "./dom.js";
import { saveInput } from "./handout.js";
import { takeText } from "./intake.js";

/** @import { Page } from "../main.js" */
/** @import { Problem } from "../state/notices.js" */
/** @import { State } from "../state/state.js" */

/** @param {Page} page */
export function mountNotices(page) {
  const { changes, attention, input, notices, preferences } = page;
  element("problem-close").onclick = () => notices.dismiss();
  changes.watch(
    () => [notices.problem, input.error, attention.view, preferences.t],
    () => drawProblem(page),
  );
  changes.watch(
    () => [input.shown, input.error, attention.isPredicting, preferences.t],
    () => drawWarnings(page),
  );
  changes.watch(
    () => [notices.unsaved, preferences.t],
    () => {
      const { unsaved } = notices;
      element("unsaved").textContent = unsaved && `⚠ ${preferences.t.unsaved[unsaved]}`;
    },
  );
  changes.watch(
    () => [notices.toast],
    () => drawToast(page),
  );
}

/**
 * An error in the input cannot be closed, only mended or undone.
 * @type {(state: State) => Problem | null}
 */
function problemOfInput({ attention, box, input }) {
  if (!input.error || attention.view === "code") return null;
  const kind = kindOf(box.text);
  if (kind === "source") return { say: (t) => t.sourceInBox, remedy: "openAsSource" };
  if (kind === "link") return { say: (t) => t.linkInBox, remedy: "openAsLink" };
  const refusal = describeRefusal(input.error);
  // The browser leaves this character for each byte of a file that it could not read.
  if (box.text.includes("\ufffd"))
    return { ...refusal, say: (t) => `${refusal.say(t)} ${t.notUtf8}`, remedy: "mend" };
  return { ...refusal, remedy: "mend" };
}

/**
 * Takes back what was put into the input box, and opens it as what it is.
 * @param {Page} page
 */
function openElsewhere(page) {
  const { text } = page.box;
  page.input.undo();
  page.notices.attempt(() => takeText(page, text));
}

/** @param {Page} page */
function drawProblem(page) {
  const { attention, notices, preferences } = page;
  const { t } = preferences;
  const [panel, problem] = [element("problem"), notices.problem ?? problemOfInput(page)];
  const isTyping = document.activeElement?.matches("textarea, [contenteditable]");
  const home = element(attention.view === "code" ? "code" : "viewport");
  if (panel.parentElement !== home) home.append(panel);
  // A screen reader should not read out a new error for each keystroke.
  element("problem-text").ariaLive = isTyping ? "polite" : "assertive";
  element("problem-text").replaceChildren(problem?.say(t) ?? "");
  if (!problem) return hidePanel(panel, restingPlace(attention.view));
  panel.hidden = false;
  if (notices.problem) element("problem-close").hidden = false;
  else hidePanel(element("problem-close"), restingPlace(attention.view));

  if (problem.excerpt) element("problem-text").append(markedLine(problem.excerpt));
  const remedies = {
    mend: goToError,
    saveInput,
    openAsSource: openElsewhere,
    openAsLink: openElsewhere,
  };
  const { remedy } = problem;
  Object.assign(element("problem-action"), {
    hidden: !remedy,
    textContent: remedy && t[remedy],
    onclick: remedy && (() => remedies[remedy](page)),
  });
  // In a frame, this would scroll the page around it.
  if (!isTyping && !isEmbedded) panel.scrollIntoView({ block: "nearest" });
}

/** @param {{ before: string, after: string }} excerpt */
function markedLine({ before, after }) {
  const word = firstWord(after);
  return make("pre", {}, before, make("mark", {}, word || " "), after.slice(word.length));
}

/** @param {State} state */
function drawWarnings({ attention, input, preferences: { t } }) {
  // Warnings point at lines of the text, so those of an earlier text are left out.
  const warnings = input.error ? [] : input.shown.cases.warnings(input.shown.index);
  const lines = warnings
    .filter(({ cause }) => !attention.isPredicting || cause.kind !== "answerDiffers")
    .map(({ sentence }) => make("p", {}, `⚠ ${sentence[t.language]}`));
  element("warnings").replaceChildren(...lines);
}

/** @param {State} state */
function drawToast({ attention, notices, preferences: { t } }) {
  const [toast, remark] = [element("toast"), notices.toast];
  if (toast.contains(document.activeElement)) restingPlace(attention.view).focus();
  toast.replaceChildren(remark?.say(t) ?? "");
  if (!remark?.undo) return;
  const onclick = () => notices.acceptUndo();
  toast.append(make("button", { type: "button", onclick }, t.undo));
}
