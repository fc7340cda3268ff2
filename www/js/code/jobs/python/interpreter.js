// Python, in a worker that can be ended at any moment and is started again when next needed.

import { pythonUrls } from "../../../jobs/assets.js";

/** @import { Attempt } from "../../../../pkg/hunt.js" */
/** @import { Task } from "./sandbox.js" */

export class Interpreter {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<boolean> | undefined} */
  #started;
  /** @type {number | undefined} Set while a task runs. */
  #timer;
  #onProgress;

  /** @param {(share: number) => void} onProgress hears how much of Python has been fetched */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** Resolves to false if this copy of the page has no Python. */
  start() {
    this.#started ??= this.#launch().catch((error) => {
      this.#end();
      throw error;
    });
    return this.#started;
  }

  /**
   * What a script prints, or null if it takes too long.
   * @type {(script: string, seconds: number) => Promise<string | null>}
   */
  runScript(script, seconds) {
    return this.#perform("", { script }, seconds);
  }

  /** @type {(harness: string, task: Task, seconds: number) => Promise<Attempt>} */
  async attempt(harness, task, seconds) {
    const timedOut = { printed: "", length: 0, error: "", line: 0, seconds, hasTimedOut: true };
    return (await this.#perform(harness, task, seconds)) ?? timedOut;
  }

  /** A task that is stopped never settles. */
  stop() {
    if (this.#timer !== undefined) this.#end();
  }

  async #launch() {
    const urls = pythonUrls();
    const manifest = urls && (await fetch(`${urls.pyodide}manifest.json`));
    if (!urls || !manifest?.ok) return false;
    const { bytes } = await manifest.json();
    this.#onProgress(0);
    const [sandbox, pyodide] = [urls.sandbox, urls.pyodide].map((url) => JSON.stringify(url));
    const script = `import { serve } from ${sandbox}; serve(${pyodide});`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    this.#worker = worker;
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message ?? "Python did not load"));
      worker.onmessage = ({ data }) => {
        if ("loaded" in data) this.#onProgress(data.loaded / bytes);
        else if ("error" in data) reject(new Error(data.error));
        else resolve(true);
      };
    }).finally(() => URL.revokeObjectURL(url));
  }

  /**
   * Call `start` first.
   * @template Result
   * @param {string} harness
   * @param {Task} task
   * @param {number} seconds
   * @returns {Promise<Result | null>}
   */
  #perform(harness, task, seconds) {
    return new Promise((resolve, reject) => {
      const worker = this.#worker;
      if (!worker) return reject(new Error("Python is not running"));
      /** @param {string} message */
      const fail = (message) => {
        this.#end();
        reject(new Error(message));
      };
      this.#timer = setTimeout(() => {
        this.#end();
        resolve(null);
      }, seconds * 1000);
      worker.onerror = ({ message }) => fail(message);
      worker.onmessage = ({ data }) => {
        if ("error" in data) return fail(data.error);
        if (!("result" in data)) return;
        clearTimeout(this.#timer);
        this.#timer = undefined;
        resolve(data.result);
      };
      worker.postMessage({ harness, task });
    });
  }

  #end() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = this.#started = this.#timer = undefined;
  }
}
