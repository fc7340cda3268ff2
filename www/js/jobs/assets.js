// The page's wasm modules, its worker and Code's styles: fetched, or in the single file, taken from the page.

import { bytesOfBase64 } from "../formats/base64.js";

/** @param {string} id */
const inlined = (id) => document.getElementById(id)?.textContent;

/** @param {"sand_tornado" | "debugger"} name */
export async function compile(name) {
  const inline = inlined(name === "debugger" ? "debugger-wasm" : "wasm");
  if (inline) return WebAssembly.compile(bytesOfBase64(inline));
  const response = await fetch(new URL(`../../pkg/${name}_bg.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Some hosts give wasm the wrong type, which `compileStreaming` refuses.
  const isTyped = response.headers.get("content-type") === "application/wasm";
  return isTyped
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export function startWorker() {
  const inline = inlined("worker");
  if (!inline)
    return new Worker(new URL("../code/jobs/worker.js", import.meta.url), { type: "module" });
  return new Worker(URL.createObjectURL(new Blob([inline], { type: "text/javascript" })));
}

/** The single file has them among its other styles. */
export function loadCodeStyles() {
  if (inlined("worker")) return Promise.resolve();
  const href = new URL("../../styles/code.css", import.meta.url).href;
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} did not load`));
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** The single file has no room for Python or clang. */
export const canRunPrograms = () => !inlined("worker");

/** @param {"pyodide" | "clang"} tool */
export const toolUrl = (tool) => new URL(`../../pkg/${tool}/`, import.meta.url).href;

/** @param {string} name */
export const runnerUrl = (name) => new URL(`../code/jobs/runners/${name}`, import.meta.url).href;
