// Time: playing by the clock, and the moves that the buttons and the keys share.

import { state, update } from "../state.js";
import { clamp } from "../views/dom.js";

/** Above this many steps a second, single flights of sand would only flicker. */
const MAX_ANIMATED_SPEED = 10;
const GLIDE_MS = 550;

export const isRushing = () => state.playing && state.speed > MAX_ANIMATED_SPEED;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let frame = 0;

/** @param {number} step */
export function goTo(step) {
  cancelAnimationFrame(frame);
  update({ step: clamp(step, 0, state.work.run.totalSteps), phase: 1, playing: false });
}

/**
 * Calls `tick` on each frame with the seconds since the last, until it returns false or the run
 * is replaced.
 * @param {(seconds: number) => boolean} tick
 */
function animate(tick) {
  const { cases, index } = state.work;
  let last = performance.now();
  const next = (/** @type {number} */ now) => {
    if (state.work.cases !== cases || state.work.index !== index) return;
    // A hidden tab gets no frames; do not leap when it returns.
    const seconds = clamp((now - last) / 1000, 0, 1);
    last = Math.max(now, last);
    if (tick(seconds)) frame = requestAnimationFrame(next);
  };
  frame = requestAnimationFrame(next);
}

function play() {
  const total = state.work.run.totalSteps;
  goTo(state.step === total ? 0 : state.step);
  update({ playing: true });
  let position = state.step;
  animate((seconds) => {
    position += seconds * state.speed;
    const glides = !isRushing() && !reducedMotion.matches;
    if (position >= total) goTo(total);
    else update({ step: Math.floor(position) + 1, phase: glides ? position % 1 : 1 });
    return position < total;
  });
}

/** @param {boolean} isRepeat whether the key or the button is being held */
function forward(isRepeat) {
  const glides = !isRepeat && !reducedMotion.matches && state.step < state.work.run.totalSteps;
  goTo(state.step + 1);
  if (!glides) return;
  update({ phase: 0 });
  animate((seconds) => {
    update({ phase: Math.min(1, state.phase + (seconds * 1000) / GLIDE_MS) });
    return state.phase < 1;
  });
}

export const nextLoss = () => state.work.losses.find(({ step }) => step > state.step)?.step;

/** By the id of the button that makes each. */
export const MOVES = {
  play: () => (state.playing ? goTo(state.step) : play()),
  forward,
  back: () => goTo(state.step - 1),
  "leg-forward": () => goTo(state.work.legEnds.find((end) => end > state.step) ?? state.step),
  "leg-back": () => goTo(state.work.legEnds.findLast((end) => end < state.step) ?? 0),
  reset: () => goTo(0),
  end: () => goTo(Number.POSITIVE_INFINITY),
  "next-loss": () => goTo(nextLoss() ?? state.step),
};
