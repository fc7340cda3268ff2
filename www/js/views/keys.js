// Keyboard shortcuts. They go by `event.code`, which stays the same in Hangul input mode.

import { undoEdit } from "../state/input.js";
import { MOVES } from "../state/playback.js";
import { state, update } from "../state.js";
import { fit, moveSelection, panBy, toggleFollow, zoomIn, zoomOut } from "./board/camera.js";
import { editOnBoard } from "./board/editor.js";
import { dialog, element, make } from "./dom.js";

/** @type {(rows: number, cols: number) => (event: KeyboardEvent) => void} */
const steer = (rows, cols) => (event) =>
  event.shiftKey ? panBy(cols * 80, rows * 80) : moveSelection(rows, cols);

/** @type {Record<string, (event: KeyboardEvent) => unknown>} */
const SHORTCUTS = {
  Space: (event) => event.repeat || MOVES.play(),
  ArrowRight: (event) => (event.shiftKey ? MOVES["leg-forward"]() : MOVES.forward(event.repeat)),
  ArrowLeft: (event) => (event.shiftKey ? MOVES["leg-back"]() : MOVES.back()),
  Home: MOVES.reset,
  End: MOVES.end,
  KeyL: MOVES["next-loss"],
  KeyG: () => element("go").focus(),
  Equal: zoomIn,
  NumpadAdd: zoomIn,
  Minus: zoomOut,
  NumpadSubtract: zoomOut,
  Digit0: fit,
  KeyF: toggleFollow,
  KeyW: steer(-1, 0),
  KeyA: steer(0, -1),
  KeyS: steer(1, 0),
  KeyD: steer(0, 1),
  KeyE: editOnBoard,
  Escape: () => update({ selected: null, pointed: null }),
  Slash: showKeys,
};

export function mountKeys() {
  // A button that was merely clicked should not take Space or the arrows from the player.
  let wasClicked = false;
  let isPointerDown = false;
  addEventListener("pointerdown", () => {
    isPointerDown = wasClicked = true;
  });
  addEventListener("click", () => {
    isPointerDown = false;
  });
  addEventListener("focusin", () => {
    wasClicked = isPointerDown;
  });

  addEventListener(
    "keydown",
    (event) => {
      isPointerDown = false;
      const target = /** @type {HTMLElement} */ (event.target);
      if (
        target.matches?.("textarea, select, input:not([type=range])") ||
        document.querySelector("dialog[open]")
      )
        return;
      if (event.ctrlKey || event.metaKey || event.altKey) {
        if (event.code === "KeyZ" && !event.altKey && !event.shiftKey) undoEdit();
        return;
      }
      const owners = event.code === "Space" ? "button, summary" : "[role=tab], #speed";
      if (!wasClicked && /^(Space|Arrow|Home|End)/.test(event.code) && target.matches?.(owners))
        return;
      const isEditKey = event.code === "Enter" && target.id === "board";
      const shortcut = isEditKey
        ? editOnBoard
        : event.key === "?"
          ? showKeys
          : SHORTCUTS[event.code];
      if (!shortcut) return;
      event.preventDefault();
      event.stopPropagation();
      shortcut(event);
    },
    { capture: true },
  );
  // Firefox clicks a button on the way up, even if the way down was handled.
  addEventListener("keyup", (event) => {
    if (event.code === "Space" && wasClicked && !document.querySelector("dialog[open]"))
      event.preventDefault();
  });
  element("keys").onclick = showKeys;
}

function showKeys() {
  const { t } = state;
  const rows = [
    ["Space", `${t.play} / ${t.pause}`],
    ["← →", `${t.back} / ${t.forward}`],
    ["Shift ← →", `${t.legBack} / ${t.legForward}`],
    ["Home End", `${t.reset} / ${t.end}`],
    ["L", t.nextLoss],
    ["G", t.goTo],
    ["+ −", `${t.zoomIn} / ${t.zoomOut}`],
    ["0", t.fit],
    ["F", t.follow],
    ["W A S D", t.keySelect],
    ["Shift W A S D", t.keyPan],
    ["E", t.keyEdit],
    ["Ctrl Z", t.undo],
    ["Ctrl V", t.paste],
    ["Esc", t.keyDeselect],
    ["?", t.keys],
  ];
  const entries = rows.flatMap(([key, does]) => [
    make("dt", {}, make("kbd", {}, key)),
    make("dd", {}, does),
  ]);
  element("key-list").replaceChildren(...entries);
  dialog("keys-dialog").showModal();
}
