// Starts the page. State flows one way: an event calls `update`, and the views redraw once.

import init from "../pkg/sand_tornado.js";
import { mountBoard } from "./board/board.js";
import { mountGestures } from "./board/gestures.js";
import { mountBugTab } from "./bug/tab.js";
import { element } from "./dom.js";
import { mountIntake } from "./intake.js";
import { mountKeys } from "./keys.js";
import { attempt, mountNotices } from "./notices.js";
import { mountCellPanel } from "./panels/cell.js";
import { mountCounters } from "./panels/counters.js";
import { mountInputPanel } from "./panels/input.js";
import { mountStepPanel } from "./panels/step.js";
import { mountTabs } from "./panels/tabs.js";
import { mountTimeline } from "./panels/timeline.js";
import { mountTransport } from "./panels/transport.js";
import { loadPreferences, mountPreferences } from "./preferences.js";
import { mountSaving, restore } from "./share/restore.js";
import { mountSharing } from "./share/sharing.js";
import { isEmbedded, render } from "./state.js";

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
  element("how").onclick = () => attempt(async () => (await import("./panels/how.js")).showHow());
  element("export").onclick = () =>
    attempt(async () => (await import("./share/export.js")).showExport());

  render();
  document.body.classList.remove("loading");
}
