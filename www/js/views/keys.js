// Keyboard shortcuts. They go by `event.code`, which stays the same in Hangul input mode.

import { editOnBoard } from "./board/editor.js";
import { dialog, element, isEmbedded, isTextField, make, openDialog } from "./dom.js";

/** @import { Page } from "../main.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {(page: Page, event: KeyboardEvent) => unknown} Shortcut */

const PAN_PX = 80;

/** @type {(rows: number, cols: number) => Shortcut} */
const steer =
  (rows, cols) =>
  ({ attention, camera }, { shiftKey }) =>
    shiftKey ? camera.panBy(cols * PAN_PX, rows * PAN_PX) : attention.moveSelection(rows, cols);

/** @type {Record<string, Shortcut>} */
const SHORTCUTS = {
  Space: ({ playback }, { repeat }) => repeat || playback.toggle(),
  ArrowRight: ({ playback }, { shiftKey, repeat }) =>
    shiftKey ? playback.legForward() : playback.forward(repeat),
  ArrowLeft: ({ playback }, { shiftKey }) => (shiftKey ? playback.legBack() : playback.back()),
  Home: ({ playback }) => playback.jumpTo(0),
  End: ({ playback }) => playback.toEnd(),
  // A presenter's clicker sends these.
  PageDown: ({ playback }, { repeat }) => playback.forward(repeat),
  PageUp: ({ playback }) => playback.back(),
  KeyL: ({ attention, playback }) => attention.isPredicting || playback.toNextLoss(),
  KeyP: ({ attention }) => attention.predict(!attention.isPredicting),
  KeyG: ({ changes, playback }) => {
    if (playback.isIntro) playback.pause();
    changes.flush();
    element("go").focus();
  },
  Equal: ({ attention, camera }) => camera.zoomIn(attention.selected),
  NumpadAdd: ({ attention, camera }) => camera.zoomIn(attention.selected),
  Minus: ({ attention, camera }) => camera.zoomOut(attention.selected),
  NumpadSubtract: ({ attention, camera }) => camera.zoomOut(attention.selected),
  Digit0: ({ camera }) => camera.fit(),
  KeyF: ({ camera }) => camera.toggleFollow(),
  KeyW: steer(-1, 0),
  KeyA: steer(0, -1),
  KeyS: steer(1, 0),
  KeyD: steer(0, 1),
  KeyE: editOnBoard,
  Escape: ({ attention, brush }) => {
    attention.deselect();
    attention.present(false);
    brush.choose(null);
  },
  Slash: showKeys,
};

/** @type {(page: Page, move: "undo" | "redo") => unknown} Each view undoes its own documents. */
const travel = ({ attention, input, withCode }, move) =>
  attention.view === "code" ? withCode((code) => code[move]()) : input[move]();

/** @type {Record<string, Shortcut>} The shortcuts that are pressed with Ctrl or ⌘. */
const COMMANDS = {
  KeyZ: (page, { shiftKey }) => travel(page, shiftKey ? "redo" : "undo"),
  KeyY: (page) => travel(page, "redo"),
};

/** @param {Page} page */
export function mountKeys(page) {
  const isWatching = () => page.attention.view === "watch";
  // A control that was merely clicked, or has made its choice, gives its keys to the player.
  let isSpent = false;
  let isPointerDown = false;
  addEventListener("pointerdown", () => {
    isPointerDown = isSpent = true;
  });
  addEventListener("click", () => {
    isPointerDown = false;
  });
  addEventListener("focusin", () => {
    isSpent = isPointerDown;
  });
  element("cases").addEventListener("change", () => {
    isSpent = true;
  });

  addEventListener(
    "keydown",
    (event) => {
      isPointerDown = false;
      if (openDialog()) return;
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      const shortcut = hasModifier ? commandFor(page, event) : shortcutFor(event, isSpent);
      const isForWatch = !hasModifier && shortcut !== showKeys;
      if (!shortcut || (isForWatch && !isWatching())) return;
      event.preventDefault();
      event.stopPropagation();
      shortcut(page, event);
    },
    { capture: true },
  );
  // Firefox clicks a button on the way up, even if the way down was handled.
  addEventListener("keyup", (event) => {
    if (event.code === "Space" && isSpent && isWatching() && !openDialog()) event.preventDefault();
  });
  element("keys").onclick = () => showKeys(page);
}

/**
 * A field keeps its own undo, unless what it holds is the input.
 * @type {(state: State, event: KeyboardEvent) => Shortcut | undefined}
 */
function commandFor({ cellEdit }, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const holdsInput = target.id === "input" || (target.id === "cell-amount" && !cellEdit.pending);
  return isEmbedded || event.altKey || (isTextField(target) && !holdsInput)
    ? undefined
    : COMMANDS[event.code];
}

/** @type {(event: KeyboardEvent, isSpent: boolean) => Shortcut | undefined} */
function shortcutFor(event, isSpent) {
  const target = /** @type {HTMLElement} */ (event.target);
  // The two lists that change the input keep only ↑ and ↓.
  const others = "textarea, select:not(#cases, #examples)";
  if (isTextField(target) || target.matches?.(others)) return undefined;
  const users = event.code === "Space" ? "button, summary, select" : "[role=tab], #speed";
  if (!isSpent && /^(Space|Arrow|Home|End)/.test(event.code) && target.matches?.(users))
    return undefined;
  if (event.code === "Enter" && target.id === "board") return editOnBoard;
  return event.key === "?" ? showKeys : SHORTCUTS[event.code];
}

/** @param {State} state */
function showKeys({ preferences: { t } }) {
  const rows = [
    ["Space", `${t.play} / ${t.pause}`],
    ["← →  PgUp PgDn", `${t.back} / ${t.forward}`],
    ["Shift ← →", `${t.legBack} / ${t.legForward}`],
    ["Home End", `${t.reset} / ${t.end}`],
    ["L", t.nextLoss],
    ["P", t.predict],
    ["G", t.goTo],
    ["+ −", `${t.zoomIn} / ${t.zoomOut}`],
    ["0", t.fit],
    ["F", t.follow],
    ["W A S D", t.keySelect],
    ["Shift W A S D", t.keyPan],
    ["E", t.keyEdit],
    ["Ctrl Z", t.undo],
    ["Ctrl Y", t.redo],
    ["Ctrl V", t.paste],
    ["Esc", t.keyDeselect],
    ["Ctrl Enter", t.keyRun],
    ["Esc Tab", t.keyLeaveEditor],
    ["?", t.keys],
  ];
  const entries = rows.flatMap(([key, does]) => [
    make("dt", {}, make("kbd", {}, key)),
    make("dd", {}, does),
  ]);
  element("key-list").replaceChildren(...entries);
  dialog("keys-dialog").showModal();
}
