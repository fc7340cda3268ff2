// The user's source, and what they pasted of its traced copy's output.

import { Owner } from "../../state/changes.js";
import { isTracedCopy, languageOf } from "../../state/recognise.js";

/** @import { Changes } from "../../state/changes.js" */
/** @import { SourceLanguage } from "../../state/recognise.js" */
/** @import { State } from "../../state/state.js" */
/** @typedef {{ text: string, language: SourceLanguage }} Code */
/** @typedef {{ code: Code | null, earlier: Code | null, trace: string }} SavedProgram */

/** Twenty times a long solution, and as much as the editor can lay out at every keystroke. */
const MAX_SOURCE_CHARACTERS = 100_000;
/** A trace is under 60,000, and a console may add some lines of its own. */
const MAX_TRACE_CHARACTERS = 500_000;

/** @extends {Owner<Program>} */
export class Program extends Owner {
  /** @type {Code | null} */
  code = null;
  /** @type {Code | null} What the last paste or removal took the place of. */
  earlier = null;
  /** @type {{ printed: string, of: Code } | null} */
  trace = null;
  /** @type {{ of: Code } | null} The user's latest wish to run it. It is never saved. */
  wish = null;

  #state;

  /**
   * @param {Changes} changes
   * @param {Pick<State, "attention" | "hunt" | "notices" | "playback">} state
   */
  constructor(changes, state) {
    super(changes);
    this.#state = state;
  }

  /** Whether it is what the user is working on, though they may just have removed it. */
  get isInHand() {
    const { attention, hunt } = this.#state;
    return attention.tab === "bug" && hunt.latest === "program";
  }

  /** Whether it stands where the user's grid usually does. */
  get isOnStage() {
    return this.code !== null && this.isInHand;
  }

  /** @type {SavedProgram} */
  get saved() {
    const { code, earlier, trace } = this;
    return { code, earlier, trace: trace?.of === code ? trace.printed : "" };
  }

  /** @param {string} pasted a whole source, to be run */
  give(pasted) {
    const { notices } = this.#state;
    const [text, language] = [pasted.replace(/\r\n?/g, "\n"), languageOf(pasted)];
    if (!language) return notices.report({ say: (t) => t.notSource });
    if (isTracedCopy(text)) return notices.report({ say: (t) => t.isTracedCopy });
    if (!this.#fits(text)) return;
    if (text !== this.code?.text) this.#replace({ text, language });
    this.run();
  }

  /** @param {string} text the same source, after a keystroke */
  edit(text) {
    if (this.code && this.#fits(text))
      this.set({ code: { text, language: languageOf(text) ?? this.code.language } });
  }

  run() {
    if (this.code) this.set({ wish: { of: this.code } });
    this.show();
  }

  /** @param {string} printed */
  giveTrace(printed) {
    if (!this.code) return this.#state.notices.report({ say: (t) => t.traceWithoutSource });
    this.set({ trace: { printed: printed.slice(-MAX_TRACE_CHARACTERS), of: this.code } });
    this.show();
  }

  show() {
    const { attention, hunt, notices, playback } = this.#state;
    notices.dismiss();
    playback.pause();
    hunt.turnTo("program");
    attention.openTab("bug");
  }

  remove() {
    this.#replace(null);
  }

  restore() {
    if (this.earlier) this.set({ code: this.earlier, earlier: this.code });
    this.show();
  }

  /** @param {SavedProgram} saved */
  reopen({ code, earlier, trace }) {
    this.set({ code, earlier, trace: code && trace ? { printed: trace, of: code } : null });
  }

  /** @param {SavedProgram} other from another tab, whose source must not be lost */
  shelve({ code }) {
    if (!code || code.text === this.code?.text) return;
    this.set(this.code ? { earlier: code } : { code });
  }

  /** @param {Code | null} code */
  #replace(code) {
    this.set({ code, earlier: this.code ?? this.earlier });
  }

  /** @param {string} text */
  #fits(text) {
    const fits = text.length <= MAX_SOURCE_CHARACTERS;
    if (!fits) this.#state.notices.report({ say: (t) => t.sourceTooLong(MAX_SOURCE_CHARACTERS) });
    return fits;
  }
}
