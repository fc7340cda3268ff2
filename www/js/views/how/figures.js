// The figures of the explanation. Every number in them comes from the engine's own steps.

import { around, isSame } from "../../geometry.js";
import { ARROWS, headline, shareName } from "../phrases.js";
import { sums } from "../step.js";
import { colour, figure, shape, text } from "./svg.js";

/** @import { Point, Share, Step } from "../../../pkg/sand_tornado.js" */
/** @import { Voice } from "../phrases.js" */

const SIDE = 340;
const BOLD = { "font-weight": 700 };

/** @type {(room: number, words: string) => number} A digit is about 0.65 as wide as it is tall. */
const fontToFit = (room, words) =>
  room / (0.65 * words.length + 0.4 * words.replace(/[^가-힣]/g, "").length);

/** @type {(number: number) => string} */
const signed = (number) => String(number).replace("-", "−");

/** @type {(step: Step, share: Share) => string} */
export const offsetOf = ({ to: y }, { to }) =>
  `(${signed(to.row - y.row)}, ${signed(to.col - y.col)})`;

/** @type {(left: number, top: number, side: number, paint: Record<string, unknown>) => SVGElement} */
const square = (left, top, side, paint) =>
  shape("rect", {
    x: left + 1.5,
    y: top + 1.5,
    width: side - 3,
    height: side - 3,
    rx: side / 9,
    ...paint,
  });

/** @type {(legs: Step[][], chosen: number, label: string, choose: (leg: number) => void) => SVGElement} */
export function spiralFigure(legs, chosen, label, choose) {
  const cell = SIDE / ((legs.length + 1) / 2);
  const at = (/** @type {Point} */ { row, col }) => [(col + 0.5) * cell, (row + 0.5) * cell];
  const drawn = legs.map((leg, index) => {
    const [[x1, y1], [x2, y2]] = [at(leg[0].from), at(leg[leg.length - 1].to)];
    const ink = colour(index === chosen ? "sand" : "line");
    const line = shape("line", {
      x1,
      y1,
      x2,
      y2,
      stroke: ink,
      "stroke-width": index === chosen ? 6 : 3,
    });
    const stops = leg.flatMap(({ to, index: step }) => [
      shape("circle", {
        cx: at(to)[0],
        cy: at(to)[1],
        r: cell * 0.32,
        fill: colour(index === chosen ? "sand" : index < chosen ? "sand-wash" : "raised"),
      }),
      text(at(to)[0], at(to)[1], step, {
        "font-size": Math.min(18, cell * 0.34),
        fill: colour(index === chosen ? "card" : "ink"),
      }),
    ]);
    return {
      line,
      stops: Object.assign(shape("g", { cursor: "pointer" }, ...stops), {
        onclick: () => choose(index),
      }),
    };
  });
  const [x, y] = at(legs[0][0].from);
  const start = [
    shape("circle", { cx: x, cy: y, r: cell * 0.32, fill: colour("ink") }),
    text(x, y, 0, { fill: colour("card") }),
  ];
  const lengths = legs.map((leg, index) =>
    text(
      ((index + 0.5) * SIDE) / legs.length,
      SIDE + 18,
      `${ARROWS[leg[0].heading]}${leg.length}`,
      {
        "font-size": Math.min(15, 190 / legs.length),
        ...(index === chosen ? { ...BOLD, fill: colour("sand") } : { fill: colour("soft") }),
      },
    ),
  );
  return figure(
    SIDE,
    SIDE + 32,
    label,
    ...drawn.map((it) => it.line),
    ...drawn.map((it) => it.stops),
    ...start,
    ...lengths,
  );
}

/**
 * The 5×5 around y.
 * @param {Step} step
 * @param {number} side
 * @param {(share: Share, entry: number) => { lines: string[], isLost?: boolean, isChosen?: boolean, onclick?: () => void }} describe
 * @param {string[]} underY
 */
function patternTiles(step, side, describe, underY = []) {
  const cell = side / 5;
  return around(step.to).map((at, index) => {
    const [left, top] = [(index % 5) * cell, Math.floor(index / 5) * cell];
    const entry = step.shares.findIndex(({ to }) => isSame(to, at));
    const name = isSame(at, step.to)
      ? ["y", ...underY]
      : isSame(at, step.from)
        ? [`x ${ARROWS[step.heading]}`]
        : [];
    const { lines, isLost, isChosen, onclick } =
      entry < 0 ? { lines: name } : describe(step.shares[entry], entry);
    const isDark = isChosen || lines[0] === "y";
    const fill = isChosen
      ? "sand"
      : isDark
        ? "ink"
        : isLost
          ? "lost-wash"
          : entry < 0
            ? "raised"
            : "sand-wash";
    const words = lines.map((line, row) =>
      text(left + cell / 2, top + cell / 2 + (row - (lines.length - 1) / 2) * 19, line, {
        fill: colour(isDark ? "card" : isLost ? "lost" : "ink"),
        ...(row === 0
          ? { ...BOLD, "font-size": Math.min(16, fontToFit(cell - 12, line)) }
          : { "font-size": Math.min(13, fontToFit(cell - 8, line)) }),
      }),
    );
    const tile = shape(
      "g",
      onclick ? { cursor: "pointer" } : {},
      square(left, top, cell, { fill: colour(fill) }),
      ...words,
    );
    return Object.assign(tile, { onclick });
  });
}

