// Starts the page. State flows one way: an event calls an action, and then the views redraw once.

import init from "../pkg/sand_tornado.js";
import { Slot } from "./formats/storage.js";
import { compile } from "./jobs/assets.js";
import { startClock } from "./jobs/clock.js";
import { Links } from "./jobs/links.js";
import { loadSettings, rememberChoices } from "./jobs/preferences.js";
import { Saving } from "./jobs/saving.js";
import { createState } from "./state/state.js";
import { mountBoard } from "./views/board/board.js";
import { mountBoardEditor } from "./views/board/editor.js";
import { mountGestures } from "./views/board/gestures.js";
import { mountBox } from "./views/box.js";
import { mountBugTab } from "./views/bug/tab.js";
import { mountCellPanel } from "./views/cell.js";
import { mountCounters } from "./views/counters.js";
import { element, isEmbedded } from "./views/dom.js";
import { mountInputChoices } from "./views/input.js";
import { mountIntake, takePasted } from "./views/intake.js";
import { mountKeys } from "./views/keys.js";
import { mountNotices } from "./views/notices.js";
import { mountPreferences } from "./views/preferences.js";
import { mountShare } from "./views/share.js";
import { mountStepPanel } from "./views/step.js";
import { mountTabs } from "./views/tabs.js";
import { mountTimeline } from "./views/timeline.js";
import { mountTransport } from "./views/transport.js";

/** @import { State } from "./state/state.js" */

const WORK_KEY = "sand-tornado.work";
const SAVE_PAUSE_MS = 500;

const VIEWS = [
  mountPreferences,
  mountNotices,
  mountCounters,
  mountTabs,
  mountStepPanel,
  mountCellPanel,
  mountBox,
  mountInputChoices,
  mountBugTab,
  mountTransport,
  mountTimeline,
  mountBoard,
  mountBoardEditor,
  mountGestures,
  mountIntake,
  mountKeys,
];

/** @param {() => string} earlyPaste what was pasted while the page loaded */
export async function start(earlyPaste) {
  const [settings] = await Promise.all([
    loadSettings(),
    init({ module_or_path: compile("sand_tornado") }),
  ]);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const state = createState(settings, () => reducedMotion.matches);
  const links = await openWork(state);
  startClock(state);
  rememberChoices(state);

  document.body.classList.toggle("embed", isEmbedded);
  for (const mount of VIEWS) mount(state);
  mountShare(state, links);
  loadOnDemand(state);
  if (earlyPaste() && !isEmbedded) takePasted(state, earlyPaste());

  state.changes.flush();
  document.body.classList.remove("loading");
}

/**
 * These parts load when first needed, which keeps the first load small.
 * @param {State} state
 */
function loadOnDemand(state) {
  const { changes, attention, hunt, notices } = state;
  element("how").onclick = () =>
    notices.attempt(async () => (await import("./views/how/how.js")).showHow(state));
  element("export").onclick = () =>
    notices.attempt(async () => (await import("./views/export.js")).showExport(state));
  changes.once(
    () => attention.tab === "bug" || Boolean(hunt.dump),
    () => notices.attempt(async () => (await import("./code/views/aids.js")).mountBugPanel(state)),
  );
}

/**
 * Opens the saved work, then the link in the address, and keeps both up to date.
 * @param {State} state
 */
async function openWork(state) {
  const slots = {
    tab: new Slot(() => sessionStorage, WORK_KEY),
    shared: new Slot(() => localStorage, WORK_KEY),
  };
  const saving = isEmbedded ? undefined : new Saving(state, slots, Date.now);
  const ofThisTab = saving?.restore();

  const links = new Links(state, {
    read: () => location.hash,
    replace: (hash) => history.replaceState(null, "", location.href.split("#")[0] + hash),
  });
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  addEventListener("hashchange", () => links.follow());
  await links.start(navigation?.type === "navigate" ? undefined : ofThisTab);

  let timer = 0;
  const save = () => saving?.save();
  saving?.watch(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_PAUSE_MS);
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  return links;
}
