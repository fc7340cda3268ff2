// What is known of each source. Every result is filed under its source's id, so one source's never
// shows beside another. None of it is saved.

import { Owner } from "../../state/changes.js";

/** @import { Attempt, CopyResult, Judgement, WordedFinding, TraceResult } from "../../../pkg/debugger.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { Evidence } from "../jobs/python/run.js" */
/** @import { Source, Sources } from "./sources.js" */
/**
 * @typedef {object} Check
 * @property {Source} of the source as it was then
 * @property {"running" | "stopped" | "failed" | "done"} phase it has failed if Python did
 * @property {WordedFinding[]} earlierFindings those of the same source, before it was edited
 * @property {TraceResult} [read]
 * @property {Judgement} [judgement]
 * @property {Evidence} [evidence] what `read` is worded from
 * @property {Attempt[]} [attempts] what `judgement` is worded from
 * @property {string} [wordedIn] the language of both
 * @property {string} [failure]
 */
/**
 * One run on the grid in Watch.
 * @typedef {object} Printout
 * @property {Source} of
 * @property {Check["phase"]} phase
 * @property {{ size: number, answer: number, fingerprint: number }} grid
 * @property {string} start the first of its output, which is all there is of a run that never ends
 * @property {Attempt} [attempt]
 * @property {string} [failure]
 */
/** @typedef {{ check?: Check, printout?: Printout, copy?: { of: Source, copied: CopyResult } }} Results */

/** @type {WordedFinding[]} */
const NONE = [];

/** @type {(a: Source, b: Source) => boolean} */
export const isSameCode = (a, b) => a.text === b.text && a.language === b.language;

/** @param {Check | undefined} check */
export const reportOf = (check) =>
  check?.read && "report" in check.read ? check.read.report : null;

/** @extends {Owner<Checks>} */
export class Checks extends Owner {
  /** @type {ReadonlyMap<string, Results>} */
  bySource = new Map();
  /** @type {number | null} How much of Python has been fetched, while that goes on. */
  fetched = null;

  #sources;

  /**
   * @param {Changes} changes
   * @param {Readonly<Sources>} sources
   */
  constructor(changes, sources) {
    super(changes);
    this.#sources = sources;
  }

  get shown() {
    return this.bySource.get(this.#sources.shown.id)?.check;
  }

  get printout() {
    return this.bySource.get(this.#sources.shown.id)?.printout;
  }

  get copied() {
    const { copy } = this.bySource.get(this.#sources.shown.id) ?? {};
    return copy && isSameCode(copy.of, this.#sources.shown) ? copy.copied : null;
  }

  /** Whether the source has been edited since it was checked. */
  get isOutdated() {
    return this.shown !== undefined && !isSameCode(this.shown.of, this.#sources.shown);
  }

  get report() {
    return reportOf(this.shown);
  }

  get findings() {
    return this.report?.findings ?? NONE;
  }

  /** A finding is gone only if the whole run was followed without meeting it. */
  get goneFindings() {
    const isGone = (/** @type {WordedFinding} */ { what }) =>
      this.findings.every((it) => it.what !== what);
    return (this.report?.isWhole && this.shown?.earlierFindings.filter(isGone)) || NONE;
  }

  /** @param {Source} of a source that is about to be checked */
  begin(of) {
    const last = this.bySource.get(of.id)?.check;
    const earlier = last && !isSameCode(last.of, of) ? reportOf(last)?.findings : undefined;
    const earlierFindings = earlier ?? last?.earlierFindings ?? NONE;
    this.file(of.id, { check: { of, phase: "running", earlierFindings } });
  }

  /** @type {(id: string, news: Partial<Check>) => void} */
  update(id, news) {
    const check = this.bySource.get(id)?.check;
    if (check) this.file(id, { check: { ...check, ...news } });
  }

  /** @type {(id: string, results: Results) => void} */
  file(id, results) {
    const bySource = new Map(this.bySource).set(id, { ...this.bySource.get(id), ...results });
    this.set({ bySource });
  }

  /** @param {number | null} fetched */
  noteFetched(fetched) {
    this.set({ fetched });
  }
}
