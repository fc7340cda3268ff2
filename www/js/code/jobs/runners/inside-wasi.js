// A compiled program, inside its sandbox. It can reach nothing but the files that it is handed.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "../../../../pkg/wasi.js";
import { Capture, isOutOfStack } from "./inside.js";

/** @import { Ending, Execution, Run, RunnerKit } from "../../../../pkg/debugger.js" */

/** Less than the judge's, since wasm must set it all aside. It holds any solution's local arrays. */
export const STACK_MEGABYTES = 128;

class Flooded extends Error {}

/** @type {RunnerKit} */
let kit;

/** @param {RunnerKit} runnerKit */
export function start(runnerKit) {
  kit = runnerKit;
}

/** @type {(program: WebAssembly.Module, order: Run) => Promise<Execution>} */
export async function run(program, { input, hasInputFile, purpose, choices }) {
  const given = () => new File(new TextEncoder().encode(input));
  const folder = new Map(hasInputFile ? [["input.txt", given()]] : []);
  const [stdout, stderr] = [new Capture(kit, purpose.is === "ownGrid"), new Capture(kit)];
  const print = (/** @type {Uint8Array} */ bytes) => {
    if (stdout.write(bytes).length > kit.maxOutputBytes) throw new Flooded();
  };
  const files = [
    new OpenFile(given()),
    new ConsoleStdout(print),
    new ConsoleStdout((bytes) => stderr.write(bytes)),
    new PreopenDirectory(".", folder),
  ];
  const wasi = new WASI(["main"], [`${kit.choicesVariable}=${choices}`], files, { debug: false });
  /** @type {any} */
  const instance = await WebAssembly.instantiate(program, {
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  const began = performance.now();
  const ending = runToEnd(wasi, instance);
  const written = folder.get("output.txt");
  return {
    ending,
    seconds: (performance.now() - began) / 1000,
    stdout: stdout.stream(),
    stderr: stderr.stream(),
    written: written && new Capture(kit).write(written.data).stream(),
    megabytes: instance.exports.memory.buffer.byteLength / 2 ** 20 - STACK_MEGABYTES,
  };
}

/** @type {(wasi: WASI, instance: any) => Ending} */
function runToEnd(wasi, instance) {
  try {
    const code = wasi.start(instance);
    return code === 0 ? "ended" : { crashed: `exit code ${code}` };
  } catch (error) {
    askForTrace(instance);
    if (error instanceof Flooded) return "flooded";
    if (isOutOfStack(error)) return "outOfStack";
    // This is how `abort` ends a program, and "unreachable" would puzzle anyone.
    return {
      crashed: String(error instanceof Error ? error.message : error).replace(
        /^unreachable.*/,
        "abort",
      ),
    };
  }
}

/** @param {any} instance a traced copy has this export of `pipe.c` */
function askForTrace(instance) {
  try {
    instance.exports.sand_after_trap?.();
  } catch {
    // Its memory is too damaged to give one, and the judge copes without.
  }
}
