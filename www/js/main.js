// Starts the page. State flows one way: an event calls `update`, and the views redraw once.

import init from "../pkg/sand_tornado.js";
import { mountSharing } from "./jobs/links.js";
import { mountSaving, restore } from "./jobs/saving.js";
import { isEmbedded, render } from "./state.js";
import { mountBoard } from "./views/board/board.js";
import { mountGestures } from "./views/board/gestures.js";
import { mountBugTab } from "./views/bug/tab.js";
import { mountCellPanel } from "./views/cell.js";
import { mountCounters } from "./views/counters.js";
import { element } from "./views/dom.js";
import { mountInputPanel } from "./views/input.js";
import { mountIntake } from "./views/intake.js";
import { mountKeys } from "./views/keys.js";
import { attempt, mountNotices } from "./views/notices.js";
import { loadPreferences, mountPreferences } from "./views/preferences.js";
import { mountStepPanel } from "./views/step.js";
import { mountTabs } from "./views/tabs.js";
import { mountTimeline } from "./views/timeline.js";
import { mountTransport } from "./views/transport.js";

export async function start() {
  // The single-file edition carries the module in the page.
  const inline = document.getElementById("wasm")?.textContent;
  const bytes = inline && Uint8Array.from(atob(inline), (character) => character.charCodeAt(0));
  await Promise.all([init(bytes ? { module_or_path: bytes } : undefined), loadPreferences()]);
  document.body.classList.toggle("embed", isEmbedded);
  await restore();

  mountPreferences();
  mountNotices();
  mountCounters();
  mountTabs();
  mountStepPanel();
  mountCellPanel();
  mountInputPanel();
  mountBugTab();
  mountTransport();
  mountTimeline();
  mountBoard();
  mountGestures();
  mountIntake();
  mountKeys();
  mountSharing();
  mountSaving();

  // These load when first needed, which keeps the first load small.
  element("how").onclick = () => attempt(async () => (await import("./views/how.js")).showHow());
  element("export").onclick = () =>
    attempt(async () => (await import("./views/export.js")).showExport());

  render();
  document.body.classList.remove("loading");
}
