// The amounts, where they fit, and the row and column numbers.

import { GUTTER } from "../../geometry.js";
import { shareName } from "../phrases.js";
import { CREAM, css, FONT, inkOn, NIGHT, SKY, WRONG } from "./colours.js";
import { landed } from "./storm.js";

/** @import { Point } from "../../../pkg/sand_tornado.js" */
/** @import { Layer } from "./scene.js" */

const MIN_FONT_PX = 9;
const MIN_LABELLED_CELL_PX = 48;

/** @type {Layer} */
export function drawNumbers(context, geometry, { run, step, phase }) {
  const { cell, size, across, down } = geometry;
  const digits = String(3 * run.largest).length;
  const font = Math.floor(Math.min(cell * 0.34, (cell * 1.36) / digits, 14 + cell * 0.11));
  if (font < MIN_FONT_PX) return;
  Object.assign(context, {
    textBaseline: "middle",
    textRendering: "optimizeSpeed",
    lineJoin: "round",
    lineWidth: font / 4,
  });
  context.font = `600 ${font}px ${FONT}`;
  const digitWidth = context.measureText("0").width;

  // Until the sand has left or landed, a cell shows what it held.
  const key = (/** @type {Point} */ { row, col }) => row * (size + 2 * GUTTER) + col;
  const pending = new Map(
    step && landed(phase) < 0.5 ? step.shares.map(({ to, before }) => [key(to), before]) : [],
  );
  if (step && phase < 0.4) pending.set(key(step.to), step.lifted);
  const storm = step?.to ?? run.position(0);

  // Changing the ink is slow, so all the numbers of one ink go together.
  /** @type {Map<string, [string, number, number][]>} */
  const byInk = new Map();
  for (let row = down.first; row <= down.last; row++) {
    const top = Math.round(down.at(row + 0.5)) + 1;
    for (let col = across.first; col <= across.last; col++) {
      const isNear = Math.abs(row - storm.row) <= 2 && Math.abs(col - storm.col) <= 2;
      const amount = (isNear ? pending.get(key({ row, col })) : undefined) ?? run.sandAt(row, col);
      const isLost = Math.min(row, col) < 0 || Math.max(row, col) >= size;
      if (isLost && !amount) continue;
      const [colour, text] = [run.colour(amount, isLost), String(amount)];
      const left = Math.round(across.at(col + 0.5) - (digitWidth * text.length) / 2);
      // A rim of the cell's own colour keeps digits clear of flying sand.
      if (isNear) Object.assign(context, { strokeStyle: css(colour) }).strokeText(text, left, top);
      const ink = amount ? inkOn(colour) : "#968a78";
      if (!byInk.has(ink)) byInk.set(ink, []);
      byInk.get(ink)?.push([text, left, top]);
    }
  }
  for (const [ink, numbers] of byInk) {
    context.fillStyle = ink;
    for (const [text, left, top] of numbers) context.fillText(text, left, top);
  }
}

/** @type {Layer} Each share's name and amount, and what the user's program had in a wrong cell. */
export function drawTags(context, geometry, { step, phase, isRushing, wrong }) {
  const { cell } = geometry;
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  if (cell < MIN_LABELLED_CELL_PX * 0.7) return;
  const small = Math.max(MIN_FONT_PX, Math.round(Math.min(cell * 0.19, 8 + cell * 0.06)));
  context.font = `700 ${small}px ${FONT}`;
  /** @type {(at: Point, side: number, text: string, paper: string) => void} */
  const tag = (at, side, text, paper) => {
    const [left, middle] = geometry.middle(at);
    const [top, width] = [
      middle + side * (cell / 2 - small * 0.62 - 2),
      Math.min(cell - 4, context.measureText(text).width + small * 0.8),
    ];
    context.beginPath();
    context.roundRect(left - width / 2, top - small * 0.62, width, small * 1.24, small / 3);
    Object.assign(context, { fillStyle: paper }).fill();
    Object.assign(context, { fillStyle: NIGHT }).fillText(text, left, top + 0.5, cell - 7);
  };
  if (step && !isRushing && cell >= MIN_LABELLED_CELL_PX) {
    context.globalAlpha = landed(phase);
    for (const share of step.shares)
      tag(share.to, -1, `${shareName(share)} +${share.amount}`, share.lost ? SKY : CREAM);
    context.globalAlpha = 1;
  }
  for (const { at, got } of wrong) tag(at, 1, `≠ ${Math.round(got * 100) / 100}`, WRONG);
}

/** @type {Layer} Outside the gutter if there is room, and along the canvas's edges when zoomed. */
export function drawRulers(context, { cell, size, across, down, width, height }, { origin }) {
  if (cell < 26) return;
  Object.assign(context, { textAlign: "center", textBaseline: "middle", font: `10px ${FONT}` });
  const band = 10 + 5 * String(size).length;
  const [top, left] = [Math.max(0, down.at(-GUTTER) - 15), Math.max(0, across.at(-GUTTER) - band)];
  context.fillStyle = `${NIGHT}d0`;
  if (down.at(-GUTTER) < 0) context.fillRect(0, 0, width, 15);
  if (across.at(-GUTTER) < 0) context.fillRect(0, 0, band, height);
  // The rim keeps the wind's streaks out of the digits.
  Object.assign(context, {
    fillStyle: "#b4bcc9",
    strokeStyle: NIGHT,
    lineWidth: 5,
    lineJoin: "round",
  });
  /** @type {(index: number, left: number, top: number) => void} */
  const write = (index, left, top) => {
    context.strokeText(String(index + origin), left, top);
    context.fillText(String(index + origin), left, top);
  };
  for (let col = Math.max(0, across.first); col <= Math.min(size - 1, across.last); col++) {
    write(col, across.at(col + 0.5), top + 8);
  }
  for (let row = Math.max(0, down.first); row <= Math.min(size - 1, down.last); row++) {
    write(row, left + band / 2, down.at(row + 0.5));
  }
}
