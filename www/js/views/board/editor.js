// Changing one cell of the input.

import { editCell, isOnGrid } from "../../state/input.js";
import { isEmbedded, state, update } from "../../state.js";
import { element, field } from "../dom.js";
import { boardGeometry, reveal } from "./camera.js";

/** @import { Point } from "../../../pkg/sand_tornado.js" */

/**
 * Applies what the user typed, or says why not.
 * @param {Point} cell
 * @param {string} typed
 */
export function applyEdit(cell, typed) {
  try {
    editCell(cell, /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN);
    if (!state.draft) update({ problem: null });
    return true;
  } catch {
    update({ problem: { say: (t) => t.badAmount(typed.slice(0, 24)) } });
    return false;
  }
}

/** Opens a field on top of the selected cell. */
export function editOnBoard() {
  const { selected: cell, work } = state;
  if (!cell || !isOnGrid(cell) || isEmbedded) return;
  reveal(cell);
  const editor = field("board-editor");
  const [left, top] = boardGeometry().middle(cell);
  Object.assign(editor.style, { left: `clamp(3em, ${left}px, 100% - 3em)`, top: `${top}px` });
  Object.assign(editor, { hidden: false, value: work.cases.get(work.index, cell.row, cell.col) });
  editor.focus();
  editor.select();
  editor.onblur = () => {
    editor.hidden = true;
  };
  editor.onkeydown = ({ key }) => {
    if (key === "Escape" || (key === "Enter" && applyEdit(cell, editor.value)))
      element("board").focus();
  };
}
