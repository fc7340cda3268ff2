// A captioned picture of one step.

import { geometry } from "../../geometry.js";
import { headline, legProgress } from "../phrases.js";
import { Easel } from "./easel.js";
import { FONT, lookOf, scaleStops } from "./look.js";
import { progressOf } from "./moment.js";

/** @import { Run } from "../../../pkg/sand_tornado.js" */
/** @import { State } from "../../state/state.js" */

const [SIDE, CAPTION] = [640, 76];
export const PICTURE_SIZE = { width: SIDE, height: SIDE + CAPTION };

/**
 * Draws the board as the page frames it, over a caption.
 * @param {State} state
 * @param {CanvasRenderingContext2D} context
 * @param {Run} run which this moves to the frame's step
 * @param {{ step: number, phase: number }} frame
 * @param {number} density
 */
export function drawPicture(state, context, run, { step: index, phase }, density) {
  const { attention, camera, input, preferences } = state;
  const { t, origin } = preferences;
  Object.assign(context.canvas, { width: SIDE * density, height: (SIDE + CAPTION) * density });
  const step = run.seek(index);
  const hasLanded = progressOf({ phase }).landed >= 0.5;
  const look = lookOf(preferences.isDark);
  const wrong = attention.wrongCellsAt(index);
  const frame = geometry(
    run.size,
    { width: SIDE, height: SIDE, density, isPrint: true },
    camera.framingAt(step, phase),
  );
  new Easel(context).draw(frame, {
    run,
    legEnds: input.shown.legEnds,
    step,
    phase,
    isRushing: false,
    showsAhead: !attention.isPredicting,
    look,
    isTable: preferences.isTable,
    origin,
    wrong,
  });

  context.scale(density, density);
  context.fillStyle = look.table;
  context.fillRect(0, SIDE, SIDE, CAPTION);
  /** @type {(text: string, left: number, top: number, font: string, fillStyle: string, textAlign?: string) => void} */
  const write = (text, left, top, font, fillStyle, textAlign = "left") =>
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle, textAlign }).fillText(
      text,
      left,
      SIDE + top,
      440,
    );
  write(t.stepOf(index, run.totalSteps), 18, 28, "700 20px", look.ink);
  write(
    `${t.lost} ${run.lostBy(hasLanded ? index : index - 1)}${hasLanded && step?.lost ? ` (+${step.lost})` : ""}`,
    SIDE - 18,
    28,
    "700 20px",
    look.ink,
    "right",
  );
  const leg = attention.isPredicting ? "" : `${legProgress(input.shown.legEnds, step)}  `;
  write(leg + headline(preferences, step), 18, 56, "15px", look.soft);

  const [left, width] = [SIDE - 158, 140];
  const ramp = context.createLinearGradient(left, 0, left + width, 0);
  for (const { at, colour } of scaleStops()) ramp.addColorStop(at, colour);
  Object.assign(context, { fillStyle: ramp }).fillRect(left, SIDE + 43, width, 7);
  write("0", left, 63, "10px", look.soft);
  write(String(run.largest), left + width, 63, "10px", look.soft, "right");
}
