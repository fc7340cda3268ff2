// Opens saved work of version 1, which kept a source, a list of cell edits and a draft apart.

import { countCases, identify, withCell } from "../state/content.js";
import { begin, push } from "../state/history.js";

/** @import { Content } from "../state/content.js" */
/** @import { Work } from "./work-2.js" */
/** @import { Stored } from "./storage.js" */
/**
 * @typedef {object} Record1
 * @property {Content} source
 * @property {number} [index]
 * @property {{ index: number, row: number, col: number, after: number }[]} [edits]
 * @property {number} [step]
 * @property {{ head: string, shown: string, tail: string } | null} [draft]
 * @property {string} [dump]
 * @property {string} [myAnswer]
 * @property {string} tab
 * @property {string} [hash]
 */

/** @type {(stored: Stored) => Work} */
export function migrateFrom1(stored) {
  const record = /** @type {Record1} */ (stored);
  const { source, index = 0, edits = [], step = 0, draft, dump, myAnswer, tab } = record;
  const isReadable = !("text" in source) || countCases(source.text) > 0;

  // Each edit becomes a version, so it can still be undone.
  let history = begin({ source, index, step });
  for (const edit of isReadable ? edits : []) {
    const edited = withCell({ ...history.present, index: edit.index }, edit, edit.after);
    history = push(history, { source: edited, index, step });
  }
  const running = { source: history.present.source, index };
  const text = draft && draft.head + draft.shown + draft.tail;
  if (typeof text === "string" && !("text" in source && source.text === text))
    history = push(history, { source: { text }, index, step, lastRead: running });

  const hash = record.hash || undefined;
  return {
    history: { ...history, present: { ...history.present, hash } },
    dumps: dump ? [{ text: String(dump), overrides: {}, about: identify(running) }] : [],
    answers: myAnswer ? [{ typed: String(myAnswer), about: identify(running) }] : [],
    tab,
    changedAt: 0,
  };
}
