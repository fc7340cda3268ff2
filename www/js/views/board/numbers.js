// The amounts, where they fit, and the row and column numbers.

import { clamp } from "../../clamp.js";
import { MIN_FONT_PX, RULED_CELL_PX } from "../../geometry.js";
import { shareName } from "../phrases.js";
import { colourOf, FONT } from "./look.js";
import {
  amountsOf,
  BANK,
  badgeFontOf,
  fontOf,
  forEachCell,
  hasBadges,
  progressOf,
} from "./moment.js";

/** @import { Point, Step } from "../../../pkg/sand_tornado.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Layer, Scene } from "./scene.js" */

/** @type {(geometry: Geometry, scene: Scene) => Step["shares"]} The shares that have a badge. */
function badgedShares(geometry, { step, isRushing }) {
  const [isInside, shares] = [
    (/** @type {number} */ at) => at >= 0 && at < geometry.size,
    step?.shares ?? [],
  ];
  // The gutter's corners have room for a number and nothing else.
  return isRushing || !hasBadges(geometry)
    ? []
    : shares.filter(({ to }) => isInside(to.row) || isInside(to.col));
}

/** @type {Layer} Draws each cell's amount, in the strip below its heap. */
export function drawNumbers(context, geometry, scene) {
  const [{ across, down, cell, gutter }, { look, isTable }] = [geometry, scene];
  const font = fontOf(geometry, scene);
  if (!font || scene.isBlurred) return;
  const [amountAt, rulers] = [amountsOf(scene), pinnedRulers(geometry)];
  const badged = badgedShares(geometry, scene);

  /** @type {(row: number, col: number, size: number) => { x: number, y: number, room: number }} */
  const slotOf = (row, col, size) => {
    const isLow = down.lengthOf(row) < cell;
    const [bottom, edge] = [down.at(row + 0.5) + down.lengthOf(row) / 2, isLow ? 1 : BANK * cell];
    const y = isTable && !isLow ? down.at(row + 0.5) + 1 : bottom - edge - size * 0.46;
    // In a low cell, the badge shares the strip.
    const isShared = isLow && badged.some(({ to }) => to.row === row && to.col === col);
    const room = across.lengthOf(col) * (isShared ? 0.48 : 1) - 3;
    return { x: across.at(col + (isShared ? 0.26 : 0.5)), y, room };
  };

  // Changing the ink or the type is slow, so all the numbers of one style go together.
  /** @type {Record<"full" | "empty" | "lost", [number, number, number][]>} */
  const byStyle = { full: [], empty: [], lost: [] };
  forEachCell(geometry, (row, col, isLost) => {
    const amount = amountAt(row, col);
    if (amount || !isLost)
      byStyle[isLost ? "lost" : amount ? "full" : "empty"].push([amount, row, col]);
  });
  Object.assign(context, {
    textBaseline: "middle",
    textRendering: "optimizeSpeed",
    strokeStyle: look.table,
    lineWidth: 3,
    lineJoin: "round",
  });
  for (const style of /** @type {const} */ (["full", "empty", "lost"])) {
    const size = style === "lost" ? clamp(Math.floor(gutter * 0.34), MIN_FONT_PX, font) : font;
    context.font = `${style === "empty" ? 400 : 600} ${size}px ${FONT}`;
    context.fillStyle = style === "lost" ? look.ink : isTable ? look.paperInk : look.sandInk;
    const digitWidth = context.measureText("0").width;
    for (const [amount, row, col] of byStyle[style]) {
      const [text, { x, y, room }] = [String(amount), slotOf(row, col, size)];
      const width = Math.min(digitWidth * text.length, room);
      const [left, top] = [Math.round(x - width / 2), Math.round(y)];
      // Half a number would be read as another number.
      const isCut =
        left < rulers.left || left + width > geometry.width || top - size / 3 < rulers.top;
      if (isCut) continue;
      // Pale digits need an edge where the pale tornado may pass behind them.
      if (style === "lost" && !isTable) context.strokeText(text, left, top, width);
      if (width < digitWidth * text.length) context.fillText(text, left, top, width);
      else context.fillText(text, left, top);
    }
  }
}

