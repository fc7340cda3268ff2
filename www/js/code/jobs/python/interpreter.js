// Python, in a worker that can be ended at any moment and is started again when next needed.

import { pythonUrls } from "../../../jobs/assets.js";

/** @import { Attempt } from "../../../../pkg/debugger.js" */
/** @import { Task } from "./sandbox.js" */
/** @typedef {(printed: string) => void} OnEcho hears the start of the output as it is printed */

export class Interpreter {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {number | undefined} The timer that stops the running task, if there is one. */
  #timer;
  #onProgress;

  /** @param {(share: number | null) => void} onProgress hears how much of Python has been fetched */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  start() {
    this.#started ??= this.#launch()
      .catch((error) => {
        this.#end();
        throw error;
      })
      .finally(() => this.#onProgress(null));
    return this.#started;
  }

  /**
   * What a script prints, or null if it takes too long.
   * @type {(script: string, seconds: number) => Promise<string | null>}
   */
  runScript(script, seconds) {
    return this.#perform("", { script }, seconds);
  }

  /** @type {(harness: string, task: Task, seconds: number, onEcho?: OnEcho) => Promise<Attempt>} */
  async attempt(harness, task, seconds, onEcho) {
    const timedOut = { printed: "", length: 0, error: "", line: 0, seconds, hasTimedOut: true };
    return (await this.#perform(harness, task, seconds, onEcho)) ?? timedOut;
  }

  /** A task that is stopped never settles. */
  stop() {
    if (this.#timer !== undefined) this.#end();
  }

  async #launch() {
    const urls = pythonUrls();
    if (!urls) throw new Error("this copy of the page has no Python");
    const manifest = await fetch(`${urls.pyodide}manifest.json`);
    if (!manifest.ok) throw new Error(`${manifest.url}: ${manifest.status}`);
    const { bytes } = await manifest.json();
    this.#onProgress(0);
    const [sandbox, pyodide] = [urls.sandbox, urls.pyodide].map((url) => JSON.stringify(url));
    const script = `import { serve } from ${sandbox}; serve(${pyodide});`;
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    this.#worker = worker;
    await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message ?? "Python did not load"));
      worker.onmessage = ({ data }) => {
        if ("loaded" in data) this.#onProgress(data.loaded / bytes);
        else if ("error" in data) reject(new Error(data.error));
        else resolve(undefined);
      };
    }).finally(() => URL.revokeObjectURL(url));
  }

  /**
   * Call `start` first.
   * @template Result
   * @param {string} harness
   * @param {Task} task
   * @param {number} seconds
   * @param {OnEcho} [onEcho]
   * @returns {Promise<Result | null>}
   */
  #perform(harness, task, seconds, onEcho) {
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
        if ("echo" in data) onEcho?.(data.echo);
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
