// Errors, warnings and passing remarks. They are kept as functions of the language, so that they
// follow it when it changes.

import { state, update, view } from "../state.js";
import { element, field, make } from "./dom.js";

/** @import { InputError } from "../../pkg/sand_tornado.js" */
/** @import { Messages } from "../../locales/en.js" */
/** @typedef {(t: Messages) => string} Wording */
/**
 * @typedef {object} Problem
 * @property {Wording} say
 * @property {{ before: string, after: string }} [excerpt] the offending line, cut at the fault
 * @property {number} [caret] where the fault is in the input box
 * @property {{ say: Wording, run: () => unknown }} [action]
 * @property {"dump"} [about]
 */

/**
 * @param {unknown} error
 * @returns {error is InputError}
 */
export const isRefusal = (error) => error instanceof Error && error.name === "InputError";

/**
 * Looks up the wording for one variant of a tagged union from Rust.
 * @param {Record<string, string | ((data: never) => string)>} table
 * @param {{ kind: string }} cause
 */
function word(table, cause) {
  const entry = table[cause.kind];
  return typeof entry === "string" ? entry : entry(/** @type {never} */ (cause));
}

/** @type {(error: InputError) => Problem} */
export const describeRefusal = ({ cause, line, column, before, after }) => ({
  say: (t) => (before || after || line > 1 ? t.at(line, column) : "") + word(t.errors, cause),
  excerpt: before || after ? { before, after } : undefined,
});

/**
 * Runs something that may fail, and shows the failure.
 * @param {() => unknown} task
 */
export async function attempt(task) {
  try {
    await task();
  } catch (error) {
    update({
      problem: isRefusal(error) ? describeRefusal(error) : { say: (t) => t.failed(String(error)) },
    });
  }
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    update({ toast: (t) => t.copied });
  } catch {
    update({ problem: { say: (t) => t.cannotCopy } });
  }
}

export function mountNotices() {
  element("problem-close").onclick = () => update({ problem: null });
  view(() => [state.problem, state.t], drawProblem);
  view(() => [state.work, state.t], drawWarnings);

  let timer = 0;
  view(
    () => [state.toast],
    () => {
      element("toast").textContent = state.toast?.(state.t) ?? "";
      clearTimeout(timer);
      if (state.toast) timer = setTimeout(() => update({ toast: null }), 4_000);
    },
  );
}

function drawProblem() {
  const { problem, t } = state;
  element("problem").hidden = !problem;
  element("problem-text").replaceChildren(problem?.say(t) ?? "");
  if (!problem) return;
  if (problem.excerpt) {
    const { before, after } = problem.excerpt;
    const token = after.match(/^[^\s,;]+|^./u)?.[0] ?? "";
    const line = make("pre", {}, before, make("mark", {}, token || " "), after.slice(token.length));
    element("problem-text").append(line);
  }
  const { caret } = problem;
  const mend = { say: () => t.mend, run: () => putCaret(caret ?? 0) };
  const action = caret === undefined ? problem.action : mend;
  Object.assign(element("problem-action"), {
    hidden: !action,
    textContent: action?.say(t),
    onclick: action?.run,
  });
  if (!document.activeElement?.matches("textarea"))
    element("problem").scrollIntoView({ block: "nearest" });
}

/** @param {number} caret */
function putCaret(caret) {
  update({ tab: "input" });
  queueMicrotask(() => {
    field("input").setSelectionRange(caret, caret);
    field("input").focus();
  });
}

function drawWarnings() {
  const { work, t } = state;
  const isEdited = work.edits.some((edit) => edit.index === work.index);
  // Warnings speak of the text, which an edit leaves behind.
  const warnings = isEdited ? [] : work.cases.warnings(work.index);
  const lines = warnings.map(
    ({ cause, line, column }) => `⚠ ${t.at(line, column)}${word(t.warnings, cause)}`,
  );
  element("warnings").replaceChildren(...lines.map((line) => make("p", {}, line)));
}
