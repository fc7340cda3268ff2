// Everything that moves by the clock: the playback, and the end of a toast.

import { clamp } from "../clamp.js";

/** @import { State } from "../state/state.js" */

const TOAST_MS = 4_000;
/** A toast with a button stays long enough to be reached. */
const OFFER_MS = 8_000;
/** A hidden tab gets no frames, and must not leap when it returns. */
const MAX_FRAME_SECONDS = 1;

/** @param {State} state */
export function startClock({ changes, playback, notices }) {
  let [frame, last] = [0, 0];
  const tick = (/** @type {number} */ now) => {
    playback.advance(clamp((now - last) / 1000, 0, MAX_FRAME_SECONDS));
    last = Math.max(now, last);
    frame = requestAnimationFrame(tick);
  };
  changes.watch(
    () => [playback.isMoving],
    () => {
      cancelAnimationFrame(frame);
      last = performance.now();
      if (playback.isMoving) frame = requestAnimationFrame(tick);
    },
  );

  let timer = 0;
  changes.watch(
    () => [notices.toast],
    () => {
      clearTimeout(timer);
      const wait = notices.toast?.undo ? OFFER_MS : TOAST_MS;
      if (notices.toast) timer = setTimeout(() => notices.endRemark(), wait);
    },
  );
}

/** Lets the browser draw and handle input in the middle of a long job. */
export const breathe = () => new Promise((resume) => setTimeout(resume));
