// The board's colours in a theme, which come from the engine, and its type.

import { Painter } from "../../../pkg/sand_tornado.js";

/** @import { Theme } from "../../../pkg/sand_tornado.js" */
/** @typedef {Record<keyof Theme, string> & { painter: Painter, isDark: boolean }} Look */

export const FONT =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

/** @type {(rgb: number) => string} */
const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

/** @type {(share: number, isLost: boolean) => string} The colour of an amount, which is given as a share of the largest. */
export const colourOf = (share, isLost) => css(Painter.colour(share, isLost));

/** The stops of the legend, from no sand to the input's largest amount. */
export const scaleStops = () =>
  [0, 0.06, 0.25, 0.56, 1].map((at) => ({ at, colour: colourOf(at, false) }));

/** @type {Map<boolean, Look>} */
const looks = new Map();

/** @type {(isDark: boolean) => Look} A theme's colours. It gives the same object each time, so they can be compared. */
export function lookOf(isDark) {
  if (!looks.has(isDark)) {
    const painter = new Painter(isDark);
    const colours = Object.entries(painter.theme()).map(([name, rgb]) => [name, css(rgb)]);
    looks.set(isDark, { ...Object.fromEntries(colours), painter, isDark });
  }
  return /** @type {Look} */ (looks.get(isDark));
}
