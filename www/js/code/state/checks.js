// What is known of each source. Every result is filed under its source's id, so one source's never
// shows beside another. None of it is saved.

import { Owner } from "../../state/changes.js";

/** @import { CopyResult, Execution, InBothLanguages, JudgementReport, Purpose, WordedFinding } from "../../../pkg/debugger.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { State } from "../../state/state.js" */
/** @import { OnProgress } from "../jobs/runners/download.js" */
/** @import { Source, Sources } from "./sources.js" */
/**
 * @typedef {object} Check
 * @property {Source} of the source as it was then
 * @property {"waiting" | "asking" | "running" | "stopped" | "failed" | "done"} phase it is asking while a download needs the student's word, and has failed if its runner did
 * @property {Purpose | { is: "build" }} [task] what is being done for it
 * @property {InBothLanguages<JudgementReport>} [reports]
 * @property {InBothLanguages<JudgementReport>} [earlier] those of the same source, before it was edited
 * @property {InBothLanguages<string>} [refusal] why what was pasted is not its trace
 * @property {string} [failure]
 * @property {boolean} [isFixWanted]
 */
/**
 * One run on the grid in Watch.
 * @typedef {Pick<Check, "of" | "phase" | "task" | "reports" | "failure"> & PrintoutFields} Printout
 * @typedef {object} PrintoutFields
 * @property {{ size: number, answer: number, fingerprint: number }} grid
 * @property {string} start the first of its output, which is all there is of a run that never ends
 * @property {Execution} [execution]
 */
/** @typedef {{ check?: Check, printout?: Printout, copy?: { of: Source, copied: CopyResult } }} Results */

/** @type {WordedFinding[]} */
const NONE = [];

/** @type {(a: Source, b: Source) => boolean} */
export const isSameCode = (a, b) => a.text === b.text && a.language === b.language;

/** @extends {Owner<Checks>} */
export class Checks extends Owner {
  /** @type {ReadonlyMap<string, Results>} */
  bySource = new Map();
  /** @type {Parameters<OnProgress>[0]} */
  fetching = null;

  #sources;
  #preferences;

  /**
   * @param {Changes} changes
   * @param {Readonly<Sources>} sources
   * @param {State["preferences"]} preferences
   */
  constructor(changes, sources, preferences) {
    super(changes);
    this.#sources = sources;
    this.#preferences = preferences;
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
    return this.reportOf(this.shown);
  }

  get trace() {
    return this.report?.trace ?? null;
  }

  get findings() {
    return this.report?.findings ?? NONE;
  }

  /** The fix that was asked for, while the source is as it was then. */
  get fix() {
    return this.isOutdated ? undefined : this.report?.repair?.fixes[0];
  }

  /** A finding is gone only if every answer is right, or this run does right all that it was about. */
  get goneFindings() {
    const earlier = this.reportOf({ reports: this.shown?.earlier });
    if (!earlier || this.isOutdated) return NONE;
    if (this.report?.hasRightAnswers) return earlier.findings;
    const passed = new Set(this.trace?.input === earlier.trace?.input ? this.trace?.passed : []);
    return earlier.findings.filter(
      ({ checks }) => checks.length > 0 && checks.every((check) => passed.has(check)),
    );
  }

  /** @param {Pick<Check, "reports"> | undefined} check */
  reportOf(check) {
    return check?.reports?.[this.#preferences.t.language] ?? null;
  }

  /** @param {Source} source whose check is wanted, while that still holds */
  current(source) {
    const check = this.bySource.get(source.id)?.check;
    return check && isSameCode(check.of, source) ? check : undefined;
  }

  /** @type {(of: Source, phase: Check["phase"]) => void} */
  begin(of, phase) {
    const last = this.bySource.get(of.id)?.check;
    const earlier = (last && !isSameCode(last.of, of) && last.reports) || last?.earlier;
    const isRewritten = last?.of.language !== of.language;
    this.file(of.id, { check: { of, phase, earlier: isRewritten ? undefined : earlier } });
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

  /** @type {OnProgress} */
  noteFetching(fetching) {
    this.set({ fetching });
  }
}
