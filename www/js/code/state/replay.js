// Which finding the user is looking at, and at which step of the program's own run.

import { clamp } from "../../clamp.js";
import { Owner } from "../../state/changes.js";

/** @import { Changes } from "../../state/changes.js" */
/** @import { Checks } from "./checks.js" */

/** @extends {Owner<Replay>} */
export class Replay extends Owner {
  chosen = 0;
  step = 0;
  isPlaying = false;

  #checks;

  /**
   * @param {Changes} changes
   * @param {Readonly<Checks>} checks
   */
  constructor(changes, checks) {
    super(changes);
    this.#checks = checks;
    changes.watch(
      () => [checks.shown?.of, checks.trace?.input, checks.findings.length],
      () => this.choose(0),
    );
  }

  get finding() {
    return this.#checks.findings.at(this.chosen);
  }

  get lastStep() {
    const { trace } = this.#checks;
    return Math.max(trace?.own.length ?? 1, trace?.right.length ?? 1) - 1;
  }

  /** @param {number} chosen */
  choose(chosen) {
    const { trace } = this.#checks;
    const stepOfHalt = trace?.hasHalted ? trace.own.length - 1 : 0;
    this.set({ chosen });
    this.goTo(this.finding ? (this.finding.step ?? this.lastStep) : stepOfHalt);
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
