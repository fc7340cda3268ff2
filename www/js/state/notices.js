// What the page has to tell the user. Each notice is a function of the language, so that it
// follows a change of language. An error in the input is not one of these: `Input` owns it.

import { Owner } from "./changes.js";
import { isRefusal } from "./content.js";

/** @import { Refusal } from "./content.js" */
/** @import { Messages } from "../../locales/en.js" */
/** @typedef {(t: Messages) => string} Wording */
/**
 * @typedef {object} Problem
 * @property {Wording} say
 * @property {{ before: string, after: string }} [excerpt] the offending line, cut at the fault
 * @property {"mend" | "saveInput" | "openAsSource" | "openAsLink"} [remedy] what its button offers
 */
/** @typedef {{ say: Wording, undo?: () => void }} Remark */
/** @typedef {keyof Messages["unsaved"]} Unsaved */

/** @type {(error: Refusal) => Problem} */
export const describeRefusal = ({ sentence, before, after }) => ({
  say: (t) => sentence[t.language],
  excerpt: before || after ? { before, after } : undefined,
});

/** @type {(error: unknown) => Problem} */
export const describeFailure = (error) =>
  isRefusal(error) ? describeRefusal(error) : { say: (t) => t.failed(String(error)) };

/** @extends {Owner<Notices>} */
export class Notices extends Owner {
  /** @type {Problem | null} Stays until it is closed or the input changes. */
  problem = null;
  /** @type {Remark | null} A remark that goes away by itself. */
  toast = null;
  /** @type {Unsaved | null} Why some of the work would not survive leaving the page. */
  unsaved = null;

  /** @param {Problem} problem */
  report(problem) {
    this.set({ problem });
  }

  /** @param {Wording[]} lines go below the problem that is on show, if there is one */
  reportAlso(lines) {
    const all = this.problem ? [this.problem.say, ...lines] : lines;
    if (lines.length) this.report({ say: (t) => all.map((say) => say(t)).join("\n") });
  }

  dismiss() {
    this.set({ problem: null });
  }

  /**
   * @param {Wording} say
   * @param {() => void} [undo] takes back what the remark tells of
   */
  remark(say, undo) {
    this.set({ toast: { say, undo } });
  }

  endRemark() {
    this.set({ toast: null });
  }

  acceptUndo() {
    const undo = this.toast?.undo;
    this.endRemark();
    undo?.();
  }

  /** An offer to undo holds only until the next change. */
  withdrawUndo() {
    if (this.toast?.undo) this.endRemark();
  }

  /** @param {Unsaved | null} unsaved */
  reportSaving(unsaved) {
    this.set({ unsaved });
  }

  /**
   * Runs something that may fail, and reports the failure.
   * @param {() => unknown} task
   */
  async attempt(task) {
    try {
      await task();
    } catch (error) {
      this.report(describeFailure(error));
    }
  }
}
