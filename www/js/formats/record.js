// What all records of saved work have in common. docs/links.md describes them.

import { Limits } from "../../pkg/sand_tornado.js";

/** @import { CaseOf, Content, Edit } from "../state/content.js" */
/** @import { History } from "../state/history.js" */
/** @import { ContentTable } from "./contents.js" */
/** @import { Stored } from "./storage.js" */
/**
 * How one kind of document is stored.
 * @template Item
 * @typedef {object} Format
 * @property {string} kind the first part of its records' names
 * @property {(item: Item) => number} lengthOf the least that its record takes
 * @property {(item: Item, undoCharacters: number) => Stored} encode
 * @property {(id: string, record: never) => Item} decode throws if the record is damaged
 */

export const VERSION = 3;
/** Browsers allow a site about this many characters. */
export const MAX_CHARACTERS = 5_000_000;
/** How much a record may spend on undo: enough to take back an edit of the judge's largest grid. */
export const UNDO_CHARACTERS = 1_500_000;

/**
 * @template Item
 * @param {Format<Item>} format
 * @param {string} id
 * @param {Stored | undefined} record
 * @returns {Item | undefined} nothing if the record is damaged, or from a later release
 */
export function decodeRecord(format, id, record) {
  try {
    return record?.v === VERSION ? format.decode(id, /** @type {never} */ (record)) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(...conditions: boolean[]) => void} */
export function expectAll(...conditions) {
  if (conditions.includes(false)) throw new TypeError("a damaged record");
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(value: unknown) => value is string} */
export const isText = (value) => typeof value === "string";

/** @param {Content} content */
function isContent(content) {
  if ("text" in content) return isText(content.text);
  const { size, seed, edits = [] } = content;
  const isEdit = (/** @type {Edit} */ { row, col, amount }) =>
    [row, col, amount].every(isCount) && Math.max(row, col) < size && amount <= Limits.amount;
  return size % 2 === 1 && size > 1 && size <= Limits.size && isCount(seed) && edits.every(isEdit);
}

/** @param {CaseOf} of */
export const isCase = ({ content, index }) => isContent(content) && isCount(index);

/**
 * Stores the present entry, and then the nearest of the others while there is room.
 * @template Entry, StoredEntry
 * @param {History<Entry>} history
 * @param {(entry: Entry) => StoredEntry} store adds the entry's texts to the table
 * @param {ContentTable} table
 * @param {number} undoCharacters
 */
export function encodeHistory(history, store, table, undoCharacters) {
  const present = store(history.present);
  const limit = table.characters + undoCharacters;
  let needed = table.entries.length;
  /** @param {Entry[]} entries */
  const storeWhileRoom = (entries) => {
    const stored = [];
    for (const entry of entries) {
      const candidate = store(entry);
      if (table.characters > limit) break;
      stored.push(candidate);
      needed = table.entries.length;
    }
    return stored;
  };
  const [past, future] = [history.past, history.future].map(storeWhileRoom);
  return { contents: table.entries.slice(0, needed), present, past, future };
}

/** @type {<From, To>(history: History<From>, convert: (entry: From) => To) => History<To>} */
export const mapHistory = ({ past, present, future }, convert) => ({
  past: past.map(convert),
  present: convert(present),
  future: future.map(convert),
});
