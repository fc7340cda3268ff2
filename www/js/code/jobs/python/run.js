// One check of a Python source: a trace first, so that a finding comes at once, and then the cases.

/** @import { Attempt, Judgement, TraceRequest, TraceResult, Voice } from "../../../../pkg/debugger.js" */
/** @import { Source } from "../../state/sources.js" */
/** @import { Debugger } from "../debugger.js" */
/** @import { Interpreter } from "./interpreter.js" */
/** @typedef {{ request: TraceRequest, printed: string }} Evidence */
/** @typedef {Evidence & { read: TraceResult }} Look */
/**
 * @typedef {object} Tools
 * @property {Interpreter} python
 * @property {Debugger} worker
 * @property {Voice} voice
 * @property {(look: Look) => void} onTrace
 * @property {(attempts: Attempt[], judgement: Judgement) => void} onJudgement
 */

const SMALL_CASE_SECONDS = 5;
/** A usual solution takes 3 to 10 for N=499 in a browser. */
export const LARGE_CASE_SECONDS = 30;

/** @param {Look | null} look */
const reportOf = (look) => (look && "report" in look.read ? look.read.report : undefined);

/** @param {Look | null} look */
const hasReadInput = (look) =>
  reportOf(look)?.verdict === "match" || (reportOf(look)?.own.length ?? 0) > 1;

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
    let look = await this.#trace({});
    if (look && !hasReadInput(look) && reportOf(look)) {
      const other = await this.#trace({ readsCount: !look.request.readsCount });
      if (hasReadInput(other)) look = other;
    }
    const hasFindings = () => Boolean(reportOf(look)?.findings.length);
    if (look && hasFindings()) this.#tools.onTrace(look);

    const readsCount = look?.request.readsCount ?? false;
    const { verdict, input, isSmall } = await this.#judge(harness, readsCount);
    if (hasFindings()) {
      // Wrong steps can give the right answer. Findings on a grid that fails tell the user more.
      if (!input || !isSmall || reportOf(look)?.verdict === "differs") return;
      look = await this.#trace({ readsCount, input });
      if (look && hasFindings()) this.#tools.onTrace(look);
      return;
    }
    if (input && isSmall && reportOf(look)?.showsNothing)
      look = await this.#trace({ readsCount, input });
    // The program itself has the last word, should its copy behave otherwise.
    const agrees = verdict === "differs" ? input : reportOf(look)?.verdict === "match";
    if (look && agrees) this.#tools.onTrace(look);
  }

  cancel() {
    this.#isCancelled = true;
    this.#tools.python.stop();
    this.#tools.worker.cancel();
  }

  /** @type {(wanted: Partial<TraceRequest>) => Promise<Look | null>} */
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
