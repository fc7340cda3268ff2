// Runs Python in the page: on all the cases, or once on the grid in Watch. One run goes on at a time.

import { pythonUrls } from "../../jobs/assets.js";
import { Debugger } from "./debugger.js";
import { voiceOf } from "./diagnosis.js";
import { Interpreter } from "./python/interpreter.js";
import { LARGE_CASE_SECONDS, PythonRun } from "./python/run.js";

/** @import { Check, Printout } from "../state/checks.js" */
/** @import { Source } from "../state/sources.js" */
/** @import { CodeState } from "../state/state.js" */
/**
 * @typedef {object} Job
 * @property {string} source its source's id
 * @property {(harness: string) => Promise<void>} perform never settles once it is cancelled
 * @property {() => void} cancel
 * @property {(ending: Pick<Check, "phase" | "failure">) => void} end
 */

/** Of a run that ends, every board of a 15×15 is shown. Of one that does not, the first few. */
const SHOWN_BYTES = { last: 250_000, first: 4_000 };

export class Checking {
  #state;
  #python;
  #worker = new Debugger();
  /** @type {Job | undefined} */
  #job;
  /** @type {Set<string>} Sources that were just opened, each of which runs when it is first shown. */
  #waiting = new Set();

  /** @param {CodeState} state */
  constructor(state) {
    const { changes, checks, sources } = state;
    this.#state = state;
    this.#python = new Interpreter((share) => checks.noteFetched(share));
    changes.watchFromNow(
      () => [sources.shown.id, sources.list.all],
      () => {
        if (this.#job && !sources.list.get(this.#job.source)) this.stop();
        if (this.#waiting.delete(sources.shown.id)) this.check();
      },
    );
  }

  /** Whether the source on show can run in this page. */
  get runsHere() {
    return this.#state.sources.shown.language === "python" && pythonUrls() !== null;
  }

  /** @param {Source[]} opened */
  checkWhenShown(opened) {
    for (const { id } of opened) this.#waiting.add(id);
  }

  check() {
    const { checks, sources } = this.#state;
    if (!this.runsHere || !sources.hasCode) return;
    this.stop();
    const source = sources.shown;
    const update = (/** @type {Partial<Check>} */ news) => checks.update(source.id, news);
    // If the language is changed during the run, its results are worded again when it ends.
    const voice = voiceOf(this.#state);
    const run = new PythonRun(source, {
      python: this.#python,
      worker: this.#worker,
      voice,
      onTrace: ({ read, ...evidence }) => update({ read, evidence }),
      onJudgement: (attempts, judgement) => update({ attempts, judgement }),
    });
    checks.begin(source);
    update({ wordedIn: voice.language });
    this.#start({
      source: source.id,
      perform: (harness) => run.check(harness),
      cancel: () => run.cancel(),
      end: update,
    });
  }

  runOnGrid() {
    const { checks, input, sources } = this.#state;
    if (!this.runsHere || !sources.hasCode) return;
    this.stop();
    const { shown: of } = sources;
    const { size, fingerprint } = input.shown;
    const task = { source: of.text, input: input.gridText(), shown: SHOWN_BYTES };
    /** @type {Printout} */
    let printout = {
      of,
      phase: "running",
      start: "",
      grid: { size, fingerprint, answer: input.run.answer },
    };
    const update = (/** @type {Partial<Printout>} */ news) => {
      printout = { ...printout, ...news };
      checks.file(of.id, { printout });
    };
    const onEcho = (/** @type {string} */ text) => update({ start: printout.start + text });
    update({});
    this.#start({
      source: of.id,
      perform: async (harness) =>
        update({ attempt: await this.#python.attempt(harness, task, LARGE_CASE_SECONDS, onEcho) }),
      cancel: () => this.#python.stop(),
      end: update,
    });
  }

  stop() {
    this.#job?.cancel();
    this.#job?.end({ phase: "stopped" });
    this.#job = undefined;
  }

  /** @param {Job} job */
  async #start(job) {
    this.#job = job;
    /** @type {Parameters<Job["end"]>[0]} */
    let ending = { phase: "done" };
    try {
      const [harness] = await Promise.all([
        this.#worker.call("pythonHarness"),
        this.#python.start(),
      ]);
      if (this.#job === job) await job.perform(harness);
    } catch (error) {
      ending = { phase: "failed", failure: String(error) };
    }
    if (this.#job !== job) return;
    this.#job = undefined;
    job.end(ending);
  }
}
