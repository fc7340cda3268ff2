// What a paste means: a new input, an edit of the text that is there, or a program's output.

import { parseAnswer } from "../code/state/outputs.js";
import { countCases, sizesIn } from "./content.js";
import { MAX_SHOWN } from "./excerpt.js";

/** A 3×3 with one cell missing. Less than that is not meant as a grid. */
const MIN_GRID_NUMBERS = 8;

/**
 * The numbers in each line or bracketed list, typos included.
 * @param {string} text
 */
const rowsOf = (text) =>
  text
    .split(/[\r\n\]}]|\\n/)
    .map((row) => row.split(/[\s,;|]+/).filter((word) => /\d/.test(word)))
    .filter((row) => row.length > 0);

/**
 * @param {object} paste
 * @param {string} paste.pasted
 * @param {string} paste.before the text as it is
 * @param {string} paste.after the text as it would be, with the paste put in at the caret
 */
export function isNewInput({ pasted, before, after }) {
  const rows = rowsOf(pasted);
  if (rows.flat().length < MIN_GRID_NUMBERS) return false;
  const [had, wouldHave] = [countCases(before), countCases(after)];
  // It mends the text, or takes the place of one case among several.
  const fitsIn = wouldHave > countCases(pasted) && (had === 0 || had === wouldHave);
  return !fitsIn && !areRowsFor(rows, before);
}

/** @type {(pasted: string, size: number) => boolean} */
export function areAllRowsOf(pasted, size) {
  const rows = rowsOf(pasted);
  return rows.length === size && rows.every((row) => row.length === size);
}

/**
 * Whether these are some rows of a grid as wide as the one in `text`.
 * @type {(rows: string[][], text: string) => boolean}
 */
function areRowsFor(rows, text) {
  const width = rows[0].length;
  const [first = [], second = []] = rowsOf(text.slice(0, MAX_SHOWN));
  const widths = [first.length === 1 ? Number(first[0]) : first.length, second.length];
  return rows.length < width && rows.every((row) => row.length === width) && widths.includes(width);
}

/**
 * Whether a paste into a one-line field is too much to be meant for it.
 * @param {string} text
 */
export const spillsOver = (text) =>
  text.length > MAX_SHOWN ||
  /\S\s*\n\s*\S/.test(text) ||
  rowsOf(text).flat().length >= MIN_GRID_NUMBERS;

/**
 * What a text is, when it arrives while "Find my bug" is open. Boards look like inputs, so only a
 * text that gives its sizes, or has another size than the grid on show, counts as one.
 * @type {(text: string, size: number) => "input" | "dump" | "answer"}
 */
export function meaningInHunt(text, size) {
  if (parseAnswer(text.trim()) !== null) return "answer";
  const sizes = sizesIn(text);
  const rows = rowsOf(text.slice(0, MAX_SHOWN));
  const lone = rows.filter((row) => row.length === 1).map(([word]) => Number(word));
  if (sizes.length) {
    const sized = Math.min(sizes.length, lone.filter((number) => sizes.includes(number)).length);
    const givesSizes = sized === sizes.length || Number(rows[0]?.[0]) ** 2 === rows[0]?.length - 1;
    const isBoards =
      sizes.every((other) => other === sizes[0]) && (sizes[0] === size || sizes.length > 2);
    return givesSizes || !isBoards ? "input" : "dump";
  }
  // A grid with a typo: its size, and at most one row too many.
  const claimed = rows[0]?.length === 1 ? Number(rows[0][0]) : 0;
  const lines = text.length > MAX_SHOWN ? text.trim().split("\n").length : rows.length;
  return claimed >= 3 && lines <= claimed + 2 && rows[1]?.length > 1 ? "input" : "dump";
}
