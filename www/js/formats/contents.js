// The table of contents in a saved record. Versions of an input mostly differ by a few characters,
// so each text is written as a change to the one before it.

/** @import { Content } from "../state/content.js" */
/**
 * The first `head` and the last `tail` characters of the text before, around `middle`.
 * @typedef {{ head: number, middle: string, tail: number }} Patch
 */
/** @typedef {Patch | Exclude<Content, { text: string }>} Entry */

/** Comparing slices is far quicker than comparing characters one by one. */
const STRIDES = [4_096, 1];

export class ContentTable {
  /** @type {Entry[]} */
  entries = [];
  /** How many characters the entries hold. */
  characters = 0;

  /** @type {Map<Content, number>} */
  #numbers = new Map();
  #lastText = "";

  /**
   * @param {Content} content
   * @returns {number} its place in the table
   */
  add(content) {
    const known = this.#numbers.get(content);
    if (known !== undefined) return known;
    this.#numbers.set(content, this.entries.length);
    if (!("text" in content)) return this.entries.push(content) - 1;
    const patch = patchBetween(this.#lastText, content.text);
    this.#lastText = content.text;
    this.characters += patch.middle.length;
    return this.entries.push(patch) - 1;
  }
}

/** @type {(entries: Entry[]) => Content[]} */
export function unpackContents(entries) {
  let text = "";
  return entries.map((entry) => {
    if (!("middle" in entry)) return entry;
    text = text.slice(0, entry.head) + entry.middle + text.slice(text.length - entry.tail);
    return { text };
  });
}

/** @type {(old: string, text: string) => Patch} */
function patchBetween(old, text) {
  const shorter = Math.min(old.length, text.length);
  const head = sharedLength(shorter, (from, to) => old.slice(from, to) === text.slice(from, to));
  /** @type {(whole: string, from: number, to: number) => string} */
  const fromEnd = (whole, from, to) => whole.slice(whole.length - to, whole.length - from);
  const tail = sharedLength(
    shorter - head,
    (from, to) => fromEnd(old, from, to) === fromEnd(text, from, to),
  );
  return { head, middle: text.slice(head, text.length - tail), tail };
}

/** @type {(limit: number, agree: (from: number, to: number) => boolean) => number} */
function sharedLength(limit, agree) {
  let length = 0;
  for (const stride of STRIDES) {
    while (length + stride <= limit && agree(length, length + stride)) length += stride;
  }
  return length;
}
