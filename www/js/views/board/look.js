// The colours of a run in a theme, which come from the engine, and the board's type.

import { Painter } from "../../../pkg/sand_tornado.js";

/** @import { Theme } from "../../../pkg/sand_tornado.js" */
/** @typedef {Record<keyof Theme, string> & { painter: Painter, largest: number, isDark: boolean }} Look */

export const FONT =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

/** @type {(rgb: number) => string} */
export const css = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

/** @type {Look | undefined} */
let latest;

/** @type {(isDark: boolean, largest: number) => Look} The same object until either changes. */
export function lookOf(isDark, largest) {
  if (latest?.isDark === isDark && latest.largest === (largest || 1)) return latest;
  latest?.painter.free();
  const painter = new Painter(isDark, largest);
  const colours = Object.entries(painter.theme()).map(([name, rgb]) => [name, css(rgb)]);
  latest = { ...Object.fromEntries(colours), painter, largest: largest || 1, isDark };
  return /** @type {Look} */ (latest);
}

/** @type {(look: Look, isLost: boolean) => { at: number, amount: number, colour: string }[]} */
export const scaleOf = ({ painter }, isLost) =>
  Array.from({ length: 21 }, (_, index) => {
    const amount = Math.round(painter.amountAt(index / 20));
    return { at: index / 20, amount, colour: css(painter.colour(amount, isLost)) };
  });
