// A grid's record.

import { lengthOf } from "../state/content.js";
import { ContentTable, unpackContents } from "./contents.js";
import { encodeHistory, expectAll, isCase, isCount, mapHistory, VERSION } from "./record.js";

/** @import { CaseOf } from "../state/content.js" */
/** @import { Grid, Version } from "../state/grid.js" */
/** @typedef {{ content: number, index: number }} StoredCase */

/** @type {import("./record.js").Format<Grid>} */
export const GRID_FORMAT = {
  kind: "grid",
  lengthOf: ({ history }) => lengthOf(history.present.content),
  encode,
  decode,
};

/**
 * @param {Omit<Grid, "id">} grid
 * @param {number} undoCharacters
 */
function encode({ history, changedAt }, undoCharacters) {
  const table = new ContentTable();
  /** @type {(of: CaseOf) => StoredCase} */
  const storeCase = ({ content, index }) => ({ content: table.add(content), index });
  const store = (/** @type {Version} */ version) => ({
    ...storeCase(version),
    step: version.step,
    lastRead: version.lastRead && undoCharacters ? storeCase(version.lastRead) : undefined,
  });
  return { v: VERSION, changedAt, ...encodeHistory(history, store, table, undoCharacters) };
}

/** @type {(id: string, record: ReturnType<typeof encode>) => Grid} */
function decode(id, record) {
  const contents = unpackContents(record.contents);
  /** @type {(of: StoredCase) => CaseOf} */
  const caseOf = ({ content, index }) => ({ content: contents[content], index });
  const history = mapHistory(record, ({ step, lastRead, ...of }) => {
    const version = { ...caseOf(of), step, lastRead: lastRead && caseOf(lastRead) };
    expectAll(isCase(version), isCount(step), isCase(version.lastRead ?? version));
    return version;
  });
  expectAll(isCount(record.changedAt));
  return { id, history, changedAt: record.changedAt };
}
