// The user's sources, and which one is on show. Code always shows one, if only a blank page.

import { Owner } from "../../state/changes.js";
import { Documents, newId, timestamp } from "../../state/documents.js";
import { isTracedCopy, languageOf, languageOfFile } from "../../state/recognise.js";

/** @import { Changes } from "../../state/changes.js" */
/** @import { SourceLanguage } from "../../state/recognise.js" */
/** @import { NamedText } from "../../views/files.js" */
/**
 * @typedef {object} Source
 * @property {string} id
 * @property {string} name its file's, if it came from one
 * @property {number} number tells it from others of the same name, as a class has many Main.java
 * @property {string} text
 * @property {SourceLanguage} language
 * @property {boolean} isLanguageChosen by its file's name or by the user, and not by its looks
 * @property {string} trace what the user pasted of its traced copy's output
 * @property {unknown} [undo] the editor's history, as the editor writes it down
 * @property {number} madeAt
 */

/** This is twenty times the length of a long solution. */
export const MAX_SOURCE_CHARACTERS = 100_000;
/** A trace is under 60,000, and a console may add some lines of its own. */
const MAX_TRACE_CHARACTERS = 500_000;

/** @type {(id?: string) => Source} */
export const blankSource = (id = newId()) => ({
  id,
  name: "",
  number: 1,
  text: "",
  language: "python",
  isLanguageChosen: false,
  trace: "",
  madeAt: 0,
});

/** @type {(text: string) => "tooLong" | "isTracedCopy" | "isNotText" | undefined} */
export function whyNotSource(text) {
  if (text.includes("\0")) return "isNotText";
  if (isTracedCopy(text)) return "isTracedCopy";
  return text.length > MAX_SOURCE_CHARACTERS ? "tooLong" : undefined;
}

/** @extends {Owner<Sources>} */
export class Sources extends Owner {
  /** @type {Readonly<Documents<Source>>} */
  list;
  /** @type {string | undefined} */
  shownId = undefined;
  /** It joins the list once anything is put in it or beside it. */
  blank = blankSource();

  /** @param {Changes} changes */
  constructor(changes) {
    super(changes);
    this.list = new Documents(changes, (/** @type {Source} */ { madeAt }) => madeAt);
  }

  get shown() {
    return this.list.get(this.shownId) ?? this.blank;
  }

  get hasCode() {
    return /\S/.test(this.shown.text);
  }

  /** @param {string | undefined} id */
  show(id) {
    this.set({ shownId: id });
  }

  /**
   * Each becomes a new source, and the first is shown. A single one fills an empty page, so that
   * it stays with the answer or the output that was given there.
   * @param {NamedText[]} texts
   * @returns {Source[]}
   */
  add(texts) {
    const fillsPage = texts.length === 1 && !this.hasCode && !this.shown.undo;
    const added = texts.map(({ name, text }) =>
      this.#enter({
        ...blankSource(fillsPage ? this.claim() : undefined),
        name,
        text: text.replace(/\r\n?/g, "\n"),
        language: languageOfFile(name) ?? languageOf(text) ?? "python",
        isLanguageChosen: languageOfFile(name) !== undefined,
      }),
    );
    if (added.length) this.show(added[0].id);
    return added;
  }

  /**
   * @param {string} text
   * @param {unknown} undo
   * @param {boolean} isReplaced whether nothing is left of the text before
   */
  edit(text, undo, isReplaced = false) {
    const { language, isLanguageChosen } = this.shown;
    const seen = isReplaced || !isLanguageChosen ? languageOf(text) : undefined;
    const isAnother = seen !== undefined && seen !== language;
    this.#change({ text, undo, ...(isAnother && { language: seen, isLanguageChosen: false }) });
  }

  /** @param {SourceLanguage} language */
  chooseLanguage(language) {
    this.#change({ language, isLanguageChosen: true });
  }

  /** @param {string} printed */
  giveTrace(printed) {
    this.#change({ trace: printed.slice(-MAX_TRACE_CHARACTERS) });
  }

  /** @returns {string} the id of the source on show, which is now in the list */
  claim() {
    if (this.shown === this.blank) {
      this.#enter(this.blank);
      this.set({ shownId: this.blank.id, blank: blankSource() });
    }
    return this.shown.id;
  }

  /** @param {Source} source is given the next number among its namesakes */
  numberFor({ id, name }) {
    const namesakes = this.list.all.filter((other) => other.name === name && other.id !== id);
    return Math.max(0, ...namesakes.map(({ number }) => number)) + 1;
  }

  /** @param {Source} source */
  #enter(source) {
    const entered = { ...source, number: this.numberFor(source), madeAt: timestamp() };
    this.list.put(entered);
    return entered;
  }

  /** @param {Partial<Source>} fields */
  #change(fields) {
    this.claim();
    this.list.put({ ...this.shown, ...fields });
  }
}
