// Carries out the judge's orders for Python.

import { toolUrl } from "../../../jobs/assets.js";
import { download } from "./download.js";
import { runIn, Sandbox, TOOL_SECONDS } from "./sandbox.js";

/** @import { Build, Response, Run, RunnerKit, Variant } from "../../../../pkg/debugger.js" */
/** @import { OnProgress } from "./download.js" */
/** @import { Watch } from "./sandbox.js" */

export class PythonRunner {
  /** @type {Partial<Record<Variant, string>>} */
  #sources = {};
  #python;

  /**
   * @param {RunnerKit} kit
   * @param {OnProgress} onProgress
   */
  constructor(kit, onProgress) {
    this.#python = new Sandbox("inside-python.js", async (signal) => [
      kit,
      toolUrl("pyodide"),
      await download("pyodide", onProgress, signal),
    ]);
  }

  /** @type {(build: Build, signal: AbortSignal) => Promise<Response>} */
  async build({ variant, source }, signal) {
    this.#sources[variant] = source;
    return this.#python.call("check", [source], { signal, seconds: TOOL_SECONDS });
  }

  /** @type {(run: Run, watch: Watch) => Promise<Response>} */
  async run(run, watch) {
    const ran = await runIn(this.#python, [this.#sources[run.variant], run], watch);
    // Python does not survive an error in the wasm beneath it.
    if ("isFatal" in ran) this.#python.end();
    return { ran };
  }
}
