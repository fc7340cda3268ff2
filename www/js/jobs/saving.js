// Keeps the user's work. Each tab has a record for its own reloads, and all tabs share one for the
// next visit, which holds whichever work was changed last.

import { decodeRecord, encodeRecord } from "../formats/record.js";

/** @import { Work } from "../formats/record.js" */
/** @import { Outcome, Slot } from "../formats/storage.js" */
/** @import { Unsaved } from "../state/notices.js" */
/** @import { State } from "../state/state.js" */

/** Browsers allow a site about five million characters. */
const MAX_SAVED_CHARACTERS = 5_000_000;
/** Enough to undo a paste over the judge's largest grid. */
const UNDO_CHARACTERS = 1_500_000;
/** The `changedAt` of work that must never replace the shared record, such as the demo. */
const NEVER = -1;

export class Saving {
  #state;
  #slots;
  #now;
  #changedAt = NEVER;
  #isPending = { tab: false, shared: false };

  /**
   * @param {State} state
   * @param {{ tab: Slot, shared: Slot }} slots
   * @param {() => number} now
   */
  constructor(state, slots, now) {
    this.#state = state;
    this.#slots = slots;
    this.#now = now;
  }

  /** @returns {Work | undefined} this tab's own record, if it was that which opened */
  restore() {
    const ofTab = this.#open(this.#slots.tab);
    const work = ofTab ?? this.#open(this.#slots.shared);
    // Version 1 has no time, so a tab's record may be older than the shared one.
    this.#changedAt = ofTab?.changedAt === 0 ? NEVER : (work?.changedAt ?? NEVER);
    return ofTab;
  }

  /**
   * From now on, notes what needs saving. Merely opening the page saves nothing.
   * @param {() => void} soon asks for a call of `save`
   */
  watch(soon) {
    const { changes, input, playback, hunt, attention } = this.#state;
    changes.watchFromNow(
      () => [input.ownHistory.present.source, hunt.dump, hunt.answers],
      () => {
        this.#changedAt = Math.max(this.#now(), this.#changedAt + 1);
        this.#isPending = { tab: true, shared: true };
        soon();
      },
    );
    changes.watchFromNow(
      () => [input.history, playback.step, attention.tab, hunt.latest],
      () => {
        this.#isPending = { tab: true, shared: this.#isPending.shared || !input.isVisit };
        // Writing a large record in mid-play would drop frames.
        if (!playback.isPlaying) soon();
      },
    );
  }

  save() {
    const { input, playback, hunt, attention, notices } = this.#state;
    const pending = this.#isPending;
    this.#isPending = { tab: false, shared: false };
    const work = {
      history: input.ownHistory,
      dump: hunt.dump,
      answers: hunt.answers,
      latest: hunt.latest,
      tab: attention.tab,
      changedAt: this.#changedAt,
    };
    const { hash = "" } = input.history.present;
    const visit = input.isVisit ? { hash, step: playback.step } : undefined;
    const writes = [
      ...(pending.tab ? [write(this.#slots.tab, { ...work, visit })] : []),
      ...(pending.shared && this.#isLatest() ? [write(this.#slots.shared, work)] : []),
    ];
    const failure = writes.find((unsaved) => unsaved !== null) ?? null;
    // A success counts only when both records were written, and the demo is nobody's work.
    if (this.#changedAt !== NEVER && (failure || writes.length === 2))
      notices.reportSaving(failure);
  }

  /** @param {Slot} slot */
  #open(slot) {
    const { input, hunt, attention } = this.#state;
    const work = decodeRecord(slot.read());
    if (!work) return undefined;
    try {
      input.reopen(work.history);
    } catch {
      return undefined;
    }
    hunt.reopen(work);
    if (!input.error) attention.openTab(work.tab);
    return work;
  }

  #isLatest() {
    const other = Number(this.#slots.shared.read()?.changedAt) || 0;
    // A time far ahead means that the clock was set back since.
    const isMisdated = other > this.#now() + 1_000 && this.#changedAt > 0;
    return this.#changedAt >= other || isMisdated;
  }
}

/**
 * Writes as much of the work as there is room for.
 * @type {(slot: Slot, work: Work) => Unsaved | null}
 */
function write(slot, work) {
  const { source, lastRead } = work.history.present;
  const length = "text" in source ? source.text.length : 0;
  if (length > MAX_SAVED_CHARACTERS) return "tooLarge";
  const fits = length + (work.dump?.text.length ?? 0) <= MAX_SAVED_CHARACTERS;

  /** @type {(part: Work, undoCharacters: number) => Outcome} */
  const attempt = (part, undoCharacters) => slot.write(encodeRecord(part, undoCharacters));
  let outcome = fits ? attempt(work, UNDO_CHARACTERS) : "full";
  if (outcome === "full" && fits) outcome = attempt(work, 0);
  if (outcome !== "full") return outcome === "stored" ? null : outcome;

  const present = { ...work.history.present, lastRead: undefined };
  const bare = { ...work, history: { ...work.history, present }, dump: null, answers: [] };
  const hasOutput = Boolean(work.dump || work.answers.length);
  if (!(hasOutput || lastRead) || attempt(bare, 0) !== "stored") return "full";
  return hasOutput ? "output" : null;
}
