// What the diagnosis has made of the outputs on show. `jobs/diagnosis.js` fills it in.

import { Owner } from "./changes.js";

/** @import { Diagnosis, InputError, Mistake, WrongCell } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Answer, Dump, Hunt } from "./hunt.js" */
/** @typedef {Mistake[] | number} Findings the mistakes, or the part of the search that is done */
/** @typedef {{ of: Dump } & ({ diagnosis: Diagnosis, findings: Findings } | { refusal: InputError })} DumpReport */
/** @typedef {{ of: Answer, got: number, findings: Findings }} AnswerReport */

/** @type {WrongCell[]} */
const NO_CELLS = [];

/** @extends {Owner<Report>} */
export class Report extends Owner {
  /** @type {DumpReport | null} */
  latestOnDump = null;
  /** @type {AnswerReport | null} */
  latestOnAnswer = null;

  #hunt;

  /**
   * @param {Changes} changes
   * @param {Readonly<Hunt>} hunt
   */
  constructor(changes, hunt) {
    super(changes);
    this.#hunt = hunt;
  }

  /** A report shows only while its output does. */
  get onDump() {
    return this.latestOnDump?.of === this.#hunt.dumpOnShow ? this.latestOnDump : null;
  }

  get onAnswer() {
    return this.latestOnAnswer?.of === this.#hunt.answerOnShow ? this.latestOnAnswer : null;
  }

  /** @param {number} step */
  wrongCellsAt(step) {
    const diagnosis = this.onDump && "diagnosis" in this.onDump ? this.onDump.diagnosis : null;
    return diagnosis?.board && diagnosis.step === step ? diagnosis.board.cells : NO_CELLS;
  }

  /** @param {DumpReport} report */
  fileOnDump(report) {
    this.set({ latestOnDump: report });
  }

  /** @param {AnswerReport} report */
  fileOnAnswer(report) {
    this.set({ latestOnAnswer: report });
  }
}
