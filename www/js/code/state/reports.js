// What the diagnosis has made of the program's outputs. `jobs/diagnosis.js` fills it in.

import { Owner } from "../../state/changes.js";

/** @import { AnswerReport, Counterexample, Examined, WrongCell } from "../../../pkg/hunt.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { Answer, Dump, Hunt } from "./outputs.js" */
/** @typedef {{ of: Dump, examined: Examined, isNews: boolean }} OnDump */
/** @typedef {{ of: Answer[], usable: Answer[], weighed: AnswerReport }} OnAnswers */

/** @type {WrongCell[]} */
const NO_CELLS = [];

/** @extends {Owner<Report>} */
export class Report extends Owner {
  /** @type {OnDump | null} */
  latestOnDump = null;
  /** @type {OnAnswers | null} */
  latestOnAnswers = null;
  /** @type {Counterexample[]} */
  counterexamples = [];

  #hunt;

  /**
   * @param {Changes} changes
   * @param {Readonly<Hunt>} hunt
   */
  constructor(changes, hunt) {
    super(changes);
    this.#hunt = hunt;
  }

  /** A report shows only while its output and its input do. */
  get onDump() {
    return this.latestOnDump?.of === this.#hunt.dumpOnShow ? this.latestOnDump : null;
  }

  get onAnswers() {
    return this.latestOnAnswers?.of === this.#hunt.answers ? this.latestOnAnswers : null;
  }

  /** @param {number} step */
  wrongCellsAt(step) {
    const examined = this.#hunt.latest === "dump" ? this.onDump?.examined : undefined;
    const board = examined && "report" in examined ? examined.report.board : null;
    return board?.step === step ? board.cells : NO_CELLS;
  }

  /** @param {OnDump} latestOnDump */
  fileOnDump(latestOnDump) {
    this.set({ latestOnDump });
  }

  /** @param {OnAnswers} latestOnAnswers */
  fileOnAnswers(latestOnAnswers) {
    this.set({ latestOnAnswers });
  }

  /** @param {Counterexample[]} counterexamples */
  fileCounterexamples(counterexamples) {
    this.set({ counterexamples });
  }
}
