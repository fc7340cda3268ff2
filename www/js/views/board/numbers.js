// The amounts, where they fit, and the row and column numbers.

import { clamp } from "../../clamp.js";
import { RULED_CELL_PX } from "../../geometry.js";
import { shareName } from "../phrases.js";
import { FONT } from "./look.js";
import { amountsOf, fontOf, forEachCell, landed, MIN_FONT_PX } from "./moment.js";

/** @import { Point } from "../../../pkg/sand_tornado.js" */
/** @import { Layer } from "./scene.js" */

const MIN_LABELLED_CELL_PX = 48;

/** @type {Layer} Each stands on bare ground, under its heap. */
export function drawNumbers(context, geometry, scene) {
  const [{ across, down, cell }, { look, step, isTable }] = [geometry, scene];
  const font = fontOf(geometry, scene);
  if (!font) return;
  const amountAt = amountsOf(scene, Math.round);
  const storm = step?.to ?? scene.run.position(0);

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
      const width = Math.min(digitWidth * text.length, across.lengthOf(col) - 2);
      const left = Math.round(across.at(col + 0.5) - width / 2);
      const top = Math.round(
        down.at(row + 0.5) +
          (isTable && down.lengthOf(row) === cell ? 1 : down.lengthOf(row) / 2 - size * 0.58),
      );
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

/** @type {Layer} On the rim, and along the canvas's edges once the rim is out of view. */
export function drawRulers(
  context,
  { cell, rim, size, across, down, width, height },
  { origin, look },
) {
  if (cell < RULED_CELL_PX) return;
  const font = `600 ${clamp(Math.round(rim * 0.72), MIN_FONT_PX, 12)}px ${FONT}`;
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    font,
    fillStyle: look.rim,
  });
  const band = across.at(0) < rim ? Math.max(rim, 4 + 7 * String(size).length) : rim;
  const [top, left] = [Math.max(0, down.at(0) - rim), Math.max(0, across.at(0) - rim)];
  const [from, to] = [Math.max(0, across.at(0)), Math.min(width, across.at(size))];
  if (top === 0) context.fillRect(from, 0, to - from, rim);
  if (left === 0) context.fillRect(0, top, band, Math.min(height, down.at(size)) - top);
  context.fillStyle = look.ink;
  for (let col = Math.max(0, across.first); col <= Math.min(size - 1, across.last); col++)
    context.fillText(String(col + origin), across.at(col + 0.5), top + rim / 2 + 0.5);
  for (let row = Math.max(0, down.first); row <= Math.min(size - 1, down.last); row++)
    context.fillText(String(row + origin), left + band / 2, down.at(row + 0.5), band - 1);
}
