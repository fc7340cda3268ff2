// Fetches the large files of Python or of clang from our own site, and keeps them in the browser.

import { toolUrl } from "../../../jobs/assets.js";

/** @typedef {"pyodide" | "clang"} Tool */
/** @typedef {{ version: string, sizes: Record<string, number> }} Manifest */
/** @typedef {(progress: { tool: Tool, share: number } | null) => void} OnProgress */

/** A download from which nothing arrives for this long has been cut off. */
const STALL_MS = 30_000;

const cacheName = (/** @type {Tool} */ tool) => `sand-tornado-${tool}`;

/** A page on plain HTTP has no such cache, and nor has some private browsing. */
const cacheOf = (/** @type {Tool} */ tool) =>
  globalThis.caches?.open(cacheName(tool)).catch(() => undefined);

/** @type {(tool: Tool, name: string, manifest: Manifest) => string} */
const urlOf = (tool, name, { version }) => `${toolUrl(tool)}${name}?v=${version}`;

/** @param {Tool} tool */
export async function isDownloaded(tool) {
  const kept = (await (await cacheOf(tool))?.keys())?.map(({ url }) => url);
  if (!kept?.length) return false;
  const manifest = await manifestOf(tool, new AbortController().signal);
  return Object.keys(manifest.sizes).every((name) => kept.includes(urlOf(tool, name, manifest)));
}

/** @type {(tool: Tool, onProgress: OnProgress, signal: AbortSignal) => Promise<Record<string, Blob>>} */
export async function download(tool, onProgress, signal) {
  const [manifest, cache] = [await manifestOf(tool, signal), await cacheOf(tool)];
  const total = Object.values(manifest.sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress({ tool, share: loaded / total });
  };
  /** @type {Record<string, Blob>} */
  const files = {};
  try {
    for (const [name, size] of Object.entries(manifest.sizes)) {
      const url = urlOf(tool, name, manifest);
      const kept = await (await cache?.match(url))?.blob().catch(() => undefined);
      files[name] = kept?.size === size ? kept : await fetchWhole(url, count, signal);
      if (files[name].size !== size)
        throw new Error(`${name}: ${files[name].size} of ${size} bytes`);
      if (files[name] === kept) loaded += size;
      // If there is no room to keep it, it still serves this visit.
      else await cache?.put(url, new Response(files[name])).catch(() => {});
    }
  } finally {
    onProgress(null);
  }
  for (const request of (await cache?.keys()) ?? [])
    if (!request.url.endsWith(manifest.version)) await cache?.delete(request);
  return files;
}

/** @param {Tool} tool whose kept files may be what made it fail */
export const forget = async (tool) => globalThis.caches?.delete(cacheName(tool)).catch(() => {});

/** @type {(tool: Tool, signal: AbortSignal) => Promise<Manifest>} */
const manifestOf = async (tool, signal) =>
  JSON.parse(await (await fetchWhole(`${toolUrl(tool)}manifest.json`, () => {}, signal)).text());

/** @type {(url: string, count: (bytes: number) => void, signal: AbortSignal) => Promise<Blob>} */
async function fetchWhole(url, count, signal) {
  const name = new URL(url).pathname.split("/").pop();
  const stopper = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener("abort", () => stopper.abort());
  const watch = () => setTimeout(() => stopper.abort(new Error("nothing more arrives")), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: stopper.signal, cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      count(read.value.length);
    }
    return new Blob(chunks);
  } catch (error) {
    throw new Error(`${name}: ${error instanceof Error ? error.message : error}`);
  } finally {
    clearTimeout(timer);
  }
}
