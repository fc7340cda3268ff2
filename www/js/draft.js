// Text on its way to becoming the input. A textarea chokes on a megabyte, so of a large text it
// shows only the part around the error, and the rest waits on either side.

import { load } from "./state/input.js";
import { update } from "./state.js";
import { describeRefusal, isRefusal } from "./views/notices.js";

/** @typedef {{ head: string, shown: string, tail: string }} Draft */

export const MAX_SHOWN = 30_000;
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/g;

/**
 * Runs `text`, or keeps it for mending and says what is wrong with it.
 * @param {string} text
 * @param {Draft} [typed] the draft that it came from, if the user is typing
 */
export function offer(text, typed) {
  try {
    load({ text });
    if (typed) update({ draft: typed });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const problem = describeRefusal(error);
    if (error.cause.kind === "textTooLong") return update({ problem });
    const { draft, caret } = excerpt(text, error.line, error.column);
    const keepsTyped = typed && text.length <= MAX_SHOWN;
    update({ draft: keepsTyped ? typed : draft, problem: { ...problem, caret }, tab: "input" });
  }
}

/**
 * @param {string} text
 * @param {number} line from 1
 * @param {number} column from 1, in code points
 */
function excerpt(text, line, column) {
  LINE_END.lastIndex = text.startsWith("\ufeff") ? 1 : 0;
  for (let passed = 1; passed < line; passed++) LINE_END.exec(text);
  const lineStart = LINE_END.lastIndex;
  const lineEnd = LINE_END.exec(text)?.index ?? text.length;
  let at = lineStart;
  for (let passed = 1; passed < column; passed++)
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;

  const isSmall = text.length <= MAX_SHOWN;
  const from = isSmall ? 0 : Math.max(lineStart, at - MAX_SHOWN / 2);
  const to = isSmall ? text.length : Math.min(lineEnd, at + MAX_SHOWN / 2);
  const draft = { head: text.slice(0, from), shown: text.slice(from, to), tail: text.slice(to) };
  // A textarea turns each CRLF into one character.
  return { draft, caret: text.slice(from, at).replaceAll("\r\n", "\n").length };
}
