// The field that opens on top of a cell of the board.

import { element, field, fill, focusBoard, isEmbedded, onSubmit } from "../dom.js";

/** @import { State } from "../../state/state.js" */

/** @param {State} state */
export function editOnBoard({ changes, attention, camera, cellEdit, input, notices }) {
  const cell = attention.selected;
  if (!cell || isEmbedded) return;
  if (input.error) return notices.remark((t) => t.mendFirst);
  camera.reveal(cell);
  cellEdit.openOnBoard(cell);
  changes.flush();
  field("board-editor").focus();
  field("board-editor").select();
}

/** @param {State} state */
export function mountBoardEditor({ changes, camera, cellEdit }) {
  const [form, amount] = [element("board-form"), field("board-editor")];
  const pending = () => (cellEdit.pending?.place === "board" ? cellEdit.pending : null);
  amount.oninput = () => cellEdit.type(amount.value);
  onSubmit("board-form", () => {
    cellEdit.apply();
    if (!pending()) focusBoard();
  });
  form.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    cellEdit.cancel();
    focusBoard();
  };
  form.addEventListener("focusout", ({ relatedTarget }) => {
    if (pending() && !form.contains(/** @type {Node | null} */ (relatedTarget))) cellEdit.leave();
  });

  changes.watch(
    () => [pending(), pending() && camera.geometry],
    () => {
      const edit = pending();
      form.hidden = !edit;
      if (!edit?.cell) return;
      const [left, top] = camera.geometry.middle(edit.cell);
      form.style.left = `clamp(4.5em, ${left}px, 100% - 4.5em)`;
      form.style.top = `clamp(1.5em, ${top}px, 100% - 1.5em)`;
      fill("board-editor", edit.typed);
    },
  );
}
