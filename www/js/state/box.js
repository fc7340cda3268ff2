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
  /** @type {Excerpt | null} Null while the box is empty, for an example or a large grid. */
  excerpt = null;

  #input;
  #isLarge = false;
  /** @type {{ content: Content, text: string } | undefined} */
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
    const { content } = this.#input;
    if (this.#written?.content !== content) this.#written = { content, text: textOf(content) };
    return this.#written.text;
  }

  /** What the textarea holds. */
  get value() {
    return this.excerpt ? asInTextarea(this.text.slice(this.excerpt.from, this.excerpt.to)) : "";
  }

  get isWhole() {
    return this.excerpt?.from === 0 && this.excerpt.to === this.text.length;
  }

  /** For a new grid. The box is empty beside an example, so a first paste is the whole input. */
  reset() {
    if (this.#input.grid.lender === "example") this.set({ excerpt: null });
    else this.#fill();
  }

  /** Opens the text of an example, or the start of a large one. */
  reveal() {
    this.#fill();
    if (!this.excerpt) this.showLine(1);
  }

  /** Puts all of a small text into the box. Of a large one it shows only the place of an error. */
  #fill() {
    const { content, error } = this.#input;
    const isSmall =
      "text" in content ? content.text.length <= MAX_SHOWN : content.size <= MAX_SHOWN_SIZE;
    this.#isLarge = !isSmall;
    if (isSmall) this.set({ excerpt: { from: 0, to: this.text.length } });
    else this.set({ excerpt: error && excerptAt(this.text, offsetOf(this.text, error)) });
  }

  /** After an undo or a cell edit, the lines of a large text that were open stay open. */
  keepPlace() {
    const place = this.#isLarge ? this.excerpt?.from : undefined;
    this.reset();
    if (this.#isLarge && !this.#input.grid.lender && place !== undefined)
      this.set({ excerpt: excerptAt(this.text, Math.min(place, this.text.length)) });
  }

  /** @param {string} value what the textarea holds after a keystroke */
  type(value) {
    const from = this.excerpt?.from ?? 0;
    if (this.excerpt) this.#input.type(this.#textWith(value));
    else this.#input.startTyping(value);
    this.set({ excerpt: { from, to: from + value.length } });
  }

  /**
   * A paste takes the place of the selection, and is one step of undo.
   * @param {string} pasted
   * @param {Excerpt} selection in the textarea
   */
  paste(pasted, { from, to }) {
    const [{ value }, start] = [this, this.excerpt?.from ?? 0];
    const leavesNothing = !this.excerpt || (this.isWhole && to - from === value.length);
    if (leavesNothing) return this.#input.add({ text: pasted });
    const edited = value.slice(0, from) + asInTextarea(pasted) + value.slice(to);
    this.#input.pauseTyping();
    this.type(edited);
    this.#input.pauseTyping();
    if (edited.length <= MAX_SHOWN) return;
    this.#isLarge = true;
    this.set({ excerpt: excerptAt(this.text, start + from) });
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
