// The board on the page: its canvas, its buttons and its legend.

import { contextOf, element, make, watchSize } from "../dom.js";
import { lookOf, scaleOf } from "./look.js";
import { drawScene } from "./scene.js";

/** @import { Look } from "./look.js" */
/** @import { Messages } from "../../../locales/en.js" */

/** @param {import("../../state/state.js").State} state */
export function mountBoard({ changes, attention, camera, input, playback, preferences }) {
  const context = contextOf(element("board"), { alpha: false });
  watchSize(context.canvas, (width, height, density) => camera.resize({ width, height, density }));
  const look = () => lookOf(preferences.isDark, input.run.largest);
  const scene = () => ({
    look: look(),
    isTable: preferences.isTable,
    run: input.run,
    legEnds: input.shown.legEnds,
    step: playback.current,
    phase: playback.phase,
    isRushing: playback.isRushing,
    origin: preferences.origin,
    selected: attention.selected,
    pointed: attention.pointed,
    wrong: attention.wrongCellsAt(playback.step),
  });
  changes.watch(
    () => [...Object.values(scene()), camera.surface, camera.framing, camera.isFollowing],
    () => drawScene(context, camera.geometry, scene()),
  );

  element("zoom-in").onclick = () => camera.zoomIn(attention.selected);
  element("zoom-out").onclick = () => camera.zoomOut(attention.selected);
  element("fit").onclick = () => camera.fit();
  element("follow").onclick = () => camera.toggleFollow();
  changes.watch(
    () => [camera.isFollowing],
    () => element("follow").setAttribute("aria-pressed", String(camera.isFollowing)),
  );
  element("table").onclick = () => {
    preferences.toggleTable();
    // A table is for reading.
    if (preferences.isTable)
      camera.reveal(attention.selected ?? input.run.position(playback.step), { readably: true });
  };
  changes.watch(
    () => [preferences.isTable],
    () => element("table").setAttribute("aria-pressed", String(preferences.isTable)),
  );
  changes.watch(
    () => [camera.framing === null],
    () => element("board").classList.toggle("zoomed", camera.framing !== null),
  );
  changes.watch(
    () => [look(), preferences.t],
    () => {
      element("stage").style.background = look().table;
      drawLegend(look(), preferences.t);
    },
  );
}

/** @type {(look: Look, t: Messages) => void} */
function drawLegend(look, t) {
  const bar = (/** @type {boolean} */ lost) => {
    const stops = scaleOf(look, lost).map(({ at, colour }) => `${colour} ${at * 100}%`);
    const made = make("i");
    made.style.background = `linear-gradient(90deg, ${stops})`;
    return made;
  };
  const label = (/** @type {unknown} */ text, className = "") =>
    make("span", { className }, String(text));
  element("legend").replaceChildren(
    make(
      "div",
      {},
      bar(false),
      label(0),
      label(look.largest, "knee"),
      label(scaleOf(look, false).at(-1)?.amount),
    ),
    make("div", {}, bar(true), label(t.lost)),
  );
}
