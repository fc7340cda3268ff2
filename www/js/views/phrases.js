// Phrases that several views need, in the user's language and numbering.

import { legOf } from "../geometry.js";

/** @import { Point, Share, Step } from "../../pkg/sand_tornado.js" */
/** @import { Messages } from "../../locales/en.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{ t: Messages, origin: number }} Voice */

export const ARROWS = { left: "←", down: "↓", right: "→", up: "↑" };

/** @type {(voice: Voice, cell: Point) => string} */
export const place = ({ origin }, { row, col }) => `(${row + origin},${col + origin})`;

/** @type {(share: Pick<Share, "percent">) => string} */
export const shareName = ({ percent }) => (percent === null ? "α" : `${percent}%`);

/** @type {(voice: Voice, step: Step | undefined) => string} */
export function headline(voice, step) {
  const { t } = voice;
  if (!step) return t.atStart;
  return t.moves(
    t.headings[step.heading],
    place(voice, step.from),
    place(voice, step.to),
    step.lifted,
  );
}

/** @type {(state: State, cell: Point) => string} */
export function describeCell({ input, preferences: { t, origin } }, cell) {
  const describe = input.isOnGrid(cell) ? t.cellHolds : t.gutterHolds;
  const { row, col } = cell;
  return describe(t.place(row + origin, col + origin), input.run.sandAt(row, col));
}

/** @type {(legEnds: Uint32Array, step: Step | undefined) => string} How far along its leg a step is, such as `↓ 2/5`. */
export function legProgress(legEnds, step) {
  const index = step?.index ?? 0;
  const leg = legOf(legEnds, index);
  const start = legEnds[leg - 1] ?? 0;
  return `${ARROWS[step?.heading ?? "left"]} ${index - start}/${legEnds[leg] - start}`;
}
