// Checks sources in the page, one at a time. The judge, in Rust, says what to build and run, and a
// runner does it.

import { canRunPrograms } from "../../jobs/assets.js";
import { isSameCode } from "../state/checks.js";
import { Debugger, requestOf } from "./debugger.js";
import { ClangRunner } from "./runners/clang.js";
import { forget, isDownloaded } from "./runners/download.js";
import { PythonRunner } from "./runners/python.js";

/** @import { JudgingTurn, Order, Response } from "../../../pkg/debugger.js" */
/** @import { Check, Printout } from "../state/checks.js" */
/** @import { Source } from "../state/sources.js" */
/** @import { CodeState } from "../state/state.js" */
/**
 * @typedef {object} Job
 * @property {Source} source
 * @property {string} [grid] the student's own, if it is only to be run on that
 * @property {(news: Partial<Check & Printout>) => void} update
 * @property {(text: string) => void} [onEcho]
 */

/** @param {Source} source */
export const runsHere = ({ language }) => language !== "java" && canRunPrograms();

/** @param {Source} source */
const toolOf = ({ language }) => (language === "python" ? "pyodide" : "clang");

export class Checking {
  #state;
  #judge = new Debugger();
  /** @type {{ pyodide: PythonRunner, clang: ClangRunner } | undefined} */
  #runners;
  /** @type {{ job: Job, stopper: AbortController } | undefined} */
  #running;
  /** Whether the student has agreed to the download of clang during this visit. */
  #mayFetchClang = false;

