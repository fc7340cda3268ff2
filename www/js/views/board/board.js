// The board on the page: its canvas, its buttons and its legend.

import { contextOf, element, make, watchSize } from "../dom.js";
import { legendStops } from "./colours.js";
import { drawScene } from "./scene.js";

/** @import { Run } from "../../../pkg/sand_tornado.js" */
/** @import { Messages } from "../../../locales/en.js" */

/** @param {import("../../state/state.js").State} state */
export function mountBoard({ changes, attention, camera, input, playback, preferences, report }) {
  const context = contextOf(element("board"), { alpha: false });
  watchSize(context.canvas, (width, height, density) => camera.resize({ width, height, density }));
  const scene = () => ({
    run: input.run,
    legEnds: input.shown.legEnds,
    step: playback.current,
    phase: playback.phase,
    isRushing: playback.isRushing,
    origin: preferences.origin,
    selected: attention.selected,
    pointed: attention.pointed,
    wrong: report.wrongCellsAt(playback.step),
  });
  changes.watch(
    () => [...Object.values(scene()), camera.surface, camera.framing, camera.isFollowing],
    () => drawScene(context, camera.geometry, scene()),
  );

  element("zoom-in").onclick = () => camera.zoomIn();
  element("zoom-out").onclick = () => camera.zoomOut();
  element("fit").onclick = () => camera.fit();
  element("follow").onclick = () => camera.toggleFollow();
  changes.watch(
    () => [camera.isFollowing],
    () => element("follow").setAttribute("aria-pressed", String(camera.isFollowing)),
  );
  changes.watch(
    () => [input.run, preferences.t],
    () => drawLegend(input.run, preferences.t),
  );
}

/** @type {(run: Run, t: Messages) => void} */
function drawLegend(run, t) {
  const bar = (/** @type {boolean} */ lost) => {
    const stops = legendStops(run, lost).map(({ at, colour }) => `${colour} ${at * 100}%`);
    const made = make("i");
    made.style.background = `linear-gradient(90deg, ${stops})`;
    return made;
  };
  const label = (/** @type {unknown} */ text, className = "") =>
    make("span", { className }, String(text));
  const largest = run.largest || 1;
  element("legend").replaceChildren(
    make("div", {}, bar(false), label(0), label(largest, "knee"), label(5 * largest)),
    make("div", {}, bar(true), label(t.lost)),
  );
}