/** @type {(step: Step, chosen: number, label: string, choose: (entry: number) => void) => SVGElement} */
export const patternFigure = (step, chosen, label, choose) =>
  figure(
    SIDE,
    SIDE,
    label,
    ...patternTiles(step, SIDE, (share, entry) => ({
      lines: [shareName(share), offsetOf(step, share)],
      isChosen: entry === chosen,
      onclick: () => choose(entry),
    })),
  );

/** @type {(step: Step, label: string, columns: string[]) => SVGElement} */
export function roundingFigure({ lifted, shares }, label, columns) {
  const [alpha, percents] = [shares[shares.length - 1].amount, [1, 2, 5, 7, 10]];
  const right = { "text-anchor": "end" };
  const rows = percents.flatMap((percent, row) => {
    const [own, y] = [shares.filter((share) => share.percent === percent), 42 + 42 * row];
    return [
      shape("rect", { x: 0, y: y - 18, width: SIDE, height: 36, rx: 8, fill: colour("raised") }),
      text(46, y, `${percent}%`, { ...right, ...BOLD }),
      text(160, y, (lifted * percent) / 100, { ...right, fill: colour("soft") }),
      text(182, y, "→", { fill: colour("soft") }),
      text(262, y, own[0].amount, { ...right, ...BOLD }),
      text(322, y, `× ${own.length}`, right),
    ];
  });
  const heads = [160, 262, 322].map((x, column) =>
    text(x, 10, columns[column], { ...right, "font-size": 12, fill: colour("soft") }),
  );
  return figure(
    SIDE,
    282,
    label,
    ...heads,
    ...rows,
    shape("rect", { x: 0, y: 238, width: SIDE, height: 42, rx: 8, fill: colour("sand-wash") }),
    text(SIDE / 2, 259, `α = ${lifted} − ${lifted - alpha} = ${alpha}`, {
      ...BOLD,
      "font-size": 17,
    }),
  );
}

/** @type {(steps: Step[], step: Step, amounts: number[], label: string, choose: (step: number) => void) => SVGElement} */
export function edgeFigure(steps, step, amounts, label, choose) {
  const size = Math.sqrt(steps.length + 1);
  const cell = SIDE / (size + 4);
  const corner = (/** @type {Point} */ { row, col }) => [(col + 2) * cell, (row + 2) * cell];
  /** @type {(at: Point, paper: Parameters<typeof colour>[0], words?: unknown, ink?: Parameters<typeof colour>[0]) => SVGElement} */
  const tile = (at, paper, words = "", ink = "ink") => {
    const [left, top] = corner(at);
    const style = {
      ...BOLD,
      fill: colour(ink),
      "font-size": Math.min(13, 54 / String(words).length),
    };
    const lands = steps.find(({ to }) => isSame(to, at));
    const made = shape(
      "g",
      lands ? { cursor: "pointer" } : {},
      square(left, top, cell, { fill: colour(paper) }),
      text(left + cell / 2, top + cell / 2, words, style),
    );
    return Object.assign(made, { onclick: lands && (() => choose(lands.index)) });
  };
  const frame = { x: 2 * cell, y: 2 * cell, width: size * cell, height: size * cell, rx: 5 };
  return figure(
    SIDE,
    SIDE,
    label,
    ...[steps[0].from, ...steps.map(({ to }) => to)].map((at) => tile(at, "raised")),
    ...step.shares.map(({ to, lost }, entry) =>
      tile(to, lost ? "lost-wash" : "sand-wash", amounts[entry], lost ? "lost" : "ink"),
    ),
    tile(step.to, "ink", `y${ARROWS[step.heading]}`, "card"),
    shape("rect", { ...frame, fill: "none", stroke: colour("ink"), "stroke-width": 2 }),
  );
}

/** @type {(step: Step, voice: Voice) => SVGElement} One step of the user's own run, with its sums. */
export function stepFigure(step, voice) {
  const [side, title] = [480, `${voice.t.stepNumber(step.index)}: ${headline(voice, step)}`];
  /** @type {(words: string, y: number, style?: object) => SVGElement} */
  const line = (words, y, style) =>
    text(0, y, words, {
      "text-anchor": "start",
      "font-size": Math.min(15, fontToFit(side, words)),
      ...style,
    });
  /** @param {Share} share */
  const describe = (share) => ({
    lines: [
      `+${share.amount}`,
      share.lost ? `${shareName(share)} ${voice.t.off}` : shareName(share),
      `${share.before}→${share.after}`,
    ],
    isLost: share.lost,
  });
  const tiles = patternTiles(step, side, describe, [`${step.lifted}→0`]);
  const lines = sums(step, voice.t).map(({ textContent }, row) =>
    line(textContent ?? "", side + 56 + 24 * row),
  );
  return figure(
    side,
    side + 142,
    title,
    line(title, 12, BOLD),
    shape("g", { transform: "translate(0 32)" }, ...tiles),
    ...lines,
  );
}
