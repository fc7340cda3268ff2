// Splits saved work of version 1 or 2 into today's records. It is fetched only if there is some.

import { GRID_FORMAT } from "./grid-record.js";
import { decodeRecord, VERSION } from "./record.js";
import { parseRecord } from "./storage.js";
import { readWork1 } from "./work-1.js";
import { readWork2 } from "./work-2.js";

/** @import { Store, Stored } from "./storage.js" */
/** @import { Work } from "./work-2.js" */
/** @typedef {{ records: Map<string, Stored>, place: Stored }} Split */

/**
 * Replaces the old record of this tab, and the one that all tabs shared.
 * @param {{ tab: Store, shared: Store }} stores
 * @returns {{ records: Map<string, Stored>, place?: Stored }} what there was no room for. The old
 *   record then stays, and is opened again next time.
 */
export function upgrade({ tab, shared }) {
  /** @type {ReturnType<typeof upgrade>} */
  const unstored = { records: new Map() };
  for (const store of [shared, tab]) {
    const json = store.readJson("work");
    const split = json && splitWork(json);
    if (!json || !split) continue;
    const missing = [...split.records].filter(([name]) => shared.readJson(name) === null);
    // There may be no room for the work twice.
    store.remove("work");
    const isStored =
      missing.every(([name, record]) => shared.write(name, record) === "stored") &&
      store.write("place", split.place) === "stored";
    if (isStored) continue;
    for (const [name, record] of missing) {
      shared.remove(name);
      unstored.records.set(name, record);
    }
    store.writeJson("work", json);
    unstored.place = split.place;
  }
  return unstored;
}

/** @type {(json: string) => Split | undefined} Gives nothing if the record is damaged. */
function splitWork(json) {
  try {
    const record = parseRecord(json);
    if (record?.v === 1) return split(readWork1(record));
    return record?.v === 2 ? split(readWork2(record)) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(work: Work) => Split} */
function split({ history, dumps, answers, program, tab, hash, visit, changedAt }) {
  /** @type {Map<string, Stored>} */
  const records = new Map();
  /**
   * Each tab had its own copy of the work. Equal documents get one id, and so become one record.
   * @type {(kind: string, identity: unknown, fields: Stored) => string}
   */
  const add = (kind, identity, fields) => {
    const id = digest(JSON.stringify(identity));
    records.set(`${kind}.${id}`, { v: VERSION, ...fields });
    return id;
  };
  const time = Math.max(0, changedAt);

  const gridRecord = GRID_FORMAT.encode({ id: "", history, changedAt: time }, Infinity);
  if (!decodeRecord(GRID_FORMAT, "", gridRecord)) throw new TypeError("a damaged record");
  const grid = add("grid", gridRecord.contents, gridRecord);

  const { code = null, earlier = null, trace = "" } = program ?? {};
  let number = 0;
  /** @param {Stored} fields */
  const addSource = (fields) => {
    const order = { number: ++number, madeAt: time + number };
    // Version 2 kept a file's byte order mark, which Python takes for a stray character.
    const text = String(fields.text).replace(/^\ufeff/, "");
    return add("source", fields, { name: "", isLanguageChosen: false, ...order, ...fields, text });
  };
  if (earlier) addSource({ ...earlier, trace: "" });
  // Outputs and answers belong to a source, which may be an empty one.
  const hasSource = code || dumps.length || answers.length;
  const source = hasSource && addSource({ text: "", language: "python", ...code, trace });
  for (const [order, { text, overrides, about }] of dumps.entries()) {
    const versions = { contents: [{ head: 0, middle: text, tail: 0 }], past: [], future: [] };
    const fields = { source, about, overrides, ...versions, present: 0 };
    add("output", fields, { ...fields, changedAt: time + order });
  }
  for (const [order, answer] of answers.entries())
    add("answer", [source, answer], { source, ...answer, changedAt: time + order });

  const stop = { grid, step: history.present.step, hash };
  const view = tab === "bug" ? "code" : "watch";
  return { records, place: { v: VERSION, view, tab, source, stop, visit } };
}

/** @param {string} text hashed by 32-bit FNV-1a, with its length beside that */
function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length.toString(36)}`;
}
