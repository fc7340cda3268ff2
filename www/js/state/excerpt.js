// Parts of a text that a textarea can hold. A megabyte in one freezes the page for a second.

/** @typedef {{ from: number, to: number }} Excerpt offsets into the text */

/** The longest text that a box shows whole. */
export const MAX_SHOWN = 30_000;
/** This about fills the box, and holds one row at N=499. */
const EXCERPT_LENGTH = 3_000;
/** These are the line endings that the input reader knows. */
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/g;

/**
 * Where each line starts and ends, from `from` on.
 * @param {string} text
 * @returns {Generator<Excerpt>}
 */
function* lines(text, from = 0) {
  const pattern = new RegExp(LINE_END);
  pattern.lastIndex = from;
  let start = from;
  for (let end = pattern.exec(text); end; end = pattern.exec(text)) {
    yield { from: start, to: end.index };
    start = pattern.lastIndex;
  }
  yield { from: start, to: text.length };
}

/** @type {(text: string, offset: number) => number} The line that an offset is on, counted from 1. */
export function lineAt(text, offset) {
  let count = 0;
  for (const line of lines(text)) {
    if (line.from > offset) break;
    count++;
  }
  return count;
}

/** @type {(text: string, line: number) => number} Where a line starts. Any line past the end counts as the last. */
export function startOfLine(text, line) {
  let [start, count] = [0, 0];
  for (const { from } of lines(text)) {
    start = from;
    if (++count >= line) break;
  }
  return start;
}

/** @type {(text: string, place: { line: number, column: number }) => number} */
export function offsetOf(text, { line, column }) {
  let offset = startOfLine(text, line);
  // Columns count code points.
  for (let passed = 1; passed < column; passed++)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}

/**
 * A boxful of whole lines, but at least one line, or as much of it as the box can hold.
 * @type {(text: string, from: number) => Excerpt}
 */
export function excerptFrom(text, from) {
  let to = from;
  for (const line of lines(text, from)) {
    if (line.from > from && line.to - from > EXCERPT_LENGTH) break;
    to = line.to;
  }
  return { from, to: Math.min(to, from + MAX_SHOWN) };
}

/** @type {(text: string, offset: number) => Excerpt} The excerpt that starts with the line of `offset`. */
export function excerptAt(text, offset) {
  const start = startOfLine(text, lineAt(text, offset));
  return excerptFrom(text, Math.max(start, offset - MAX_SHOWN / 2));
}

/** @type {(text: string, excerpt: Excerpt) => Excerpt} */
export function excerptAfter(text, { to }) {
  const [restOfLine, nextLine] = lines(text, to);
  return excerptFrom(text, restOfLine.to === to && nextLine ? nextLine.from : to);
}

/** @type {(text: string, excerpt: Excerpt) => Excerpt} */
export function excerptBefore(text, { from }) {
  const starts = [];
  for (const line of lines(text)) {
    if (line.from >= from) break;
    starts.push(line.from);
  }
  const start = starts.find((start) => from - start <= EXCERPT_LENGTH) ?? starts.at(-1) ?? 0;
  // One character is left for the line's end.
  return excerptFrom(text, Math.max(start, from - MAX_SHOWN - 1));
}
