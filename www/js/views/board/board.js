// The board on the page.

import { contextOf, element, watchSize } from "../dom.js";
import { Easel } from "./easel.js";
import { lookOf } from "./look.js";

/** Frames that come this close together, this many in a row, are a picture in motion. */
const MOTION = { gapMs: 90, frames: 3 };
/** Once it has been still for this long, the detail is filled in. */
const SETTLE_MS = 120;

/** @param {import("../../state/state.js").State} state */
export function mountBoard({ changes, attention, brush, camera, input, playback, preferences }) {
  const context = contextOf(element("board"), { alpha: false });
  const easel = new Easel(context);
  watchSize(context.canvas, (width, height, density) => {
    easel.forget();
    camera.resize({ width, height, density });
  });
  const scene = () => ({
    look: lookOf(preferences.isDark),
    isTable: preferences.isTable,
    run: input.run,
    legEnds: input.shown.legEnds,
    step: playback.current,
    phase: playback.phase,
    isRushing: playback.isRushing,
    isScrubbing: playback.isScrubbing,
    isBlurred: playback.isScrubbing && camera.isFollowing && camera.framing !== null,
    showsAhead: !attention.isPredicting,
    origin: preferences.origin,
    selected: attention.selected,
    pointed: playback.isIntro || brush.tool ? null : attention.pointed,
    wrong: attention.wrongCellsAt(playback.step),
  });

  let [drawnAt, drawnRun, streak, timer] = [0, input.run, 0, 0];
  const draw = () => {
    // A new grid is seen in full at once, unless it is the brush that keeps changing it.
    const goesOn =
      performance.now() - drawnAt < MOTION.gapMs && (drawnRun === input.run || brush.isDown);
    streak = goesOn ? streak + 1 : 0;
    easel.draw(camera.geometry, scene(), streak >= MOTION.frames);
    [drawnAt, drawnRun] = [performance.now(), input.run];
    clearTimeout(timer);
    if (easel.isRough) timer = setTimeout(() => easel.draw(camera.geometry, scene()), SETTLE_MS);
  };
  changes.watch(
    () => [...Object.values(scene()), camera.surface, camera.framing, camera.isFollowing],
    draw,
  );
}
