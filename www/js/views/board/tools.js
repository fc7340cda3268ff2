// The buttons beside the board, its legend, and the modes of the page that they switch.

import { element, make } from "../dom.js";
import { colourOf, lookOf, scaleStops } from "./look.js";

/** @import { State } from "../../state/state.js" */

/** @param {State} state */
export function mountTools(state) {
  const { changes, attention, brush, camera, input, playback, preferences } = state;
  /** @type {(id: string, isOn: () => boolean, toggle: () => void) => void} */
  const mountSwitch = (id, isOn, toggle) => {
    element(id).onclick = toggle;
    changes.watch(
      () => [isOn()],
      () => element(id).setAttribute("aria-pressed", String(isOn())),
    );
  };
  for (const tool of /** @type {const} */ (["pour", "dig"]))
    mountSwitch(
      tool,
      () => brush.tool === tool,
      () => brush.choose(brush.tool === tool ? null : tool),
    );
  element("zoom-in").onclick = () => camera.zoomIn(attention.selected);
  element("zoom-out").onclick = () => camera.zoomOut(attention.selected);
  element("fit").onclick = () => camera.fit();
  mountSwitch(
    "follow",
    () => camera.isFollowing,
    () => camera.toggleFollow(),
  );
  mountSwitch(
    "table",
    () => preferences.isTable,
    () => {
      preferences.toggleTable();
      // A table is for reading.
      if (preferences.isTable)
        camera.reveal(attention.selected ?? input.run.position(playback.step), { readably: true });
    },
  );
  mountSwitch(
    "predict",
    () => attention.isPredicting,
    () => attention.predict(!attention.isPredicting),
  );
  mountSwitch(
    "present",
    () => attention.isPresenting,
    () => attention.present(!attention.isPresenting),
  );
  mountFullScreen(state);

  const modes = () => ({
    intro: playback.isIntro && camera.framing === null,
    zoomed: camera.framing !== null,
    brushing: brush.tool !== null,
    predicting: attention.isPredicting,
    presenting: attention.isPresenting,
  });
  changes.watch(
    () => Object.values(modes()),
    () => {
      for (const [mode, isOn] of Object.entries(modes()))
        document.body.classList.toggle(mode, isOn);
    },
  );
  changes.watch(
    () => [preferences.isDark],
    () => element("stage").style.setProperty("--table", lookOf(preferences.isDark).table),
  );
  changes.watch(
    () => [input.run.largest, preferences.t],
    () => drawLegend(state),
  );
}

/**
 * Where the browser gives no full screen, as on an iPhone, the board still takes the whole window.
 * @param {State} state
 */
function mountFullScreen({ changes, attention }) {
  changes.watchFromNow(
    () => [attention.isPresenting],
    () => {
      if (attention.isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  );
  document.onfullscreenchange = () => document.fullscreenElement || attention.present(false);
}

/** @param {State} state */
function drawLegend({ input, preferences: { t } }) {
  /** @type {(background: string, className?: string) => HTMLElement} */
  const swatch = (background, className = "") => {
    const made = make("i", { className });
    made.style.background = background;
    return made;
  };
  const stops = scaleStops().map(({ at, colour }) => `${colour} ${at * 100}%`);
  element("legend").replaceChildren(
    "0",
    swatch(`linear-gradient(90deg, ${stops})`, "scale"),
    make("span", {}, String(input.run.largest)),
    swatch(colourOf(1, true)),
    t.lost,
  );
}
