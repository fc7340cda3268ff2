// Pyodide, inside its sandbox.

import { answerFetchWith, Capture, isOutOfStack } from "./inside.js";

/** @import { PyodideAPI } from "../../../../../node_modules/pyodide/pyodide.js" */
/** @import { Execution, Response, Run, RunnerKit } from "../../../../pkg/debugger.js" */

const WASM_PAGE_BYTES = 1 << 16;
const STDIN_FILE = "/tmp/stdin";

/** @type {PyodideAPI} */
let pyodide;
/** @type {RunnerKit} */
let kit;
/** @type {any} The globals of `launcher.py` and `harness.py`. */
let harness;

/** @type {(runnerKit: RunnerKit, indexURL: string, files: Record<string, Blob>) => Promise<void>} */
export async function start(runnerKit, indexURL, files) {
  kit = runnerKit;
  limitMemory();
  answerFetchWith(files);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  pyodide = await loadPyodide({ indexURL, jsglobals: Object.create(null) });
  harness = pyodide.toPy({ __name__: "harness" });
  pyodide.runPython(kit.pythonHarness, { globals: harness });
}

/** @type {(source: string) => Response} */
export function check(source) {
  const { stderr } = captureOutput(false);
  const code = harness.get("check_syntax")(source, "main.py");
  return code === 0 ? "built" : { refused: stderr.stream().head };
}

/** @type {(source: string, order: Run) => Execution & { isFatal?: true }} */
export function run(source, { input, hasInputFile, purpose, choices }) {
  const { FS } = pyodide;
  for (const name of ["input.txt", "output.txt"]) if (FS.analyzePath(name).exists) FS.unlink(name);
  if (hasInputFile) FS.writeFile("input.txt", input);
  FS.writeFile(STDIN_FILE, input);
  const { stdout, stderr } = captureOutput(purpose.is === "ownGrid");
  const began = performance.now();
  /** @type {Execution & { isFatal?: true }} */
  let outcome;
  try {
    const code = harness.get("run_on_file")(source, STDIN_FILE, choices);
    outcome = { ending: code === 0 ? "ended" : { crashed: `exit code ${code}` } };
  } catch (error) {
    outcome = {
      ending: isOutOfStack(error) ? "outOfStack" : { crashed: String(error) },
      isFatal: true,
    };
  }
  const hasWritten = FS.analyzePath("output.txt").exists;
  return {
    ...outcome,
    ...(stdout.length > kit.maxOutputBytes && { ending: "flooded" }),
    stdout: stdout.stream(),
    stderr: stderr.stream(),
    written: hasWritten ? new Capture(kit).write(FS.readFile("output.txt")).stream() : undefined,
    seconds: (performance.now() - began) / 1000,
  };
}

/** @param {boolean} isEchoed and so also flushed at each line, as in a terminal */
function captureOutput(isEchoed) {
  const [stdout, stderr] = [new Capture(kit, isEchoed), new Capture(kit)];
  /** @type {(capture: Capture) => (bytes: Uint8Array) => number} */
  const writerTo = (capture) => (bytes) => {
    // Python sees this as an OSError.
    if (stdout.length > kit.maxOutputBytes && capture === stdout)
      throw new Error("too much output");
    capture.write(bytes);
    return bytes.length;
  };
  pyodide.setStdout({ write: writerTo(stdout), isatty: isEchoed });
  pyodide.setStderr({ write: writerTo(stderr) });
  return { stdout, stderr };
}

/** Python raises MemoryError when its memory will not grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > kit.memoryMegabytes * 2 ** 20)
      throw new RangeError("the memory limit is reached");
    return grow.call(this, pages);
  };
}
