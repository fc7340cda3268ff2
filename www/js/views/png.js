// A canvas as a PNG file.

import { download } from "./dom.js";

/**
 * Not `toBlob`: Chromium runs it in idle time, which a still page can wait seconds for.
 * @param {HTMLCanvasElement} canvas
 */
export function pngOf(canvas) {
  const [, base64] = canvas.toDataURL("image/png").split(",");
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new Blob([bytes], { type: "image/png" });
}

/** @type {(name: string, canvas: HTMLCanvasElement) => void} */
export const savePng = (name, canvas) => download(`${name}.png`, [pngOf(canvas)], "image/png");
