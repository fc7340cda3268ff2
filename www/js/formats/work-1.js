// Reads saved work of version 1, which kept a grid, a list of cell edits and a draft apart.

import { identify, lengthOf, withCell } from "../state/content.js";
import { begin, push } from "../state/history.js";

/** @import { Content } from "../state/content.js" */
/** @import { Version } from "../state/grid.js" */
/** @import { Stored } from "./storage.js" */
/** @import { Work } from "./work-2.js" */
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
export function readWork1(stored) {
  const record = /** @type {Record1} */ (stored);
  const { source: content, index = 0, edits = [], step = 0, draft, dump, myAnswer, tab } = record;
  const isReadable = identify({ content, index: 0 }).size > 0;

  let history = begin(/** @type {Version} */ ({ content, index, step }));
  const add = (/** @type {Version} */ version) => {
    history = push(history, version, (entry) => lengthOf(entry.content));
  };
  // Each edit becomes a version, so it can still be undone.
  for (const edit of isReadable ? edits : []) {
    const edited = withCell({ ...history.present, index: edit.index }, edit, edit.after);
    add({ content: edited, index, step });
  }
  const about = { content: history.present.content, index };
  const text = draft && draft.head + draft.shown + draft.tail;
  if (typeof text === "string" && !("text" in content && content.text === text))
    add({ content: { text }, index, step, lastRead: about });

  return {
    history,
    dumps: dump ? [{ text: String(dump), overrides: {}, about }] : [],
    answers: myAnswer ? [{ typed: String(myAnswer), about }] : [],
    tab,
    hash: record.hash || undefined,
    changedAt: 0,
  };
}
