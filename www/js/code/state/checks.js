// What is known of the user's source, and which of it they are looking at. The jobs fill it in.

import { clamp } from "../../clamp.js";
import { Owner } from "../../state/changes.js";

/** @import { Copied, Judgement, Told, TraceRead } from "../../../pkg/hunt.js" */
/** @import { Changes } from "../../state/changes.js" */
/** @import { Code, Program } from "./sources.js" */
/**
 * @typedef {object} Results
 * @property {Code} of
 * @property {TraceRead} [read]
 * @property {Judgement} [judgement]
 */
/** @typedef {{ kind: "idle" | "running" | "stopped" } | { kind: "loading", share: number }} Phase */

/** @type {Told[]} */
const NONE = [];

/** @extends {Owner<Workbench>} */
export class Workbench extends Owner {
  /** Whether Python can run in this page. If not, it gets a traced copy like the others. */
  hasPython = true;
  /** @type {Phase} */
  phase = { kind: "idle" };
  /** @type {{ of: Code, copied: Copied } | null} */
  latestCopy = null;
  /** @type {Results | null} */
  results = null;
  /** The findings of the source that was checked before this one. */
  earlierFindings = NONE;
  /** Which finding's lines are marked. */
  chosen = 0;
  step = 0;
  isPlaying = false;

  #program;

  /**
   * @param {Changes} changes
   * @param {Readonly<Program>} program
   */
  constructor(changes, program) {
    super(changes);
    this.#program = program;
  }

  get runsHere() {
    return this.hasPython && this.#program.code?.language === "python";
  }

  get copied() {
    return this.latestCopy?.of === this.#program.code ? this.latestCopy.copied : null;
  }

  /** Whether the results are about another text than the one on show. */
  get isOutdated() {
    return this.results !== null && this.results.of.text !== this.#program.code?.text;
  }

  get report() {
    const read = this.results?.read;
    return read && "report" in read ? read.report : null;
  }

  get findings() {
    return this.report?.findings ?? NONE;
  }

  /** A finding is gone only if the whole run was followed without meeting it. */
  get goneFindings() {
    const isGone = (/** @type {Told} */ { what }) => this.findings.every((it) => it.what !== what);
    return this.report?.isWhole ? this.earlierFindings.filter(isGone) : NONE;
  }

  /** Line numbers hold while the user edits within lines. */
  get linesHold() {
    const [then, now] = [this.results?.of.text, this.#program.code?.text];
    const [before, after] = [then?.split("\n") ?? [], now?.split("\n") ?? []];
    const changed = before.filter((line, index) => line !== after[index]).length;
    return before.length === after.length && 2 * changed < before.length;
  }

  /** @param {Phase} phase */
  enter(phase) {
    this.set({ phase });
  }

  doWithoutPython() {
    this.set({ hasPython: false, phase: { kind: "idle" } });
  }

  /** @type {(of: Code, copied: Copied) => void} */
  fileCopy(of, copied) {
    this.set({ latestCopy: { of, copied } });
  }

  /** @param {Code} of a source that is about to be checked */
  begin(of) {
    const isAnother = this.results?.of.text !== of.text && this.report !== null;
    const earlierFindings = isAnother ? this.findings : this.earlierFindings;
    this.set({ results: { of }, earlierFindings, chosen: 0, step: 0, isPlaying: false });
  }

  /** @param {Omit<Results, "of">} news */
  file(news) {
    if (!this.results) return;
    const isFirstTrace = !this.findings.length && news.read;
    this.set({ results: { ...this.results, ...news } });
    if (isFirstTrace) this.choose(0);
  }

  /** @param {number} chosen */
  choose(chosen) {
    const stepOfHalt = this.report?.line ? this.report.own.length - 1 : 0;
    const finding = this.findings[chosen];
    this.set({ chosen });
    this.goTo(finding ? (finding.step ?? this.lastStep) : stepOfHalt);
  }

  get lastStep() {
    return Math.max(this.report?.own.length ?? 1, this.report?.right.length ?? 1) - 1;
  }

  /** @param {number} step */
  goTo(step) {
    this.set({ step: clamp(step, 0, this.lastStep), isPlaying: false });
  }

  toggle() {
    this.set({ isPlaying: !this.isPlaying, step: this.step === this.lastStep ? 0 : this.step });
  }

  advance() {
    const step = Math.min(this.step + 1, this.lastStep);
    this.set({ step, isPlaying: step < this.lastStep });
  }
}
