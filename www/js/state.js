// All that the page shows, and the one place that redraws it.

/** @import { Point, Step, WrongCell } from "../pkg/sand_tornado.js" */
/** @import { Messages } from "../locales/en.js" */
/** @import { Camera } from "./views/board/geometry.js" */
/** @import { Problem, Wording } from "./views/notices.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Work } from "./state/input.js" */

/**
 * @typedef {object} State
 * @property {Work} work the input and its run
 * @property {number} step
 * @property {Step | undefined} current what `step` did; `render` fills it in
 * @property {number} phase how far the step's animation has come, from 0 to 1
 * @property {boolean} playing
 * @property {number} speed in steps a second
 * @property {Camera | null} camera null fits the whole field
 * @property {boolean} follow
 * @property {Point | null} selected
 * @property {Point | null} pointed
 * @property {{ step: number, cells: WrongCell[] } | null} marks where the user's board differs
 * @property {string} tab
 * @property {Draft | null} draft text that is not, or not yet, the running input
 * @property {string} dump
 * @property {string} myAnswer
 * @property {Problem | null} problem
 * @property {Wording | null} toast
 * @property {Messages} t the words of the chosen language
 * @property {"light" | "dark" | null} theme null follows the system
 * @property {number} origin the number of the first row and column
 */

export const state = /** @type {State} */ ({ tab: "step", dump: "", myAnswer: "" });

export const isEmbedded = !["0", "false", null].includes(
  new URLSearchParams(location.search).get("embed"),
);

/** @type {{ inputs: () => unknown[], draw: () => unknown, isUrgent: boolean, last?: unknown[] }[]} */
const views = [];
let isScheduled = false;
/** @type {Work | undefined} */
let rendered;

/** From this size, drawing a new grid takes about a frame. */
const HEAVY_SIZE = 200;

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (!isScheduled) queueMicrotask(render);
  isScheduled = true;
}

/**
 * Calls `draw` whenever one of the `inputs` has changed, so an idle page does nothing.
 * @param {() => unknown[]} inputs
 * @param {() => unknown} draw
 * @param {{ isUrgent?: boolean }} options an urgent view never waits for a heavy grid's drawing
 */
export function view(inputs, draw, { isUrgent = false } = {}) {
  views.push({ inputs, draw, isUrgent });
}

export function render() {
  isScheduled = false;
  // A large new grid's answer goes on screen first, and the rest a frame later.
  const isHeavy = state.work !== rendered && state.work.run.size >= HEAVY_SIZE;
  rendered = state.work;
  if (isHeavy) requestAnimationFrame(() => setTimeout(render));
  for (const entry of views.filter(({ isUrgent }) => isUrgent || !isHeavy)) {
    const inputs = entry.inputs();
    if (entry.last && inputs.every((input, index) => input === entry.last?.[index])) continue;
    entry.last = inputs;
    entry.draw();
  }
}

view(
  () => [state.work, state.step],
  () => {
    state.current = state.work?.run.seek(state.step);
  },
  { isUrgent: true },
);
