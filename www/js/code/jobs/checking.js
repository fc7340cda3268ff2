// Checks the user's source: makes its traced copy, reads a pasted trace, and runs Python.

import { voiceOf } from "./diagnosis.js";
import { Examiner } from "./examiner.js";
import { Interpreter } from "./python/interpreter.js";
import { PythonRun } from "./python/run.js";

/** @import { Attempt, Order } from "../../../pkg/hunt.js" */
/** @import { Code } from "../state/sources.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Workbench } from "../state/checks.js" */
/** @import { Evidence } from "./python/run.js" */

/** @type {(code: Code) => Order} */
const forConsole = ({ text, language }) => ({ source: text, language, isForConsole: true });

export class Checking {
  #state;
  #bench;
  #python;
  #examiners = { copy: new Examiner(), run: new Examiner(), words: new Examiner() };
  /** @type {PythonRun | undefined} */
  #run;
  /** @type {{ evidence?: Evidence, attempts?: Attempt[] }} What the results are worded from. */
  #facts = {};

  /**
   * @param {State} state
   * @param {Readonly<Workbench>} bench
   */
  constructor(state, bench) {
    this.#state = state;
    this.#bench = bench;
    this.#python = new Interpreter((share) => this.#run && bench.enter({ kind: "loading", share }));
  }

  start() {
    const { changes, notices, preferences, program } = this.#state;
    /** @type {(inputs: () => unknown[], job: () => unknown) => void} */
    const when = (inputs, job) => changes.watch(inputs, () => notices.attempt(job));
    when(
      () => [program.code, preferences.t],
      () => this.#makeCopy(),
    );
    when(
      () => [program.wish],
      () => this.#runPython(),
    );
    when(
      () => [program.trace],
      () => this.#readPastedTrace(),
    );
    changes.watchFromNow(
      () => [preferences.t, preferences.origin],
      () => notices.attempt(() => this.#word()),
    );
    changes.watchFromNow(
      () => [program.code === null],
      () => program.code ?? this.stop(),
    );
  }

  stop() {
    if (this.#run) this.#bench.enter({ kind: "stopped" });
    this.#run?.cancel();
    this.#run = undefined;
  }

  /** It is made ahead, since a browser lets the clipboard be written only within the click. */
  async #makeCopy() {
    const { code } = this.#state.program;
    if (!code) return;
    const voice = voiceOf(this.#state);
    this.#bench.fileCopy(
      code,
      await this.#examiners.copy.call("tracedCopy", forConsole(code), voice),
    );
  }

  async #readPastedTrace() {
    const { trace } = this.#state.program;
    if (!trace) return;
    this.#begin(trace.of);
    this.#facts.evidence = { order: forConsole(trace.of), printed: trace.printed };
    await this.#word();
  }

  async #runPython() {
    const [bench, code] = [this.#bench, this.#state.program.wish?.of];
    if (!code) return;
    if (!bench.runsHere) return this.stop();
    this.#begin(code);
    const run = new PythonRun(code, {
      python: this.#python,
      examiner: this.#examiners.run,
      voice: () => voiceOf(this.#state),
      onTrace: ({ read, ...evidence }) => {
        this.#facts.evidence = evidence;
        bench.file({ read });
      },
      onJudgement: (attempts, judgement) => {
        this.#facts.attempts = attempts;
        bench.enter({ kind: "running" });
        bench.file({ judgement });
      },
    });
    this.#run = run;
    bench.enter({ kind: "running" });
    try {
      const [hasPython, harness] = await Promise.all([
        this.#python.start(),
        this.#examiners.run.call("pythonHarness"),
      ]);
      if (!hasPython) bench.doWithoutPython();
      else if (this.#run === run) await run.check(harness);
    } catch (error) {
      if (this.#run !== run) return;
      // The traced copy needs nothing that can fail here.
      bench.doWithoutPython();
      throw error;
    } finally {
      if (this.#run === run) {
        this.#run = undefined;
        bench.enter({ kind: "idle" });
      }
    }
  }

  /** @param {Code} code */
  #begin(code) {
    this.stop();
    this.#examiners.words.cancel();
    this.#facts = {};
    this.#bench.enter({ kind: "idle" });
    this.#bench.begin(code);
  }

  async #word() {
    const [examiner, voice] = [this.#examiners.words, voiceOf(this.#state)];
    const { evidence } = this.#facts;
    if (evidence) {
      const read = await examiner.call("examineTrace", evidence.order, evidence.printed, voice);
      this.#bench.file({ read });
    }
    // A run that goes on words its own.
    if (this.#facts.attempts && !this.#run)
      this.#bench.file({
        judgement: await examiner.call("judge", this.#facts.attempts, false, voice),
      });
  }
}
