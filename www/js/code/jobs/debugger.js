// Calls the debugger in a worker. A new call ends the one before it, however long that would take.

import { compile, startWorker } from "../../jobs/assets.js";

/** @import { SourceRequest } from "../../../pkg/debugger.js" */
/** @import { Source } from "../state/sources.js" */
/** @import { Calls } from "./worker.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export class Debugger {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {object | undefined} A token for the call under way, by which a cancelled call is told from it. */
  #current;

  /**
   * A call that is cancelled never settles.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...args) {
    this.cancel();
    const call = {};
    this.#current = call;
    this.#worker ??= startWorker();
    const worker = this.#worker;
    compiled ??= compile("debugger");
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message ?? "the worker did not load"));
      worker.onmessage = ({ data }) => {
        if ("error" in data) return reject(new Error(data.error));
        this.#current = undefined;
        resolve(data.result);
      };
      compiled?.then(
        (module) => this.#current === call && worker.postMessage({ module, name, args }),
        (error) => {
          compiled = undefined;
          reject(error);
        },
      );
    });
  }

  /** A worker whose call failed is not used again either. */
  cancel() {
    if (this.#current) this.close();
  }

  close() {
    this.#worker?.terminate();
    this.#worker = this.#current = undefined;
  }
}

/** @type {(source: Source) => SourceRequest} */
export const requestOf = ({ text, language, isLanguageChosen }) => ({
  text,
  language,
  isLanguageChosen,
});

/** @param {File} file */
export async function decodeFile(file) {
  const worker = new Debugger();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return worker.call("decodeFile", bytes).finally(() => worker.close());
}
