// What the debugger has made of the output and the answers on show. `jobs/diagnosis.js` fills it in.

import { Owner } from "../../state/changes.js";

/** @import { AnswerReport, Counterexample, DumpResult } from "../../../pkg/debugger.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { Answer } from "./answers.js" */
/** @import { Output } from "./outputs.js" */
/** @import { CodeState } from "./state.js" */
/** @typedef {{ of: Output, result: DumpResult }} OnOutput */
/** @typedef {{ of: Answer[], usable: Answer[], report: AnswerReport }} OnAnswers */

/** @extends {Owner<Reports>} */
export class Reports extends Owner {
  /** @type {OnOutput | null} */
  latestOnOutput = null;
  /** @type {OnAnswers | null} */
  latestOnAnswers = null;
  /** @type {Counterexample[]} */
  counterexamples = [];

  #state;

  /**
   * @param {Changes} changes
   * @param {Pick<CodeState, "outputs" | "answers">} state
   */
  constructor(changes, state) {
    super(changes);
    this.#state = state;
  }

  /** A report shows only while what it is about does. */
  get onOutput() {
    return this.latestOnOutput?.of === this.#state.outputs.shown ? this.latestOnOutput : null;
  }

  get onAnswers() {
    const [then, now] = [this.latestOnAnswers?.of, this.#state.answers.ofSource];
    const isCurrent = then?.length === now.length && then.every((answer) => now.includes(answer));
    return isCurrent ? this.latestOnAnswers : null;
  }

  /** @param {OnOutput} latestOnOutput */
  fileOnOutput(latestOnOutput) {
    this.set({ latestOnOutput });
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
