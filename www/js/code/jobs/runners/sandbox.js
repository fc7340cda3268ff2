// A worker in which students' programs and their compilers run. It can be ended at any moment, and
// starts anew when it is next called.
//
// It is made from a `blob:`, and so inherits the page's security policy. A worker that is loaded by
// its URL would not.

import { runnerUrl } from "../../../jobs/assets.js";

/** @import { Execution } from "../../../../pkg/debugger.js" */
/**
 * @typedef {object} Watch
 * @property {AbortSignal} signal
 * @property {number} seconds
 * @property {(text: string) => void} [onEcho] hears the start of the output as it is printed
 */

/** Starting takes a few seconds, and so does compiling. */
export const TOOL_SECONDS = 90;

export class TimedOut extends Error {}

export class Sandbox {
  /** @type {Worker | undefined} */
  #worker;
  #module;
  #setUp;

  /**
   * @param {string} module the file in this folder that runs inside
   * @param {(signal: AbortSignal) => Promise<unknown[]>} setUp gives the arguments of its `start`
   */
  constructor(module, setUp) {
    this.#module = module;
    this.#setUp = setUp;
  }

  /**
   * Calls one of the module's exports. If it fails in any way, the worker is ended.
   * @type {(name: string, args: unknown[], watch: Watch) => Promise<any>}
   */
  async call(name, args, watch) {
    const worker = this.#worker ?? (await this.#start(watch.signal));
    return this.#send(worker, name, args, watch);
  }

  end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const args = await this.#setUp(signal);
    signal.throwIfAborted();
    const [inside, own] = ["inside.js", this.#module].map((it) => JSON.stringify(runnerUrl(it)));
    const script = `import { serve } from ${inside}; import * as calls from ${own}; serve(calls);`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    try {
      await this.#send(worker, "start", args, { signal, seconds: TOOL_SECONDS });
    } catch (error) {
      throw error instanceof TimedOut ? new Error(`${this.#module} did not start`) : error;
    } finally {
      URL.revokeObjectURL(url);
    }
    this.#worker = worker;
    return worker;
  }

  /** @type {(worker: Worker, name: string, args: unknown[], watch: Watch) => Promise<unknown>} */
  async #send(worker, name, args, { signal, seconds, onEcho }) {
    const settled = new AbortController();
    /** @type {number | undefined} */
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        const fail = (/** @type {unknown} */ error) => {
          worker.terminate();
          if (this.#worker === worker) this.#worker = undefined;
          reject(error);
        };
        if (signal.aborted) return fail(signal.reason);
        signal.addEventListener("abort", () => fail(signal.reason), { signal: settled.signal });
        timer = setTimeout(() => fail(new TimedOut(`no reply in ${seconds} s`)), seconds * 1000);
        worker.onerror = ({ message }) =>
          fail(new Error(message || `${this.#module} did not load`));
        worker.onmessage = ({ data }) => {
          if ("echo" in data) onEcho?.(data.echo);
          else if ("error" in data) fail(new Error(data.error));
          else resolve(data.result);
        };
        worker.postMessage({ name, args });
      });
    } finally {
      clearTimeout(timer);
      settled.abort();
    }
  }
}

/**
 * Runs a program in a sandbox. Running out of time is the program's result, and no failure of ours.
 * @type {(sandbox: Sandbox, args: unknown[], watch: Watch) => Promise<Execution>}
 */
export async function runIn(sandbox, args, watch) {
  try {
    return await sandbox.call("run", args, watch);
  } catch (error) {
    if (error instanceof TimedOut) return { ending: "timedOut", seconds: watch.seconds };
    throw error;
  }
}
