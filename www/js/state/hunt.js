// "Find my bug": what the user's program printed. Each output remembers the grid that it is about,
// so a new input neither erases it nor has it judged against the wrong grid.

import { checkLength } from "../../pkg/sand_tornado.js";
import { Owner } from "./changes.js";
import { identify } from "./source.js";

/** @import { Overrides } from "../../pkg/hunt.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */
/** @import { About } from "./source.js" */
/** @typedef {{ text: string, overrides: Overrides, about: About }} Dump */
/** @typedef {{ typed: string, about: About }} Answer */
/** @typedef {"dump" | "answers"} Way */

/** Confirming a mistake takes two to four. */
const MAX_ANSWERS = 12;

/** @type {(typed: string) => number | null} */
export const parseAnswer = (typed) =>
  /^-?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(typed) ? Number(typed.replaceAll(",", "")) : null;

/** @extends {Owner<Hunt>} */
export class Hunt extends Owner {
  /** @type {Dump | null} */
  dump = null;
  /** @type {Answer[]} One for each grid, the latest last. */
  answers = [];
  /** @type {Dump | null} The dump as the user last gave it, which a reopened one is not. */
  given = null;
  /** @type {Way} Whose report shows. The other may be about an earlier version of the program. */
  latest = "dump";

  #input;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   */
  constructor(changes, input) {
    super(changes);
    this.#input = input;
  }

  /** The dump, if it is about the grid on show. */
  get dumpOnShow() {
    return this.dump?.about.fingerprint === this.#input.shown.fingerprint ? this.dump : null;
  }

  get answerOnShow() {
    return (
      this.answers.find(({ about }) => about.fingerprint === this.#input.shown.fingerprint) ?? null
    );
  }

  /** @param {string} text a new output, about the grid on show */
  giveDump(text) {
    checkLength(text.length);
    this.#give(text, {});
  }

  /** @param {string} text the same output, after a keystroke */
  editDump(text) {
    this.#give(text, this.dumpOnShow?.overrides ?? {});
  }

  /** @param {Overrides} overrides */
  override(overrides) {
    const dump = this.dumpOnShow;
    if (dump) this.#give(dump.text, { ...dump.overrides, ...overrides });
  }

  /**
   * @param {string} typed what the program printed
   * @param {string} [input] for this input, and else for the grid on show
   */
  giveAnswer(typed, input) {
    const about = input ? identify({ source: { text: input }, index: 0 }) : this.#claim();
    const others = this.answers.filter((answer) => answer.about.fingerprint !== about.fingerprint);
    const answers = typed ? [...others, { typed, about }].slice(-MAX_ANSWERS) : others;
    this.set({ answers, latest: "answers" });
  }

  /** @param {Answer[]} unwanted */
  forget(unwanted) {
    this.set({ answers: this.answers.filter((answer) => !unwanted.includes(answer)) });
  }

  /** @param {Way} latest */
  turnTo(latest) {
    this.set({ latest });
  }

  /** @param {{ dump: Dump | null, answers: Answer[], latest?: Way }} saved */
  reopen({ dump, answers, latest }) {
    this.set({ dump, answers, latest: latest === "answers" || !dump ? "answers" : "dump" });
  }

  /** @type {(text: string, overrides: Overrides) => void} */
  #give(text, overrides) {
    const dump = /\S/.test(text) ? { text, overrides, about: this.#claim() } : null;
    this.set({ dump, given: dump, latest: "dump" });
  }

  /** Debugging on a visited grid makes it the user's own work. */
  #claim() {
    this.#input.adopt();
    const { source, index, fingerprint } = this.#input.shown;
    return { source, index, fingerprint };
  }
}
