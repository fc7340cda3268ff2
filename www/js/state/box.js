// The input box: which part of the input it shows. Only the user moves that part, so a keystroke
// always lands where they were looking.

import { Owner } from "./changes.js";
import { textOf } from "./content.js";
import {
  excerptAfter,
  excerptAt,
  excerptBefore,
  excerptFrom,
  MAX_SHOWN,
  offsetOf,
  startOfLine,
} from "./excerpt.js";
import { areAllRowsOf, isNewInput } from "./pasting.js";

/** @import { Changes } from "./changes.js" */
/** @import { Excerpt } from "./excerpt.js" */
/** @import { Input } from "./input.js" */
/** @import { Content } from "./content.js" */

/** The largest generated grid whose text surely fits the box. */
const MAX_SHOWN_SIZE = 61;

/** @type {(text: string) => string} A textarea holds no carriage returns. */
const asInTextarea = (text) => text.replace(/\r\n?/g, "\n");

/** @extends {Owner<Box>} */
export class Box extends Owner {
  /** @type {Excerpt | null} Null while a large input stays out of the box. */
  excerpt = null;

  #input;
  #isLarge = false;
  #cutOut = "";
  /** @type {{ source: Content, text: string } | undefined} */
  #written;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   */
  constructor(changes, input) {
    super(changes);
    this.#input = input;
    this.reset();
  }

  /** The whole input as text. */
  get text() {
    const { source } = this.#input;
    if (this.#written?.source !== source) this.#written = { source, text: textOf(source) };
    return this.#written.text;
  }

  /** What the textarea holds. */
  get value() {
    return this.excerpt ? asInTextarea(this.text.slice(this.excerpt.from, this.excerpt.to)) : "";
  }

  get isWhole() {
    return this.excerpt?.from === 0 && this.excerpt.to === this.text.length;
  }

  /** For a new input: all of a small one, and of a large one only an error. */
  reset() {
    const { source, error } = this.#input;
    const isSmall =
      "text" in source ? source.text.length <= MAX_SHOWN : source.size <= MAX_SHOWN_SIZE;
    this.#isLarge = !isSmall;
    if (isSmall) this.set({ excerpt: { from: 0, to: this.text.length } });
    else this.set({ excerpt: error && excerptAt(this.text, offsetOf(this.text, error)) });
  }

  /** After an undo or a cell edit, the lines of a large text that were open stay open. */
  keepPlace() {
    const place = this.#isLarge ? this.excerpt?.from : undefined;
    this.reset();
    if (this.#isLarge && place !== undefined)
      this.set({ excerpt: excerptAt(this.text, Math.min(place, this.text.length)) });
  }

  /** @param {string} text what was just cut from the box, to be moved within it */
  cut(text) {
    this.#cutOut = text;
  }

  /** @param {string} value what the textarea holds after a keystroke */
  type(value) {
    const from = this.excerpt?.from ?? 0;
    this.#input.type(this.#textWith(value));
    this.set({ excerpt: { from, to: from + value.length } });
  }

  /**
   * Whether a paste edits the text, as typing would, or is a new input.
   * @param {string} pasted
   * @param {Excerpt} selection in the textarea
   */
  takesAsEdit(pasted, { from, to }) {
    const { value } = this;
    const replacesAll = !this.excerpt || (this.isWhole && to - from === value.length);
    if (replacesAll || pasted.length > MAX_SHOWN) return false;
    const sizeTyped = value.slice(0, from).match(/(?:^|\n) *(\d+) *\n$/)?.[1];
    if (asInTextarea(pasted) === this.#cutOut || areAllRowsOf(pasted, Number(sizeTyped)))
      return true;
    const after = this.#textWith(value.slice(0, from) + pasted + value.slice(to));
    return !isNewInput({ pasted, before: this.text, after });
  }

  /** @param {number} line from 1 */
  showLine(line) {
    this.set({ excerpt: excerptFrom(this.text, startOfLine(this.text, line)) });
  }

  showNext() {
    const { excerpt, text } = this;
    if (!excerpt) this.showLine(1);
    else if (excerpt.to < text.length) this.set({ excerpt: excerptAfter(text, excerpt) });
  }

  showPrevious() {
    if (this.excerpt?.from) this.set({ excerpt: excerptBefore(this.text, this.excerpt) });
  }

  /** @returns {number} where in the textarea the error then stands */
  showError() {
    const { text } = this;
    const offset = this.#input.error ? offsetOf(text, this.#input.error) : 0;
    const excerpt = this.excerpt && this.isWhole ? this.excerpt : excerptAt(text, offset);
    this.set({ excerpt });
    return asInTextarea(text.slice(excerpt.from, offset)).length;
  }

  /** @param {string} value */
  #textWith(value) {
    const { excerpt } = this;
    return excerpt ? this.text.slice(0, excerpt.from) + value + this.text.slice(excerpt.to) : value;
  }
}
