// A grid as a document: the versions of its content, of which one is the present one.

import { newId, timestamp } from "./documents.js";
import { begin } from "./history.js";

/** @import { CaseOf, Content } from "./content.js" */
/** @import { History } from "./history.js" */
/**
 * @typedef {object} Version
 * @property {Content} content
 * @property {number} index which of its cases is chosen
 * @property {number} step where its run stood when it was left
 * @property {CaseOf} [lastRead] what the board goes on showing, if the content cannot be read
 */
/**
 * @typedef {object} Grid
 * @property {string} id
 * @property {History<Version>} history
 * @property {number} changedAt
 * @property {"example" | "link"} [lender] where it is from, if it is not the user's own
 */

/** @type {(version: Version) => Grid} */
export const newGrid = (version) => ({
  id: newId(),
  history: begin(version),
  changedAt: timestamp(),
});

/** @type {(lender: Grid["lender"], id: string, content: Content) => Grid} */
export const borrowedGrid = (lender, id, content) => ({
  id,
  history: begin({ content, index: 0, step: 0 }),
  changedAt: 0,
  lender,
});
