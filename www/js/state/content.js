// What an input is made of: a text, or the size and seed of a generated grid.

import { Cases, replaceCell } from "../../pkg/sand_tornado.js";

/** @import { InputError, Point, Sentence } from "../../pkg/sand_tornado.js" */
/** @typedef {InputError & { sentence: Sentence }} Refusal what the reader throws */
/** @typedef {{ row: number, col: number, amount: number }} Edit */
/**
 * A generated grid stays a recipe, edits included, so that any size of it can be saved.
 * @typedef {{ text: string } | { size: number, seed: number, edits?: Edit[] }} Content
 */
/** @typedef {{ content: Content, index: number }} CaseOf one of the cases of a content */
/** @typedef {CaseOf & { size: number, fingerprint: number }} About the grid that a program was given */

/**
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isRefusal = (error) => error instanceof Error && error.name === "InputError";

/**
 * @param {Content} content
 * @returns {content is { size: number, seed: number }}
 */
export const isPlainRecipe = (content) => !("text" in content) && !content.edits?.length;

/**
 * Throws a refusal if the text cannot be read. The caller frees the result.
 * @param {Content} content
 */
export function readContent(content) {
  // Edits go through the reader, which gives their warnings.
  return isPlainRecipe(content)
    ? Cases.random(content.size, content.seed)
    : Cases.read(textOf(content));
}

/** @param {Content} content */
export function textOf(content) {
  if ("text" in content) return content.text;
  return borrow(Cases.random(content.size, content.seed), (cases) => {
    for (const { row, col, amount } of content.edits ?? []) cases.set(0, row, col, amount);
    return cases.text(0);
  });
}

/**
 * The same content with one cell changed. A text keeps its layout and its other cases.
 * @param {CaseOf} of
 * @param {Point} cell
 * @param {number} amount
 * @returns {Content}
 */
export function withCell({ content, index }, { row, col }, amount) {
  if ("text" in content) return { text: replaceCell(content.text, index, row, col, amount) };
  return { ...content, edits: [...(content.edits ?? []), { row, col, amount }] };
}

/** @type {(of: CaseOf) => string} One case as text, in the judge's format. */
export const gridTextOf = ({ content, index }) =>
  borrow(readContent(content), (cases) => cases.text(index));

/** @type {(of: CaseOf) => About} */
export function identify({ content, index }) {
  try {
    return borrow(readContent(content), (cases) => {
      const fingerprint = cases.fingerprint(index);
      return { content, index, size: cases.sizes()[index], fingerprint };
    });
  } catch (error) {
    // A stricter reader may refuse what an earlier release ran. The output is kept all the same.
    if (isRefusal(error)) return { content, index, size: 0, fingerprint: Number.NaN };
    throw error;
  }
}

/** @param {Content} content */
export const lengthOf = (content) => ("text" in content ? content.text.length : 0);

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
