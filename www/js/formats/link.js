// The share link's format, which docs/links.md describes. Old links must open for ever.
//
//   size=499&seed=7&step=120&v=1        grid=<base64url of deflated text>&step=5&v=1
//
// The version comes last, so a link that was cut off is never taken for a shorter, valid one.

import { bytesOfBase64 } from "./base64.js";

/** @import { Framing } from "../geometry.js" */
/** @import { Content } from "../state/content.js" */
/** @typedef {{ framing: Framing | null, isFollowing: boolean, isTable: boolean, isPredicting: boolean }} View */

const MAX_LINK_LENGTH = 8_000;
/** Above the longest input that `encodeLink` is ever given: N=2,001 with seven digits a cell. */
const MAX_INFLATED_BYTES = 32 << 20;

export class LinkError extends Error {
  /** @param {"damaged" | "newer" | "tooLarge"} kind */
  constructor(kind) {
    super(`the link is unusable: ${kind}`);
    this.kind = kind;
  }
}

/**
 * @param {Content} content
 * @param {number} step
 * @param {View} [view]
 * @returns {Promise<string | undefined>} the fragment, unless it would be too long to send
 */
export async function encodeLink(content, step, view) {
  const ending = `${view ? encodeView(view) : ""}step=${step}&v=1`;
  if (!("text" in content)) return `size=${content.size}&seed=${content.seed}&${ending}`;
  const packed = await pipe(
    new TextEncoder().encode(content.text),
    new CompressionStream("deflate"),
    MAX_LINK_LENGTH,
  );
  if (!packed) return undefined;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
  const fragment = `grid=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}&${ending}`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

/**
 * @param {string} fragment without the `#`
 * @returns {Promise<{ content: Content, step: number }>} or throws a `LinkError`
 */
export async function decodeLink(fragment) {
  const fields = fieldsOf(fragment);
  const integer = (/** @type {string} */ name) => {
    const text = fields.get(name) ?? "";
    if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text))) throw new LinkError("damaged");
    return Number(text);
  };
  if (integer("v") !== 1) throw new LinkError(integer("v") > 1 ? "newer" : "damaged");
  const [grid, step] = [fields.get("grid"), integer("step")];
  if (grid === null) return { content: { size: integer("size"), seed: integer("seed") }, step };

  let inflated;
  try {
    const bytes = bytesOfBase64(grid.replaceAll("-", "+").replaceAll("_", "/"));
    inflated = await pipe(bytes, new DecompressionStream("deflate"), MAX_INFLATED_BYTES);
  } catch {
    throw new LinkError("damaged");
  }
  if (!inflated) throw new LinkError("tooLarge");
  return { content: { text: await inflated.text() }, step };
}

/** @param {string} fragment may have taken on the end of the sentence that it stood in */
const fieldsOf = (fragment) =>
  new URLSearchParams(fragment.replace(/(?<=&v=\d+)([.,;:!?)\]}>'"]|%[\dA-F]{2})+$/i, ""));

/** @param {View} view */
function encodeView({ framing, isFollowing, isTable, isPredicting }) {
  const [zoom, row, col] = [framing?.zoom, framing?.row, framing?.col].map((it) => it?.toFixed(3));
  const frame = framing ? `zoom=${Number(zoom)}&row=${Number(row)}&col=${Number(col)}&` : "";
  const switches = Object.entries({ follow: isFollowing, table: isTable, predict: isPredicting });
  return frame + switches.map(([name, isOn]) => (isOn ? `${name}=1&` : "")).join("");
}

/** @type {(fragment: string) => View} A view that makes no sense is left out. */
export function viewOf(fragment) {
  const fields = fieldsOf(fragment);
  const [zoom, row, col] = ["zoom", "row", "col"].map((name) => Number(fields.get(name) ?? "none"));
  const framing = [zoom, row, col].every(Number.isFinite) ? { zoom, row, col } : null;
  const [isFollowing, isTable, isPredicting] = ["follow", "table", "predict"].map((name) =>
    fields.has(name),
  );
  return { framing, isFollowing, isTable, isPredicting };
}

/**
 * Gives up as soon as the output passes `limit`. The input goes in by small pieces, because a
 * browser transforms a whole piece at once, however large that turns out.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 * @param {number} limit
 */
async function pipe(bytes, transform, limit) {
  const writer = transform.writable.getWriter();
  const feed = async () => {
    for (let at = 0; at < bytes.length; at += 4_096)
      await writer.write(bytes.subarray(at, at + 4_096));
    await writer.close();
  };
  // Whatever stops the writing also reaches the reader below.
  feed().catch(() => {});
  const reader = transform.readable.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > limit) return reader.cancel();
    chunks.push(next.value);
  }
  return new Blob(chunks);
}
