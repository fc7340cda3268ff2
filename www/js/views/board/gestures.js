// The mouse and fingers on the board: point, select, drag, pinch and wheel.

import { isEmbedded, state, update } from "../../state.js";
import { element } from "../dom.js";
import { isSame } from "../phrases.js";
import { boardGeometry, panBy, select, zoomBy } from "./camera.js";
import { editOnBoard } from "./editor.js";
import { GUTTER } from "./geometry.js";

const DRAG_PX = 5;

/** @param {MouseEvent} event */
function cellUnder({ offsetX, offsetY }) {
  const { across, down, size } = boardGeometry();
  const [row, col] = [Math.floor(down.indexAt(offsetY)), Math.floor(across.indexAt(offsetX))];
  return Math.min(row, col) >= -GUTTER && Math.max(row, col) < size + GUTTER ? { row, col } : null;
}

export function mountGestures() {
  const board = element("board");
  /** @type {Map<number, { left: number, top: number }>} */
  const pressed = new Map();
  let travelled = 0;

  board.onpointerdown = (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, { left: event.offsetX, top: event.offsetY });
    travelled = pressed.size > 1 ? DRAG_PX : 0;
  };
  board.onpointermove = (event) => {
    const was = pressed.get(event.pointerId);
    if (!was) {
      const cell = cellUnder(event);
      if (cell ? !isSame(state.pointed, cell) : state.pointed) update({ pointed: cell });
      return;
    }
    const now = { left: event.offsetX, top: event.offsetY };
    pressed.set(event.pointerId, now);
    travelled += Math.hypot(now.left - was.left, now.top - was.top);
    const other = [...pressed.values()].find((finger) => finger !== now);
    if (other) {
      const span = (/** @type {typeof now} */ finger) =>
        Math.hypot(finger.left - other.left, finger.top - other.top) || 1;
      zoomBy(span(now) / span(was), (now.left + other.left) / 2, (now.top + other.top) / 2);
    }
    if (travelled >= DRAG_PX)
      panBy((was.left - now.left) / pressed.size, (was.top - now.top) / pressed.size);
  };
  board.onpointerup = (event) => {
    const cell = cellUnder(event);
    if (pressed.delete(event.pointerId) && travelled < DRAG_PX && cell) select(cell);
  };
  board.onpointercancel = (event) => pressed.delete(event.pointerId);
  board.onpointerleave = () => update({ pointed: null });
  board.ondblclick = editOnBoard;
  board.addEventListener(
    "wheel",
    (event) => {
      // In a blog post, the plain wheel scrolls the post.
      if (isEmbedded && !event.ctrlKey) return;
      event.preventDefault();
      // A touchpad's pinch arrives as a small wheel turn with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      zoomBy(2 ** (-pixels / 300), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}
