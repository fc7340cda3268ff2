// The board's own colours. Those of the sand come from the engine's palette.

/** @import { Run } from "../../../pkg/sand_tornado.js" */

export const NIGHT = "#070b12";
export const CREAM = "#fff4dc";
export const SKY = "#8fd0ff";
export const WRONG = "#ff4d6d";
export const FONT =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

/** @type {(rgb: number) => string} */
export const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

const LIGHT = Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);

/** @type {(rgb: number) => string} Whichever of dark and light reads better on a colour. */
export function inkOn(rgb) {
  const light = (/** @type {number} */ shift) => LIGHT[(rgb >> shift) & 255];
  return 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0) > 0.19 ? "#17120e" : "#fffaf0";
}

/**
 * Samples of the scale. The input's largest cell stands at 65% of the sand's.
 * @param {Run} run
 * @param {boolean} lost
 */
export function legendStops(run, lost) {
  return Array.from({ length: 21 }, (_, index) => {
    const at = index / 20;
    const ratio = lost ? 2 * at : at <= 0.65 ? at / 0.65 : 5 ** ((at - 0.65) / 0.35);
    return { at, colour: css(run.colour(Math.round(ratio * (run.largest || 1)), lost)) };
  });
}
