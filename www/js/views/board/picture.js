// A captioned picture of one step.

import { geometry } from "../../geometry.js";
import { headline } from "../phrases.js";
import { CREAM, FONT, legendStops, NIGHT, SKY } from "./colours.js";
import { drawScene } from "./scene.js";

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
  const { camera, input, preferences, report } = state;
  const { t, origin } = preferences;
  Object.assign(context.canvas, { width: SIDE * density, height: (SIDE + CAPTION) * density });
  const step = run.seek(index);
  const wrong = report.wrongCellsAt(index);
  const frame = geometry(
    run.size,
    { width: SIDE, height: SIDE, density },
    camera.framingAt(step, phase),
  );
  drawScene(context, frame, {
    run,
    legEnds: input.shown.legEnds,
    step,
    phase,
    isRushing: false,
    origin,
    wrong,
  });

  context.fillStyle = NIGHT;
  context.fillRect(0, SIDE, SIDE, CAPTION);
  /** @type {(text: string, left: number, top: number, font: string, fillStyle: string, textAlign?: string) => void} */
  const write = (text, left, top, font, fillStyle, textAlign = "left") =>
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle, textAlign }).fillText(
      text,
      left,
      SIDE + top,
      440,
    );
  write(`${t.stepNumber(index)} / ${run.totalSteps}`, 18, 28, "700 20px", CREAM);
  write(
    `${t.lost} ${step?.totalLost ?? 0}${step?.lost ? ` (+${step.lost})` : ""}`,
    SIDE - 18,
    28,
    "700 20px",
    SKY,
    "right",
  );
  write(headline(preferences, step), 18, 56, "15px", "#d8cfbb");

  const [left, width, largest] = [SIDE - 158, 140, run.largest || 1];
  const ramp = context.createLinearGradient(left, 0, left + width, 0);
  for (const { at, colour } of legendStops(run, false)) ramp.addColorStop(at, colour);
  Object.assign(context, { fillStyle: ramp }).fillRect(left, SIDE + 43, width, 7);
  write("0", left, 63, "10px", "#d8cfbb");
  write(String(largest), left + 0.65 * width, 63, "10px", "#d8cfbb", "right");
  write(String(5 * largest), left + width, 63, "10px", "#d8cfbb", "right");
}
