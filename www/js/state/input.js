// The input that is running: where it came from, the user's edits, and its run.

import { Cases, Run } from "../../pkg/sand_tornado.js";
import { state, update } from "../state.js";

/** @import { Point } from "../../pkg/sand_tornado.js" */
/** @typedef {{ text: string } | { size: number, seed: number }} Source */
/** @typedef {{ index: number, row: number, col: number, before: number, after: number }} Edit */
/**
 * @typedef {object} Work
 * @property {Source} source
 * @property {Cases} cases
 * @property {number} index which of the cases runs
 * @property {Edit[]} edits
 * @property {Run} run
 * @property {Uint32Array} legEnds
 * @property {{ step: number, lost: number }[]} losses
 */

/**
 * Starts a run of `source`. If that throws, the current run stays as it is.
 * @param {Source} source
 * @param {{ index?: number, edits?: Edit[], step?: number }} position
 */
export function load(source, { index = 0, edits = [], step = 0 } = {}) {
  const cases = "text" in source ? Cases.read(source.text) : Cases.random(source.size, source.seed);
  try {
    for (const edit of edits) cases.set(edit.index, edit.row, edit.col, edit.after);
    const size = cases.sizes()[index] ?? 0;
    if (!Number.isInteger(step) || step < 0 || step >= size * size)
      throw new RangeError("no such step");
  } catch (error) {
    cases.free();
    throw error;
  }
  const previous = state.work?.cases;
  start({ source, cases, index, edits }, step);
  update({ draft: null, problem: null });
  previous?.free();
}

/** @param {number} index */
export const chooseCase = (index) => start({ ...state.work, index }, 0);

/**
 * @param {Point} cell
 * @param {number} after
 */
export function editCell({ row, col }, after) {
  const { source, cases, index, edits } = state.work;
  const before = cases.set(index, row, col, after);
  if (before === after) return;
  rerun({ ...state.work, edits: [...edits, { index, row, col, before, after }] });
  // Typed text that is running gives way to the edited grid; text still being mended stays.
  if ("text" in source && source.text === state.draft?.shown) update({ draft: null });
}

export function undoEdit() {
  const { cases, edits } = state.work;
  const edit = edits.at(-1);
  if (!edit) return;
  cases.set(edit.index, edit.row, edit.col, edit.before);
  const input = { ...state.work, index: edit.index, edits: edits.slice(0, -1) };
  if (edit.index === state.work.index) rerun(input);
  else start(input, 0);
}

/** The running case, edits included, in the judge's format. */
export const inputText = () => state.work.cases.text(state.work.index);

/** @param {Point} cell */
export const isOnGrid = ({ row, col }) =>
  Math.min(row, col) >= 0 && Math.max(row, col) < state.work.run.size;

/**
 * @param {Pick<Work, "source" | "cases" | "index" | "edits">} input
 * @param {number} step
 */
function start(input, step) {
  rerun(input);
  // A 5×5 can be followed by eye, and nothing takes much over half a minute.
  const speed = Math.max(1.2, state.work.run.totalSteps / 30);
  update({
    step,
    speed,
    phase: 1,
    playing: false,
    camera: null,
    follow: false,
    selected: null,
    pointed: null,
  });
}

/** @param {Pick<Work, "source" | "cases" | "index" | "edits">} input */
function rerun(input) {
  state.work?.run.free();
  const run = new Run(input.cases, input.index);
  const flat = run.losses();
  const losses = Array.from({ length: flat.length / 2 }, (_, at) => ({
    step: flat[2 * at],
    lost: flat[2 * at + 1],
  }));
  update({ work: { ...input, run, legEnds: run.legEnds(), losses }, marks: null, myAnswer: "" });
}