/** @type {Layer} Each share's name and amount, and what the user's program had in a wrong cell. */
export function drawBadges(context, geometry, scene) {
  const [{ wrong, look }, small] = [scene, badgeFontOf(geometry)];
  if (geometry.cell < RULED_CELL_PX || wrong.length + badgedShares(geometry, scene).length === 0)
    return;
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    font: `700 ${small}px ${FONT}`,
  });
  /** @type {(at: Point, texts: string[], paper: string, ink: string) => void} Draws the first of the texts that fits. */
  const badge = (at, texts, paper, ink) => {
    const [left, top, wide, tall] = geometry.box(at);
    const [isLow, height] = [tall < geometry.cell, small * 1.25];
    const [x, room] = isLow ? [left + 0.74 * wide, wide / 2 - 4] : [left + wide / 2, wide - 4];
    const y = isLow ? top + tall - height - 2 : top + 2;
    const widthOf = (/** @type {string} */ text) => context.measureText(text).width + small * 0.6;
    const text = texts.find((it) => widthOf(it) <= room) ?? texts.at(-1) ?? "";
    const width = Math.min(room, widthOf(text));
    context.beginPath();
    context.roundRect(x - width / 2, y, width, height, small / 3);
    Object.assign(context, { fillStyle: paper }).fill();
    Object.assign(context, { fillStyle: ink }).fillText(text, x, y + height / 2 + 0.5, room - 3);
  };
  context.globalAlpha = progressOf(scene).landed;
  for (const share of badgedShares(geometry, scene)) {
    const gain = `+${share.amount}`;
    badge(share.to, [`${shareName(share)} ${gain}`, gain], colourOf(4, true), look.sandInk);
  }
  context.globalAlpha = 1;
  for (const { at, got } of wrong)
    badge(at, [`≠ ${Math.round(got * 100) / 100}`], look.wrong, "#fff");
}

/**
 * How far the rulers reach into the canvas. They stay at its edges once the rim is out of view.
 * @param {Geometry} geometry
 */
function pinnedRulers({ cell, rim, size, across, down }) {
  const isRuled = cell >= RULED_CELL_PX;
  return {
    top: isRuled && down.at(0) < rim ? rim : 0,
    left: isRuled && across.at(0) < rim ? Math.max(rim, 4 + 7 * String(size).length) : 0,
  };
}

/** @type {Layer} The row and column numbers. */
export function drawRulers(context, geometry, { origin, look }) {
  const { cell, rim, size, across, down, width, height } = geometry;
  if (cell < RULED_CELL_PX) return;
  const font = `600 ${Math.max(Math.round(rim * 0.7), MIN_FONT_PX)}px ${FONT}`;
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    font,
    fillStyle: look.rim,
  });
  const pinned = pinnedRulers(geometry);
  const band = pinned.left || rim;
  const [top, left] = [Math.max(0, down.at(0) - rim), Math.max(0, across.at(0) - rim)];
  if (pinned.top) context.fillRect(left, 0, Math.min(width, across.at(size)) - left, rim);
  if (pinned.left) context.fillRect(0, top, band, Math.min(height, down.at(size)) - top);
  context.fillStyle = look.ink;
  for (let col = Math.max(0, across.first); col <= Math.min(size - 1, across.last); col++) {
    const x = across.at(col + 0.5);
    if (x > left + band + 4) context.fillText(String(col + origin), x, top + rim / 2 + 0.5);
  }
  for (let row = Math.max(0, down.first); row <= Math.min(size - 1, down.last); row++) {
    const y = down.at(row + 0.5);
    if (y > top + rim) context.fillText(String(row + origin), left + band / 2, y, band - 1);
  }
}
