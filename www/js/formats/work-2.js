// The saved work's format, which docs/links.md describes. Old records must open for ever.

import { identify } from "../state/content.js";
import { ContentTable, unpackContents } from "./contents.js";
import { migrateFrom1 } from "./work-1.js";

/** @import { History, Version } from "../state/history.js" */
/** @import { Answer, Dump, Way } from "../code/state/outputs.js" */
/** @import { Code, SavedProgram } from "../code/state/sources.js" */
/** @import { CaseOf, Content } from "../state/content.js" */
/** @import { Stored } from "./storage.js" */
/**
 * @typedef {object} Work
 * @property {History} history its present version is the user's own
 * @property {Dump[]} dumps
 * @property {Answer[]} answers
 * @property {SavedProgram} [program]
 * @property {Way} [latest]
 * @property {string} tab
 * @property {number} changedAt when the user last changed the input, the dump or an answer
 * @property {{ hash: string, step: number }} [visit] the link that this tab is looking at
 */
/** @typedef {{ source: number, index: number }} StoredCase */
/** @typedef {Omit<Version, "source" | "lastRead"> & StoredCase & { lastRead?: StoredCase }} StoredVersion */

const VERSION = 2;

/**
 * @param {Work} work
 * @param {number} undoCharacters how much text may be spent on earlier and undone versions
 */
export function encodeRecord({ history, dumps, answers, ...rest }, undoCharacters) {
  const table = new ContentTable();
  /** @type {(of: CaseOf) => StoredCase} */
  const storeCase = ({ source, index }) => ({ source: table.add(source), index });
  /** @type {(version: Version) => StoredVersion} */
  const storeVersion = ({ lastRead, ...version }) => ({
    ...version,
    ...storeCase(version),
    lastRead: lastRead && storeCase(lastRead),
  });

  const essentials = {
    present: storeVersion(history.present),
    dumps: dumps.map((dump) => ({ ...dump, about: storeCase(dump.about) })),
    answers: answers.map((answer) => ({ ...answer, about: storeCase(answer.about) })),
  };
  const limit = table.characters + undoCharacters;
  let needed = table.entries.length;
  /** @param {Version[]} versions */
  const storeWhileRoom = (versions) => {
    const stored = [];
    for (const version of versions) {
      const candidate = storeVersion(version);
      if (table.characters > limit) break;
      stored.push(candidate);
      needed = table.entries.length;
    }
    return stored;
  };
  const past = storeWhileRoom(history.past);
  const future = storeWhileRoom(history.future);
  const sources = table.entries.slice(0, needed);
  return { v: VERSION, sources, ...essentials, past, future, ...rest };
}

/**
 * @param {Stored | undefined} stored
 * @returns {Work | undefined} nothing for a record that is missing, damaged or from a later release
 */
export function decodeRecord(stored) {
  try {
    if (stored?.v === 1) return checked(migrateFrom1(stored));
    if (stored?.v === VERSION) return checked(decode(/** @type {never} */ (stored)));
  } catch {
    // A damaged record fails in some way or other, and is passed over.
  }
  return undefined;
}

/** @type {(record: ReturnType<typeof encodeRecord>) => Work} */
function decode({ v: _, sources: entries, present, past, future, dumps, answers, ...rest }) {
  const sources = unpackContents(entries);
  /** @type {(of: StoredCase) => CaseOf} */
  const caseOf = ({ source, index }) => ({ source: sources[source], index });
  /** @type {(version: StoredVersion) => Version} */
  const version = ({ lastRead, ...stored }) => ({
    ...stored,
    ...caseOf(stored),
    lastRead: lastRead && caseOf(lastRead),
  });
  return {
    history: { past: past.map(version), present: version(present), future: future.map(version) },
    dumps: dumps.map((dump) => ({ ...dump, about: identify(caseOf(dump.about)) })),
    answers: answers.map((answer) => ({ ...answer, about: identify(caseOf(answer.about)) })),
    ...rest,
  };
}

/** @type {(work: Work) => Work} Throws unless every field is of its type. */
function checked(work) {
  const isCount = (/** @type {number} */ value) => Number.isSafeInteger(value) && value >= 0;
  const isSource = (/** @type {Content} */ source) =>
    "text" in source
      ? typeof source.text === "string"
      : isCount(source.size) && isCount(source.seed);
  const isCase = (/** @type {CaseOf} */ of) => isSource(of.source) && isCount(of.index);
  const isVersion = (/** @type {Version} */ version) =>
    isCase(version) && isCount(version.step) && isCase(version.lastRead ?? version);
  const isCode = (/** @type {Code | null} */ code) =>
    code === null ||
    (typeof code.text === "string" && ["python", "java", "cpp"].includes(code.language));
  const { code = null, earlier = null, trace = "" } = work.program ?? {};
  const { past, present, future } = work.history;
  const isWhole =
    [...past, present, ...future].every(isVersion) &&
    work.dumps.every(({ text }) => typeof text === "string") &&
    work.answers.every(({ typed }) => typeof typed === "string") &&
    [code, earlier].every(isCode) &&
    typeof trace === "string" &&
    Number.isFinite(work.changedAt);
  if (!isWhole) throw new TypeError("a damaged record");
  return work;
}