  /** @param {CodeState} state */
  constructor(state) {
    const { changes, sources } = state;
    this.#state = state;
    changes.watchFromNow(
      () => [sources.list.all],
      () => {
        if (!this.#running || sources.list.get(this.#running.job.source.id)) return;
        this.#interrupt("stopped");
        this.#startNext();
      },
    );
  }

  /** Whether the source on show can run in this page. */
  get runsHere() {
    return runsHere(this.#state.sources.shown);
  }

  /** @param {readonly Source[]} sources are checked in turn, the one on show first */
  checkSoon(sources) {
    const runnable = sources.filter((source) => runsHere(source) && source.text.trim());
    if (runnable.includes(this.#state.sources.shown)) this.#interrupt("waiting");
    for (const source of runnable) this.#state.checks.begin(source, "waiting");
    this.#startNext();
  }

  /** As Run does, and so with the student's word for any download. */
  check() {
    this.#agreeFor([this.#state.sources.shown]);
    this.checkSoon([this.#state.sources.shown]);
  }

  /** The search begins once the source on show has been checked to the end. */
  findFix() {
    const { checks, sources } = this.#state;
    const { id } = sources.shown;
    checks.update(id, { isFixWanted: true });
    if (checks.shown?.phase === "running") return;
    this.#interrupt("waiting");
    checks.update(id, { phase: "waiting", task: undefined });
    this.#startNext();
  }

  checkAll() {
    const { checks, sources } = this.#state;
    const due = sources.list.all.filter(
      (source) => !["running", "done"].includes(checks.current(source)?.phase ?? ""),
    );
    this.#agreeFor(due);
    this.checkSoon(due);
  }

  runOnGrid() {
    const { checks, input, sources } = this.#state;
    if (!this.runsHere || !sources.hasCode) return;
    this.#interrupt("waiting");
    const { shown: source } = sources;
    const { size, fingerprint } = input.shown;
    const grid = { size, fingerprint, answer: input.run.answer };
    /** @type {Printout} */
    let printout = { of: source, phase: "running", start: "", grid };
    const update = (/** @type {Partial<Printout>} */ news) => {
      printout = { ...printout, ...news };
      checks.file(source.id, { printout });
    };
    const onEcho = (/** @type {string} */ text) => update({ start: printout.start + text });
    this.#agreeFor([source]);
    this.#perform({ source, grid: input.gridText(), update, onEcho });
  }

  /** Ends the run, and those that wait behind it. */
  stop() {
    this.#interrupt("stopped");
    for (const { id } of this.#inPhase("waiting"))
      this.#state.checks.update(id, { phase: "stopped" });
  }

  /** @param {Source[]} sources */
  #agreeFor(sources) {
    if (!sources.some((source) => runsHere(source) && toolOf(source) === "clang")) return;
    this.#mayFetchClang = true;
    for (const { id } of this.#inPhase("asking"))
      this.#state.checks.update(id, { phase: "waiting" });
  }

  /** @param {Check["phase"]} phase */
  #inPhase(phase) {
    const { checks, sources } = this.#state;
    return sources.list.all.filter(({ id }) => checks.bySource.get(id)?.check?.phase === phase);
  }

  /** @param {"waiting" | "stopped"} phase whether a check that is cut short is to be made again */
  #interrupt(phase) {
    if (!this.#running) return;
    const { job, stopper } = this.#running;
    this.#running = undefined;
    stopper.abort();
    this.#judge.cancel();
    job.update({ phase: job.grid === undefined ? phase : "stopped" });
  }

  #startNext() {
    const { checks, sources } = this.#state;
    const waiting = this.#inPhase("waiting");
    const source = waiting.find((it) => it === sources.shown) ?? waiting[0];
    if (this.#running || !source) return;
    const before = checks.bySource.get(source.id)?.check;
    if (before && !isSameCode(before.of, source)) checks.begin(source, "waiting");
    if (runsHere(source))
      return this.#perform({ source, update: (news) => checks.update(source.id, news) });
    checks.file(source.id, { check: undefined });
    this.#startNext();
  }

  /** @param {Job} job */
  async #perform(job) {
    const stopper = new AbortController();
    const tool = toolOf(job.source);
    this.#running = { job, stopper };
    job.update({ phase: "running" });
    /** @type {Partial<Check>} */
    let ending = { phase: "asking" };
    try {
      if (tool === "pyodide" || this.#mayFetchClang || (await isDownloaded(tool))) {
        await this.#follow(job, stopper.signal);
        ending = { phase: "done" };
      }
    } catch (error) {
      ending = { phase: "failed", failure: error instanceof Error ? error.message : String(error) };
      if (/CompileError|decompress|compressed/i.test(String(error))) await forget(tool);
    }
    if (stopper.signal.aborted) return;
    this.#running = undefined;
    job.update(ending);
    this.#startNext();
  }

  /** @type {(job: Job, signal: AbortSignal) => Promise<void>} */
  async #follow(job, signal) {
    signal.throwIfAborted();
    this.#runners ??= await this.#makeRunners();
    const runner = this.#runners[toolOf(job.source)];
    /** @type {(order: Order) => Promise<Response>} */
    const carryOut = async (order) => {
      job.update({ task: "build" in order ? { is: "build" } : order.run.purpose });
      if ("build" in order) return runner.build(order.build, signal);
      const response = await runner.run(order.run, {
        signal,
        seconds: order.run.seconds,
        onEcho: job.onEcho,
      });
      if (order.run.purpose.is === "ownGrid" && typeof response === "object" && "ran" in response)
        job.update({ execution: response.ran });
      return response;
    };
    /** @type {(first: JudgingTurn | undefined) => Promise<boolean>} Says whether there was a turn. */
    const takeTurns = async (first) => {
      for (let turn = first; turn; ) {
        if (turn.report) job.update({ reports: turn.report });
        if (!turn.order) return true;
        const response = await carryOut(turn.order);
        signal.throwIfAborted();
        turn = await this.#judge.call("continueJudging", response);
      }
      return false;
    };
    const request = requestOf(job.source);
    const mend = async () =>
      job.grid === undefined &&
      this.#state.checks.current(job.source)?.isFixWanted &&
      takeTurns(await this.#judge.call("beginMending", request));
    if (await mend()) return;
    await takeTurns(await this.#judge.call("beginJudging", request, job.grid));
    await mend();
  }

  async #makeRunners() {
    const { checks } = this.#state;
    const kit = await this.#judge.call("runnerKit");
    const onProgress = checks.noteFetching.bind(checks);
    return { pyodide: new PythonRunner(kit, onProgress), clang: new ClangRunner(kit, onProgress) };
  }
}
