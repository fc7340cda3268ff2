// Starts the page. State flows one way: an event calls an action, and then the views redraw once.

import init from "../pkg/sand_tornado.js";
import { Store } from "./formats/storage.js";
import { compile } from "./jobs/assets.js";
import { startClock } from "./jobs/clock.js";
import { Links } from "./jobs/links.js";
import { loadSettings, rememberChoices } from "./jobs/preferences.js";
import { Saving } from "./jobs/saving.js";
import { DEMO } from "./state/examples.js";
import { createState } from "./state/state.js";
import { mountBoard } from "./views/board/board.js";
import { mountBoardEditor } from "./views/board/editor.js";
import { mountGestures } from "./views/board/gestures.js";
import { mountTools } from "./views/board/tools.js";
import { mountBox } from "./views/box.js";
import { mountCellPanel } from "./views/cell.js";
import { mountCounters } from "./views/counters.js";
import { element, isEmbedded } from "./views/dom.js";
import { doorToCode, mountViewSwitch } from "./views/door.js";
import { mountInputChoices } from "./views/input.js";
import { mountIntake, takeText } from "./views/intake.js";
import { mountKeys } from "./views/keys.js";
import { mountNotices } from "./views/notices.js";
import { mountPreferences } from "./views/preferences.js";
import { mountShare } from "./views/share.js";
import { mountStepPanel } from "./views/step.js";
import { mountTabs } from "./views/tabs.js";
import { mountTimeline } from "./views/timeline.js";
import { mountTransport } from "./views/transport.js";

/** @import { State } from "./state/state.js" */
/** @typedef {State & { links: Links, withCode: ReturnType<typeof doorToCode> }} Page */

const SAVE_PAUSE_MS = 500;

const VIEWS = [
  mountPreferences,
  mountViewSwitch,
  mountNotices,
  mountCounters,
  mountTabs,
  mountStepPanel,
  mountCellPanel,
  mountBox,
  mountInputChoices,
  mountTransport,
  mountTimeline,
  mountBoard,
  mountTools,
  mountBoardEditor,
  mountGestures,
  mountIntake,
  mountKeys,
  mountShare,
];

/** @param {() => string} earlyPaste what was pasted while the page loaded */
export async function start(earlyPaste) {
  const [settings] = await Promise.all([
    loadSettings(),
    init({ module_or_path: compile("sand_tornado") }),
  ]);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const state = createState(settings, () => reducedMotion.matches);
  const saving = isEmbedded ? undefined : await startSaving(state);
  const links = await startLinks(state, saving);
  const page = { ...state, links, withCode: doorToCode(state, saving) };
  const isWatchingDemo = state.input.grid.id === DEMO.id && state.attention.view === "watch";
  const hasSeenIntro = saving?.place.ofTab && !saving.place.ofTab.isIntro;
  if (isWatchingDemo && !hasSeenIntro && !isEmbedded) state.playback.startIntro();
  startClock(state);
  rememberChoices(state);

  document.body.classList.toggle("embed", isEmbedded);
  for (const mount of VIEWS) mount(page);
  loadOnDemand(state);
  if (earlyPaste() && !isEmbedded) state.notices.attempt(() => takeText(page, earlyPaste()));

  state.changes.flush();
  document.body.classList.remove("loading");
}

/**
 * These parts load when first needed, which keeps the first load small.
 * @param {State} state
 */
function loadOnDemand(state) {
  const { notices } = state;
  element("how").onclick = () =>
    notices.attempt(async () => (await import("./views/how/how.js")).showHow(state));
  element("export").onclick = () =>
    notices.attempt(async () => (await import("./views/export.js")).showExport(state));
}

/** @param {State} state */
async function startSaving(state) {
  const stores = { tab: new Store(() => sessionStorage), shared: new Store(() => localStorage) };
  let timer = 0;
  const saving = new Saving(state, stores, () => {
    clearTimeout(timer);
    timer = setTimeout(() => saving.save(), SAVE_PAUSE_MS);
  });
  await saving.restore();
  for (const leaving of ["pagehide", "blur"]) addEventListener(leaving, () => saving.save());
  document.addEventListener("visibilitychange", () => document.hidden && saving.save());
  // A page that comes back from the browser's cache has missed the storage events.
  for (const news of ["storage", "pageshow"]) addEventListener(news, () => saving.refresh());
  return saving;
}

/** @type {(state: State, saving: Saving | undefined) => Promise<Links>} */
async function startLinks(state, saving) {
  const links = new Links(state, {
    read: () => location.hash,
    replace: (hash) => history.replaceState(null, "", location.href.split("#")[0] + hash),
  });
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  addEventListener("hashchange", () => links.follow());
  await links.start(navigation?.type === "navigate" ? undefined : saving?.place.ofTab);
  return links;
}
