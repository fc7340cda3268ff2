// The mouse and fingers on the board: point, select, drag, pinch and wheel, or pour and dig.

import { Limits } from "../../../pkg/sand_tornado.js";
import { element, isEmbedded } from "../dom.js";
import { editOnBoard } from "./editor.js";
import { Stroke } from "./stroke.js";

const DRAG_PX = 5;

/**
 * @param {MouseEvent} event
 * @param {import("../../geometry.js").Geometry} geometry
 */
function cellUnder({ offsetX, offsetY }, { across, down, size }) {
  const [row, col] = [Math.floor(down.indexAt(offsetY)), Math.floor(across.indexAt(offsetX))];
  return Math.min(row, col) >= -Limits.gutter && Math.max(row, col) < size + Limits.gutter
    ? { row, col }
    : null;
}

/** @param {import("../../state/state.js").State} state */
export function mountGestures(state) {
  const { attention, brush, camera } = state;
  const board = element("board");
  /** @type {Map<number, { left: number, top: number }>} */
  const pressed = new Map();
  let travelled = 0;
  const stroke = new Stroke(state);

  board.onpointerdown = (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, { left: event.offsetX, top: event.offsetY });
    travelled = pressed.size > 1 ? DRAG_PX : 0;
    // A second finger makes it a pinch.
    if (brush.tool && pressed.size === 1) stroke.begin(event);
    else stroke.cancel();
  };
  board.onpointermove = (event) => {
    const was = pressed.get(event.pointerId);
    if (!was) return attention.point(cellUnder(event, camera.geometry));
    const now = { left: event.offsetX, top: event.offsetY };
    pressed.set(event.pointerId, now);
    if (stroke.isUnderWay) return stroke.moveTo(event);
    travelled += Math.hypot(now.left - was.left, now.top - was.top);
    const other = [...pressed.values()].find((finger) => finger !== now);
    if (other) {
      const span = (/** @type {typeof now} */ finger) =>
        Math.hypot(finger.left - other.left, finger.top - other.top) || 1;
      camera.zoomBy(span(now) / span(was), (now.left + other.left) / 2, (now.top + other.top) / 2);
    }
    if (travelled >= DRAG_PX)
      camera.panBy((was.left - now.left) / pressed.size, (was.top - now.top) / pressed.size);
  };
  board.onpointerup = (event) => {
    const cell = cellUnder(event, camera.geometry);
    const isTap = pressed.delete(event.pointerId) && travelled < DRAG_PX;
    if (stroke.isUnderWay) stroke.end();
    else if (isTap && cell) attention.select(cell);
  };
  board.onpointercancel = (event) => {
    pressed.delete(event.pointerId);
    stroke.cancel();
  };
  board.onpointerleave = () => attention.point(null);
  board.ondblclick = () => brush.tool || editOnBoard(state);
  board.addEventListener(
    "wheel",
    (event) => {
      // In a blog post, the plain wheel scrolls the post.
      if (isEmbedded && !event.ctrlKey) return;
      event.preventDefault();
      // A touchpad's pinch arrives as a small wheel turn with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      camera.zoomBy(2 ** (-pixels / 300), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}
