// The amounts, where they fit, and the row and column numbers.

import { clamp } from "../../clamp.js";
import { MIN_FONT_PX, RULED_CELL_PX } from "../../geometry.js";
import { shareName } from "../phrases.js";
import { FONT } from "./look.js";
import { amountsOf, arrangementOf, fontOf, forEachCell, landed } from "./moment.js";

/** @import { Point } from "../../../pkg/sand_tornado.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Layer } from "./scene.js" */

const MIN_LABELLED_CELL_PX = 48;

/** @type {Layer} Each stands on bare ground, under its heap. */
export function drawNumbers(context, geometry, scene) {
  const [{ across, down, cell }, { look, step, isTable }] = [geometry, scene];
  const font = fontOf(geometry, scene);
  if (!font) return;
  const amountAt = amountsOf(scene, Math.round);
  const storm = step?.to ?? scene.run.position(0);

  const rulers = pinnedRulers(geometry);

  /** @type {(row: number, col: number, size: number) => { x: number, y: number, width: number }} */
  const slotOf = (row, col, size) => {
    const [wide, tall] = [across.lengthOf(col), down.lengthOf(row)];
    const y = down.at(row + 0.5) + (isTable && tall === cell ? 1 : tall / 2 - size * 0.58);
    return arrangementOf(geometry, scene, row) === "sideBySide"
      ? { x: across.at(col + 0.69), y, width: wide * 0.58 }
      : { x: across.at(col + 0.5), y, width: wide - 2 };
  };

  // Changing the ink or the type is slow, so all the numbers of one style go together.
  /** @type {Record<"ink" | "soft" | "lost", [number, number, number][]>} */
  const byStyle = { ink: [], soft: [], lost: [] };
  forEachCell(geometry, (row, col, isLost) => {
    const amount = amountAt(row, col);
    if (amount || !isLost)
      byStyle[isLost ? "lost" : amount ? "ink" : "soft"].push([amount, row, col]);
  });
  Object.assign(context, {
    textBaseline: "middle",
    textRendering: "optimizeSpeed",
    lineJoin: "round",
  });
  for (const style of /** @type {const} */ (["ink", "soft", "lost"])) {
    const narrowest = Math.min(across.lengthOf(-1), down.lengthOf(-1)) / cell;
    const size =
      style === "lost" ? Math.max(MIN_FONT_PX, Math.floor(font * (0.3 + 0.7 * narrowest))) : font;
    const strokeStyle = style === "lost" ? look.table : look.ground;
    Object.assign(context, {
      font: `600 ${size}px ${FONT}`,
      fillStyle: look[style],
      strokeStyle,
      lineWidth: size / 3.5,
    });
    const digitWidth = context.measureText("0").width;
    for (const [amount, row, col] of byStyle[style]) {
      const text = String(amount);
      const slot = slotOf(row, col, size);
      // The tornado stands in the middle of the cell that it has emptied.
      const isAside = !isTable && !amount && row === storm.row && col === storm.col;
      const width = Math.min(digitWidth * text.length, slot.width);
      const left = Math.round(isAside ? across.at(col + 0.09) : slot.x - width / 2);
      const top = Math.round(slot.y);
      // Half a number would be read as another number.
      const isCut =
        left < rulers.left || left + width > geometry.width || top - size / 3 < rulers.top;
      if (isCut) continue;
      // A rim of the ground's colour keeps digits clear of heaps and flying sand. It is slow,
      // so only the cells around the tornado get one, and the gutter's low ones.
      const [rows, cols] = [Math.abs(row - storm.row), Math.abs(col - storm.col)];
      if (!isTable && (Math.max(rows, cols) <= 1 || down.lengthOf(row) < cell))
        context.strokeText(text, left, top, width);
      if (width < digitWidth * text.length) context.fillText(text, left, top, width);
      else context.fillText(text, left, top);
    }
  }
}

/** @type {Layer} Each share's name and amount, and what the user's program had in a wrong cell. */
export function drawTags(context, geometry, { step, phase, isRushing, wrong, look }) {
  const { cell } = geometry;
  if (cell < MIN_LABELLED_CELL_PX * 0.7) return;
  const small = Math.max(MIN_FONT_PX, Math.round(Math.min(cell * 0.17, 7 + cell * 0.055)));
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    font: `700 ${small}px ${FONT}`,
  });
  /** @type {(at: Point, text: string, paper: string) => void} */
  const tag = (at, text, paper) => {
    const [left, top, room] = geometry.box(at);
    const width = Math.min(room - 4, context.measureText(text).width + small * 0.8);
    context.beginPath();
    context.roundRect(left + (room - width) / 2, top + 2, width, small * 1.24, small / 3);
    Object.assign(context, { fillStyle: paper }).fill();
    Object.assign(context, { fillStyle: look.table }).fillText(
      text,
      left + room / 2,
      top + 2.5 + small * 0.62,
      room - 7,
    );
  };
  if (step && !isRushing && cell >= MIN_LABELLED_CELL_PX) {
    context.globalAlpha = landed(phase);
    for (const share of step.shares) {
      const name = geometry.box(share.to)[2] < MIN_LABELLED_CELL_PX ? "" : `${shareName(share)} `;
      tag(share.to, `${name}+${share.amount}`, share.lost ? look.lost : look.dust);
    }
    context.globalAlpha = 1;
  }
  for (const { at, got } of wrong) tag(at, `≠ ${Math.round(got * 100) / 100}`, look.wrong);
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
  const font = `600 ${clamp(Math.round(rim * 0.72), MIN_FONT_PX, 12)}px ${FONT}`;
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
