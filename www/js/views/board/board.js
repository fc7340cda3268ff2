// The board on the page: its canvas, its buttons and its legend.

import { isRushing } from "../../state/playback.js";
import { state, update, view } from "../../state.js";
import { contextOf, element, make, watchSize } from "../dom.js";
import { boardGeometry, fit, surface, toggleFollow, zoomIn, zoomOut } from "./camera.js";
import { legendStops } from "./colours.js";
import { drawScene } from "./scene.js";

export function mountBoard() {
  const context = contextOf(element("board"), { alpha: false });
  let resizes = 0;
  watchSize(context.canvas, (width, height, density) => {
    Object.assign(surface, { width, height, density });
    resizes++;
    update({});
  });
  view(
    () => {
      const { work, step, phase, playing, camera, follow, selected, pointed, marks, origin } =
        state;
      return [
        work,
        step,
        phase,
        playing,
        camera,
        follow,
        selected,
        pointed,
        marks,
        origin,
        resizes,
      ];
    },
    () => {
      const { work, current, phase, selected, pointed, marks, origin } = state;

      const wrong = marks?.step === state.step ? marks.cells : [];
      const scene = {
        run: work.run,
        legEnds: work.legEnds,
        step: current,
        phase,
        isRushing: isRushing(),
        origin,
      };
      drawScene(context, boardGeometry(), { ...scene, selected, pointed, wrong });
    },
  );

  element("zoom-in").onclick = zoomIn;
  element("zoom-out").onclick = zoomOut;
  element("fit").onclick = fit;
  element("follow").onclick = toggleFollow;
  view(
    () => [state.follow],
    () => element("follow").setAttribute("aria-pressed", String(state.follow)),
  );
  view(() => [state.work, state.t], drawLegend);
}

function drawLegend() {
  const { run } = state.work;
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
    make("div", {}, bar(true), label(state.t.lost)),
  );
}
