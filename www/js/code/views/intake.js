// What Code does with a text that Watch hands over.

import { parseWhole } from "../../state/cell-edit.js";
import { dialog, element } from "../../views/dom.js";
import { takeGrids } from "../../views/intake.js";
import { findSourceOfTrace } from "../jobs/tracing.js";
import { MAX_SOURCE_CHARACTERS, whyNotSource } from "../state/sources.js";
import { words } from "../words.js";
import { classFold } from "./class.js";
import { unfold } from "./folds.js";

/** @import { NamedText } from "../../views/files.js" */
/** @import { Code } from "../main.js" */

/** This much of a paste is enough to know it by. */
const PREVIEW = { lines: 6, characters: 400 };

/** @type {(code: Code, texts: NamedText[]) => void} */
export function takeSources(code, texts) {
  const { checking, notices, sources } = code;
  const refused = texts.filter(({ text }) => whyNotSource(text));
  const added = sources.add(texts.filter((text) => !refused.includes(text)));
  checking.checkSoon(added);
  if (added.length > 1) classFold().open = true;
  notices.dismiss();
  notices.withdrawUndo();
  notices.reportAlso(
    refused.map(({ name, text }) => () => {
      const t = words(code);
      const reason = whyNotSource(text) ?? "tooLong";
      const cause = reason === "tooLong" ? t.tooLong(MAX_SOURCE_CHARACTERS) : t[reason];
      return name ? `${name}: ${cause}` : cause;
    }),
  );
  if (added.length) showVerdict(code);
}

/** @type {(code: Code, text: string) => Promise<void>} */
export async function takeTrace(code, text) {
  const { checking, checks, notices, sources } = code;
  const { source, refusal } = await findSourceOfTrace(code, text);
  if (!source) return notices.report({ say: () => refusal ?? words(code).traceWithoutSource });
  notices.dismiss();
  if (checks.current(source)?.phase === "running") checking.stop();
  sources.show(source.id);
  sources.giveTrace(text);
  showVerdict(code);
}

/** @type {(code: Code, text: string) => void} A number alone is the program's answer. */
export function takeOutput(code, text) {
  const isAnswer = parseWhole(text) !== null;
  if (isAnswer) code.answers.give(text.trim());
  else code.outputs.give(text);
  unfold(code, isAnswer ? "answer" : "output");
}

/**
 * Printed boards look just like a grid, so only the user can say which this is.
 * @type {(code: Code, text: string) => void}
 */
export function ask(code, text) {
  const start = text.slice(0, PREVIEW.characters).split("\n").slice(0, PREVIEW.lines).join("\n");
  element("ask-preview").textContent = start.length < text.trimEnd().length ? `${start}\n…` : start;
  const choices = {
    grid: () => takeGrids(code, [{ name: "", text }]),
    output: () => takeOutput(code, text),
    source: () => takeSources(code, [{ name: "", text }]),
  };
  for (const [kind, take] of Object.entries(choices)) {
    element(`ask-${kind}`).onclick = () => {
      dialog("ask-dialog").close();
      code.notices.attempt(take);
    };
  }
  // A dialog gives the focus back to where it was, and the page's body is nowhere.
  if (document.activeElement === document.body) element("code").focus({ preventScroll: true });
  dialog("ask-dialog").showModal();
}

/**
 * On a phone, this also puts away the keyboard, which would cover the verdict.
 * @param {Code} code
 */
export function showVerdict({ changes }) {
  changes.flush();
  element("verdict").focus({ preventScroll: true });
  element("verdict").scrollIntoView({ block: "nearest" });
}
