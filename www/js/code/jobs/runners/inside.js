// What every sandbox has inside it.

/** @import { RunnerKit, Stream } from "../../../../pkg/debugger.js" */

/** Of a run on the student's own grid that never ends, this much of the output is shown. */
const ECHOED_BYTES = 4_000;

/** @param {Record<string, Function>} calls */
export function serve(calls) {
  // With these a program could leave the policy behind, or reach what the page keeps.
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope))
    for (const name of ["Worker", "caches", "indexedDB"]) Reflect.deleteProperty(scope, name);
  /** @param {MessageEvent<{ name: string, args: unknown[] }>} event */
  self.onmessage = async ({ data: { name, args } }) => {
    try {
      self.postMessage({ result: await calls[name](...args) });
    } catch (error) {
      self.postMessage({ error: String(error) });
    }
  };
}

/**
 * A tool fetches its own files, and from now on gets those that the page has downloaded.
 * @param {Record<string, Blob>} files
 */
export function answerFetchWith(files) {
  self.fetch = async (resource) => {
    const name = new URL(resource instanceof Request ? resource.url : resource).pathname
      .split("/")
      .pop();
    const zipped = files[`${name}.gzipped`]?.stream().pipeThrough(new DecompressionStream("gzip"));
    const body = zipped ?? files[name ?? ""];
    const type = name?.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(body, { status: body ? 200 : 404, headers: { "content-type": type } });
  };
}

/** @param {unknown} error Chromium throws a RangeError, and Firefox an InternalError. */
export const isOutOfStack = (error) => /call stack size|too much recursion/.test(String(error));

/** Keeps both ends of what a program writes. */
export class Capture {
  length = 0;
  /** @type {Uint8Array[]} */
  #chunks = [];
  #held = 0;
  /** @type {Uint8Array | undefined} The start, once the middle has had to go. */
  #head;
  #kept;
  #echo;

  /**
   * @param {Pick<RunnerKit, "keptBytes">} kit
   * @param {boolean} [isEchoed]
   */
  constructor({ keptBytes }, isEchoed) {
    this.#kept = keptBytes;
    this.#echo = isEchoed ? new TextDecoder() : undefined;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.#echo && this.length < ECHOED_BYTES) {
      const start = bytes.slice(0, ECHOED_BYTES - this.length);
      self.postMessage({ echo: this.#echo.decode(start, { stream: true }) });
    }
    this.#chunks.push(bytes.slice());
    this.length += bytes.length;
    this.#held += bytes.length;
    if (this.#held > 2 * this.#kept) {
      const all = this.#joined();
      this.#head ??= all.slice(0, this.#kept);
      this.#chunks = [all.slice(-this.#kept)];
      this.#held = this.#kept;
    }
    return this;
  }

  /** @returns {Stream & { head: string }} */
  stream() {
    const decode = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
    const rest = decode(this.#joined());
    return this.#head ? { head: decode(this.#head), tail: rest } : { head: rest };
  }

  #joined() {
    const all = new Uint8Array(this.#held);
    let at = 0;
    for (const chunk of this.#chunks) {
      all.set(chunk, at);
      at += chunk.length;
    }
    return all;
  }
}
