// "Find my bug": what the user's program printed. Each output remembers the grid that it is about,
// so a new input neither erases it nor has it judged against the wrong grid.

import { Owner } from "./changes.js";

/** @import { Cadence } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */
/** @import { CaseOf } from "./source.js" */
/** @typedef {CaseOf & { fingerprint: number }} About */
/** @typedef {{ cadence?: Cadence, initial?: boolean, padding?: number }} Overrides */
/** @typedef {{ text: string, overrides: Overrides, about: About }} Dump */
/** @typedef {{ typed: string, about: About }} Answer */

/** @extends {Owner<Hunt>} */
export class Hunt extends Owner {
  /** @type {Dump | null} */
  dump = null;
  /** @type {Answer[]} One for each grid, the latest last. */
  answers = [];
  /** @type {Dump | null} The dump as the user last gave it, which a reopened one is not. */
  given = null;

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
    return this.dump && this.#isOnShow(this.dump) ? this.dump : null;
  }

  get answerOnShow() {
    return this.answers.find((answer) => this.#isOnShow(answer)) ?? null;
  }

  /** @param {string} text a new output, about the grid on show */
  giveDump(text) {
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

  /** @param {string} typed what the program printed for the grid on show */
  giveAnswer(typed) {
    const others = this.answers.filter((answer) => !this.#isOnShow(answer));
    this.set({ answers: typed ? [...others, { typed, about: this.#claim() }] : others });
  }

  /** @param {{ dump: Dump | null, answers: Answer[] }} saved */
  reopen({ dump, answers }) {
    this.set({ dump, answers });
  }

  /** @type {(text: string, overrides: Overrides) => void} */
  #give(text, overrides) {
    const dump = text ? { text, overrides, about: this.#claim() } : null;
    this.set({ dump, given: dump });
  }

  /** @param {{ about: About }} output */
  #isOnShow({ about }) {
    return about.fingerprint === this.#input.shown.fingerprint;
  }

  /** Debugging on a visited grid makes it the user's own work. */
  #claim() {
    this.#input.adopt();
    const { source, index, fingerprint } = this.#input.shown;
    return { source, index, fingerprint };
  }
}
