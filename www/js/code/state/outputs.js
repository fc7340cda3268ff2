// "Find my bug": what the user's program printed. Each output remembers the grid that it is about,
// so a new input neither erases it nor has it judged against the wrong grid.

import { checkLength } from "../../../pkg/sand_tornado.js";
import { Owner } from "../../state/changes.js";
import { identify } from "../../state/content.js";

/** @import { Overrides } from "../../../pkg/hunt.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { Input } from "../../state/input.js" */
/** @import { About } from "../../state/content.js" */
/** @typedef {{ text: string, overrides: Overrides, about: About }} Dump */
/** @typedef {{ typed: string, about: About }} Answer */
/** @typedef {"program" | "dump" | "answers"} Way */

/** Confirming a mistake takes two to four. */
const MAX_ANSWERS = 12;
/** Each may be megabytes long. */
const MAX_DUMPS = 4;

/** @type {(typed: string) => number | null} */
export const parseAnswer = (typed) =>
  /^-?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(typed) ? Number(typed.replaceAll(",", "")) : null;

/** @extends {Owner<Hunt>} */
export class Hunt extends Owner {
  /** @type {Dump[]} One for each grid, the latest last. */
  dumps = [];
  /** @type {Answer[]} One for each grid, the latest last. */
  answers = [];
  /** @type {Dump | null} The dump as the user last gave it, which a reopened one is not. */
  given = null;
  /** @type {Way} Whose report shows. The others may be about an earlier version of the program. */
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
    return (
      this.dumps.find(({ about }) => about.fingerprint === this.#input.shown.fingerprint) ?? null
    );
  }

  /** What the box holds: the dump of the grid on show, or else the latest. */
  get dump() {
    return this.dumpOnShow ?? this.dumps.at(-1) ?? null;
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

  /** @param {{ dumps: Dump[], answers: Answer[], latest?: Way }} saved */
  reopen({ dumps, answers, latest }) {
    const otherwise = dumps.length ? "dump" : "answers";
    this.set({
      dumps,
      answers,
      latest: latest === "program" || latest === "answers" ? latest : otherwise,
    });
  }

  /** @param {Dump[]} others from another tab, kept for grids that have none here */
  shelve(others) {
    const isNew = (/** @type {Dump} */ { about }) =>
      this.dumps.every((dump) => dump.about.fingerprint !== about.fingerprint);
    if (others.some(isNew))
      this.set({ dumps: [...others.filter(isNew), ...this.dumps].slice(-MAX_DUMPS) });
  }

  /** @type {(text: string, overrides: Overrides) => void} */
  #give(text, overrides) {
    const dump = /\S/.test(text) ? { text, overrides, about: this.#claim() } : null;
    const replaced = dump ? this.dumpOnShow : this.dump;
    const others = this.dumps.filter((other) => other !== replaced);
    this.set({
      dumps: dump ? [...others, dump].slice(-MAX_DUMPS) : others,
      given: dump,
      latest: "dump",
    });
  }

  /** Debugging on a visited grid makes it the user's own work. */
  #claim() {
    this.#input.adopt();
    const { source, index, fingerprint } = this.#input.shown;
    return { source, index, fingerprint };
  }
}
