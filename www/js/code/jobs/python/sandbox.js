// What runs inside Python's worker. It starts only when `serve` is called from a `blob:` worker,
// which inherits the page's security policy. A worker that is loaded by its URL would not.

/** @import { PyodideAPI } from "../../../../../node_modules/pyodide/pyodide.js" */
/** @typedef {{ last: number, first: number }} Shown how many bytes of output the user will read */
/** @typedef {{ script: string } | { source: string, input: string, shown?: Shown }} Task */

/** The judge allows this much memory too. */
const MAX_MEMORY_BYTES = 512 << 20;
const WASM_PAGE_BYTES = 1 << 16;

/** @param {string} indexURL the folder that holds Pyodide */
export function serve(indexURL) {
  limitMemory();
  const started = start(indexURL);
  /** @param {MessageEvent<{ harness: string, task: Task }>} event */
  self.onmessage = async ({ data: { harness, task } }) => {
    try {
      self.postMessage({ result: perform(await started, harness, task) });
    } catch (error) {
      self.postMessage({ error: String(error) });
    }
  };
  started.then(
    () => self.postMessage({ isReady: true }),
    (error) => self.postMessage({ error: String(error) }),
  );
}

/** @type {(indexURL: string) => Promise<PyodideAPI>} */
async function start(indexURL) {
  countDownloads();
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL, jsglobals: Object.create(null) });
  Reflect.deleteProperty(self, "Worker");
  return pyodide;
}

/** @type {(pyodide: PyodideAPI, harness: string, task: Task) => unknown} */
function perform(pyodide, harness, task) {
  if ("script" in task) {
    /** @type {string[]} */
    const lines = [];
    pyodide.setStdout({ batched: (line) => lines.push(line) });
    pyodide.runPython(task.script, { globals: pyodide.toPy({}) });
    return lines.join("\n");
  }
  if (!pyodide.globals.has("run")) pyodide.runPython(harness);
  const began = performance.now();
  const decoder = new TextDecoder();
  const write = (/** @type {Uint8Array} */ bytes) => {
    self.postMessage({ echo: decoder.decode(bytes, { stream: true }) });
    return bytes.length;
  };
  pyodide.setStdout({ write });
  const shown = task.shown ? [task.shown.last, task.shown.first] : [];
  const outcome = pyodide.globals.get("run")(task.source, task.input, pyodide.toPy({}), ...shown);
  const [printed, length, error, line] = outcome;
  outcome.destroy();
  const seconds = (performance.now() - began) / 1000;
  return { printed, length, error, line, seconds, hasTimedOut: false };
}

function countDownloads() {
  const fetchOnce = self.fetch.bind(self);
  let loaded = 0;
  const count = (/** @type {Uint8Array} */ chunk) => {
    loaded += chunk.length;
    self.postMessage({ loaded });
  };
  self.fetch = async (...request) => {
    const response = await fetchOnce(...request);
    const counted = response.clone().body?.pipeTo(new WritableStream({ write: count }));
    // Pyodide reports a download that fails.
    counted?.catch(() => {});
    return response;
  };
}

/** Python raises MemoryError when its memory will not grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES)
      throw new RangeError("the memory limit is reached");
    return grow.call(this, pages);
  };
}
