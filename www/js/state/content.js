// What an input is made of: a text, or the size and seed of a generated grid.

import { Cases, replaceCell } from "../../pkg/sand_tornado.js";

/** @import { InputError, Point, Sentence } from "../../pkg/sand_tornado.js" */
/** @typedef {InputError & { sentence: Sentence }} Refusal what the reader throws */
/** @typedef {{ row: number, col: number, amount: number }} Edit */
/**
 * A generated grid stays a recipe, edits included, so that any size of it can be saved.
 * @typedef {{ text: string } | { size: number, seed: number, edits?: Edit[] }} Content
 */
/** @typedef {{ source: Content, index: number }} CaseOf one of the cases of a source */
/** @typedef {CaseOf & { fingerprint: number }} About the grid that a program was given */

/**
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isRefusal = (error) => error instanceof Error && error.name === "InputError";

/**
 * @param {Content} source
 * @returns {source is { size: number, seed: number }}
 */
export const isPlainRecipe = (source) => !("text" in source) && !source.edits?.length;

/**
 * Throws a refusal if the text cannot be read. The caller frees the result.
 * @param {Content} source
 */
export function readContent(source) {
  // Edits go through the reader, which gives their warnings.
  return isPlainRecipe(source)
    ? Cases.random(source.size, source.seed)
    : Cases.read(textOf(source));
}

/** @param {Content} source */
export function textOf(source) {
  if ("text" in source) return source.text;
  return borrow(Cases.random(source.size, source.seed), (cases) => {
    for (const { row, col, amount } of source.edits ?? []) cases.set(0, row, col, amount);
    return cases.text(0);
  });
}

/**
 * The same source with one cell changed. A text keeps its layout and its other cases.
 * @param {CaseOf} of
 * @param {Point} cell
 * @param {number} amount
 * @returns {Content}
 */
export function withCell({ source, index }, { row, col }, amount) {
  if ("text" in source) return { text: replaceCell(source.text, index, row, col, amount) };
  return { ...source, edits: [...(source.edits ?? []), { row, col, amount }] };
}

/** @type {(of: CaseOf) => string} In the judge's format. */
export const gridTextOf = ({ source, index }) =>
  borrow(readContent(source), (cases) => cases.text(index));

/** @type {(of: CaseOf) => About} */
export function identify({ source, index }) {
  try {
    return {
      source,
      index,
      fingerprint: borrow(readContent(source), (cases) => cases.fingerprint(index)),
    };
  } catch (error) {
    // A stricter reader may refuse what an earlier release ran. The output is kept all the same.
    if (isRefusal(error)) return { source, index, fingerprint: Number.NaN };
    throw error;
  }
}

/**
 * The size of each case of a text: none if it cannot be read.
 * @param {string} text
 */
export function sizesIn(text) {
  try {
    return borrow(Cases.read(text), (cases) => [...cases.sizes()]);
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

/** @param {string} text */
export const countCases = (text) => sizesIn(text).length;

/**
 * Uses a wasm object and frees it.
 * @template {{ free: () => void }} Held
 * @template Result
 * @param {Held} held
 * @param {(held: Held) => Result} use
 */
export function borrow(held, use) {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
