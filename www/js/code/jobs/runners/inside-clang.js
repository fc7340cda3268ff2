// Clang, inside its sandbox.

import { answerFetchWith, Capture } from "./inside.js";
import { STACK_MEGABYTES } from "./inside-wasi.js";

/** @import { OutputStream, Tree } from "@yowasp/clang" */
/** @import { Build, RunnerKit, Variant } from "../../../../pkg/debugger.js" */

/** Clang refuses these by default, and the judge's g++ and gcc let them pass. */
const TOLERATED = [
  "c++11-narrowing",
  "register",
  "reserved-user-defined-literal",
  "return-type",
  "return-mismatch",
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
];
/** WASI has no such things, and its libc stands in for them on request. */
const EMULATED = ["process-clocks", "signal", "mman"];
const COMPILING = [
  ...["-w", "-fno-exceptions", "-idirafter", "include"],
  ...TOLERATED.map((name) => `-Wno-${name}`),
  ...EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
];
const LINKING = [
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double",
  // With the stack first, its overflow traps and does not overwrite the data.
  `-Wl,--stack-first,-z,stack-size=${STACK_MEGABYTES * 2 ** 20},--max-memory=${2 ** 31},--strip-all`,
];
const HARDENED = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/** Every edit that does not compile must be named, so that one more build is enough. */
const BATCH = ["-O0", "-ferror-limit=0", "-fno-caret-diagnostics"];
/** @type {Record<Variant, string[]>} */
const FLAGS = {
  judged: [],
  boundsChecked: ["-fsanitize=array-bounds,return"],
  traced: ["-O0"],
  strict: ["-O0", HARDENED],
  batch: BATCH,
  strictBatch: [...BATCH, HARDENED],
};

class Complaint extends Error {}

/** @type {typeof import("@yowasp/clang")} */
let clang;
/** @type {Tree} What lies beside every source. */
let helpers;

/** @type {(kit: RunnerKit, folder: string, files: Record<string, Blob>) => Promise<void>} */
export async function start(kit, folder, files) {
  answerFetchWith(files);
  clang = await import(`${folder}bundle.js`);
  await clang.runLLVM(undefined, {}, { fetchProgress: () => {} });
  const bounds = await objectOf("clang", ["-O1", "bounds.c"], { "bounds.c": kit.boundsSource });
  helpers = { "bounds.o": bounds, include: { bits: { "stdc++.h": kit.allHeaders } } };
}

/** @type {(build: Build) => Promise<WebAssembly.Module | string>} A string is its complaint. */
export async function compile({ variant, language, source, flags }) {
  const [driver, name] = language === "c" ? ["clang", "main.c"] : ["clang++", "main.cpp"];
  try {
    const args = [...flags, ...COMPILING, ...FLAGS[variant], name];
    const object = await objectOf(driver, args, { ...helpers, [name]: source });
    const linking = ["main.o", "bounds.o", ...LINKING, "-o", "main.wasm"];
    const made = await call(driver, linking, { ...helpers, "main.o": object });
    return await WebAssembly.compile(/** @type {BufferSource} */ (made["main.wasm"]));
  } catch (error) {
    // Anything else is clang's own crash, which the judge knows by its naming no line.
    return error instanceof Complaint ? error.message : `clang: ${error}`;
  }
}

/**
 * An object file holds every byte of a global array. It is taken from standard output, since
 * writing a large file takes quadratic time in clang's own file system.
 * @type {(driver: string, args: string[], files: Tree) => Promise<Uint8Array>}
 */
async function objectOf(driver, args, files) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  await call(
    driver,
    [...args, "-c", "-o", "-"],
    files,
    (bytes) => bytes && chunks.push(bytes.slice()),
  );
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @type {(driver: string, args: string[], files: Tree, stdout?: OutputStream) => Promise<Tree>} */
async function call(driver, args, files, stdout = () => {}) {
  const said = new Capture({ keptBytes: 200_000 });
  /** @type {OutputStream} */
  const stderr = (bytes) => bytes && said.write(bytes);
  try {
    const run = clang.commands[/** @type {"clang" | "clang++"} */ (driver)];
    return (await run(args, files, { stdout, stderr, decodeASCII: false })) ?? {};
  } catch (error) {
    throw error instanceof clang.Exit ? new Complaint(said.stream().head) : error;
  }
}
