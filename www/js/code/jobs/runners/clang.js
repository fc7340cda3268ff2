// Carries out the judge's orders for C and C++. The compiler has a sandbox of its own, so that it
// need not be loaded again when a program has to be stopped.

import { toolUrl } from "../../../jobs/assets.js";
import { download } from "./download.js";
import { runIn, Sandbox, TimedOut, TOOL_SECONDS } from "./sandbox.js";

/** @import { Build, Response, Run, RunnerKit, Variant } from "../../../../pkg/debugger.js" */
/** @import { OnProgress } from "./download.js" */
/** @import { Watch } from "./sandbox.js" */

export class ClangRunner {
  /** @type {Partial<Record<Variant, WebAssembly.Module>>} */
  #programs = {};
  #compiler;
  #system;

  /**
   * @param {RunnerKit} kit
   * @param {OnProgress} onProgress
   */
  constructor(kit, onProgress) {
    this.#compiler = new Sandbox("inside-clang.js", async (signal) => [
      kit,
      toolUrl("clang"),
      await download("clang", onProgress, signal),
    ]);
    this.#system = new Sandbox("inside-wasi.js", async () => [kit]);
  }

  /** @type {(build: Build, signal: AbortSignal) => Promise<Response>} */
  async build(build, signal) {
    const made = await this.#compiler
      .call("compile", [build], { signal, seconds: TOOL_SECONDS })
      .catch((error) => {
        // The judge takes a complaint without a line for the compiler's own trouble.
        if (error instanceof TimedOut) return `clang: ${error.message}`;
        throw error;
      });
    if (typeof made === "string") return { refused: made };
    this.#programs[build.variant] = made;
    return "built";
  }

  /** @type {(run: Run, watch: Watch) => Promise<Response>} */
  async run(run, watch) {
    return { ran: await runIn(this.#system, [this.#programs[run.variant], run], watch) };
  }
}
