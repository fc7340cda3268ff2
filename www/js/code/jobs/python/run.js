// One check of a Python source: a trace first, so that a finding comes at once, and then the cases.

/** @import { Attempt, Judgement, TraceRequest, TraceResult, Voice } from "../../../../pkg/debugger.js" */
/** @import { Source } from "../../state/sources.js" */
/** @import { Debugger } from "../debugger.js" */
/** @import { Interpreter } from "./interpreter.js" */
/** @typedef {{ request: TraceRequest, printed: string }} Evidence */
/** @typedef {Evidence & { read: TraceResult }} Traced */
/**
 * @typedef {object} Tools
 * @property {Interpreter} python
 * @property {Debugger} worker
 * @property {Voice} voice
 * @property {(traced: Traced) => void} onTrace
 * @property {(attempts: Attempt[], judgement: Judgement) => void} onJudgement
 */

const SMALL_CASE_SECONDS = 5;
/** A usual solution takes 3 to 10 seconds for N=499 in a browser. */
export const LARGE_CASE_SECONDS = 30;

/** @param {Traced | null} traced */
const reportOf = (traced) => (traced && "report" in traced.read ? traced.read.report : undefined);

/** @param {Traced | null} traced */
const hasReadInput = (traced) =>
  reportOf(traced)?.verdict === "match" || (reportOf(traced)?.own.length ?? 0) > 1;

export class PythonRun {
  #source;
  #tools;
  #isCancelled = false;

  /**
   * @param {Source} source
   * @param {Tools} tools
   */
  constructor(source, tools) {
    this.#source = source;
    this.#tools = tools;
  }

  /**
   * A run that is cancelled never settles.
   * @param {string} harness the Python that runs a source on an input
   */
  async check(harness) {
    let traced = await this.#trace({});
    if (traced && !hasReadInput(traced) && reportOf(traced)) {
      const other = await this.#trace({ readsCount: !traced.request.readsCount });
      if (hasReadInput(other)) traced = other;
    }
    const hasFindings = () => Boolean(reportOf(traced)?.findings.length);
    if (traced && hasFindings()) this.#tools.onTrace(traced);

    const readsCount = traced?.request.readsCount ?? false;
    const { verdict, input, isSmall } = await this.#judge(harness, readsCount);
    if (hasFindings()) {
      // Wrong steps can give the right answer. Findings on a grid that fails tell the user more.
      if (!input || !isSmall || reportOf(traced)?.verdict === "differs") return;
      traced = await this.#trace({ readsCount, input });
      if (traced && hasFindings()) this.#tools.onTrace(traced);
      return;
    }
    if (input && isSmall && reportOf(traced)?.showsNothing)
      traced = await this.#trace({ readsCount, input });
    // The program itself has the last word, should its copy behave otherwise.
    const agrees = verdict === "differs" ? input : reportOf(traced)?.verdict === "match";
    if (traced && agrees) this.#tools.onTrace(traced);
  }

  cancel() {
    this.#isCancelled = true;
    this.#tools.python.stop();
    this.#tools.worker.cancel();
  }

  /** @type {(wanted: Partial<TraceRequest>) => Promise<Traced | null>} */
  async #trace(wanted) {
    const { python, worker, voice } = this.#tools;
    const { text: source, language } = this.#source;
    const request = { source, language, isForConsole: false, ...wanted };
    const copied = await worker.call("tracedCopy", request, voice);
    if (!("copy" in copied)) return null;
    request.readsCount = copied.copy.readsCount;
    await this.#pythonIsUp();
    const printed = await python.runScript(copied.copy.text, LARGE_CASE_SECONDS);
    if (printed === null) return null;
    return { request, printed, read: await worker.call("diagnoseTrace", request, printed, voice) };
  }

  /** @type {(harness: string, readsCount: boolean) => Promise<Judgement>} */
  async #judge(harness, readsCount) {
    const { python, worker, voice, onJudgement } = this.#tools;
    /** @type {Attempt[]} */
    const attempts = [];
    for (;;) {
      const judgement = await worker.call("judge", attempts, readsCount, voice);
      onJudgement([...attempts], judgement);
      if (judgement.next === null) return judgement;
      const task = { source: this.#source.text, input: judgement.next };
      const seconds = judgement.isSmall ? SMALL_CASE_SECONDS : LARGE_CASE_SECONDS;
      await this.#pythonIsUp();
      attempts.push(await python.attempt(harness, task, seconds));
    }
  }

  /** Python's start is the one wait that a cancelled run comes back from. */
  async #pythonIsUp() {
    await this.#tools.python.start();
    if (this.#isCancelled) await new Promise(() => {});
  }
}
