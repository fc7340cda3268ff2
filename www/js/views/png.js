// A canvas as a PNG file.

import { bytesOfBase64 } from "../formats/base64.js";
import { download } from "./dom.js";

/**
 * Not `toBlob`: Chromium runs it in idle time, which a still page can wait seconds for.
 * @param {HTMLCanvasElement} canvas
 */
export function pngOf(canvas) {
  const [, base64] = canvas.toDataURL("image/png").split(",");
  return new Blob([bytesOfBase64(base64)], { type: "image/png" });
}

/** @type {(name: string, canvas: HTMLCanvasElement) => void} */
export const savePng = (name, canvas) => download(`${name}.png`, [pngOf(canvas)], "image/png");
