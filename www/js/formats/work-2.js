// Reads saved work of version 2, which kept everything in one record.

import { unpackContents } from "./contents.js";
import { mapHistory } from "./record.js";

/** @import { Overrides } from "../../pkg/debugger.js" */
/** @import { CaseOf } from "../state/content.js" */
/** @import { Version } from "../state/grid.js" */
/** @import { History } from "../state/history.js" */
/** @import { Entry } from "./contents.js" */
/** @import { Stored } from "./storage.js" */
/** @typedef {{ text: string, language: string }} Code */
/**
 * What a record of version 1 or 2 holds.
 * @typedef {object} Work
 * @property {History<Version>} history
 * @property {{ text: string, overrides: Overrides, about: CaseOf }[]} dumps
 * @property {{ typed: string, about: CaseOf }[]} answers
 * @property {{ code: Code | null, earlier: Code | null, trace: string }} [program]
 * @property {string} tab
 * @property {string} [hash] the link that was made of the present version
 * @property {unknown} [visit] the link that the tab was looking at
 * @property {number} changedAt
 */
/** @typedef {{ source: number, index: number }} StoredCase */
/** @typedef {StoredCase & { step: number, lastRead?: StoredCase, hash?: string }} StoredVersion */
/**
 * @typedef {Pick<Work, "program" | "tab" | "visit" | "changedAt"> & History<StoredVersion> & {
 *   sources: Entry[],
 *   dumps: { text: string, overrides: Overrides, about: StoredCase }[],
 *   answers: { typed: string, about: StoredCase }[],
 * }} Record2
 */

/** @type {(stored: Stored) => Work} */
export function readWork2(stored) {
  const record = /** @type {Record2} */ (stored);
  const contents = unpackContents(record.sources);
  /** @type {(of: StoredCase) => CaseOf} */
  const caseOf = ({ source, index }) => ({ content: contents[source], index });
  return {
    ...record,
    history: mapHistory(record, ({ step, lastRead, ...of }) => ({
      ...caseOf(of),
      step,
      lastRead: lastRead && caseOf(lastRead),
    })),
    dumps: record.dumps.map((dump) => ({ ...dump, about: caseOf(dump.about) })),
    answers: record.answers.map((answer) => ({ ...answer, about: caseOf(answer.about) })),
    hash: record.present.hash,
  };
}
