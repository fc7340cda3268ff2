// The grids that one tab has shown. Once a grid has no edit left to undo, Undo goes back along it.

import { lengthOf } from "./content.js";
import { push, undo } from "./history.js";

/** @import { Grid } from "./grid.js" */
/**
 * @typedef {object} Stop
 * @property {Grid} grid
 * @property {number} step where its run stood when it was left
 * @property {string} [hash] the link that stands for it
 * @property {number} [edits] how many edits it had when the next grid came
 */
/** @typedef {import("./history.js").History<Stop>} Trail */

/** @param {Stop} stop */
export const isLink = ({ grid }) => grid.lender === "link";

/** @type {(trail: Trail, next: Stop) => Trail} */
export function extend(trail, next) {
  const extended = push(trail, next, ({ grid }) => lengthOf(grid.history.present.content));
  const others = extended.past.filter(({ grid }) => grid.id !== next.grid.id);
  // Every link has a grid of the user's behind it, for the bare address to lead back to.
  const past = others.slice(0, others.findLastIndex((stop) => !isLink(stop)) + 1);
  return {
    past: past.length || !isLink(next) ? past : [backToOwn(trail).present],
    present: next,
    // A link is only looked at, so what was undone can still be redone.
    future: isLink(next) ? trail.future.filter((stop) => !isLink(stop)) : [],
  };
}

/** @type {(trail: Trail) => Trail} Undoes the links that were opened on top of the user's work. */
export function backToOwn(trail) {
  if (isLink(trail.present)) return backToOwn(undo(trail));
  return { ...trail, future: trail.future.filter((stop) => !isLink(stop)) };
}

/** @type {(trail: Trail) => boolean} Whether Redo leads to the next grid, and not to an edit. */
export function redoLeaves({ present: { grid, edits = 0 }, future }) {
  const { history } = grid;
  return future.length > 0 && (history.past.length >= edits || history.future.length === 0);
}
