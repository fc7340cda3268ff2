// Keeps the user's work. Each tab has a record for its own reloads, and all tabs share one for the
// next visit, which holds whichever work was changed last.

import { decodeRecord, encodeRecord } from "../formats/work-2.js";

/** @import { Work } from "../formats/work-2.js" */
/** @import { Slot } from "../formats/storage.js" */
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
  /** The `changedAt` of the shared record that this tab started from, or last wrote. */
  #sharedAt = NEVER;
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
    this.#sharedAt = this.#changedAt;
    return ofTab;
  }

  /**
   * From now on, notes what needs saving. Merely opening the page saves nothing.
   * @param {() => void} soon asks for a call of `save`
   */
  watch(soon) {
    const { changes, input, playback, hunt, attention, program } = this.#state;
    changes.watchFromNow(
      () => [
        input.ownHistory.present.source,
        hunt.dumps,
        hunt.answers,
        program.code,
        program.trace,
      ],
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
    const { changes, input, playback, hunt, attention, notices, program } = this.#state;
    const isShared = this.#isPending.shared && this.#claimShared();
    // Taking in another tab's work is a change too, and this save covers it.
    changes.flush();
    const isOfTab = this.#isPending.tab;
    this.#isPending = { tab: false, shared: false };
    if (isShared) this.#sharedAt = this.#changedAt;
    const work = {
      history: input.ownHistory,
      dumps: hunt.dumps,
      answers: hunt.answers,
      program: program.saved,
      latest: hunt.latest,
      tab: attention.tab,
      changedAt: this.#changedAt,
    };
    const { hash = "" } = input.history.present;
    const visit = input.isVisit ? { hash, step: playback.step } : undefined;
    const writes = [
      ...(isOfTab ? [write(this.#slots.tab, { ...work, visit })] : []),
      ...(isShared ? [write(this.#slots.shared, work)] : []),
    ];
    const failure = writes.find((unsaved) => unsaved !== null) ?? null;
    // A success counts only when both records were written, and the demo is nobody's work.
    if (this.#changedAt !== NEVER && (failure || writes.length === 2))
      notices.reportSaving(failure);
  }

  /** @param {Slot} slot */
  #open(slot) {
    const { input, hunt, attention, program } = this.#state;
    const work = decodeRecord(slot.read());
    if (!work) return undefined;
    try {
      input.reopen(work.history);
    } catch {
      return undefined;
    }
    hunt.reopen(work);
    if (work.program) program.reopen(work.program);
    if (!input.error) attention.openTab(work.tab);
    return work;
  }

  /** Whether this tab's work is the latest. If so, another tab's goes into its undo history. */
  #claimShared() {
    const stored = this.#slots.shared.read();
    const other = Number(stored?.changedAt) || 0;
    // A time far ahead means that the clock was set back since.
    const isMisdated = other > this.#now() + 1_000 && this.#changedAt > 0;
    if (this.#changedAt < other && !isMisdated) return false;
    const foreign = other === this.#sharedAt ? undefined : decodeRecord(stored);
    if (foreign) {
      this.#state.input.shelve(foreign.history.present);
      this.#state.hunt.shelve(foreign.dumps);
      if (foreign.program) this.#state.program.shelve(foreign.program);
    }
    return true;
  }
}

/**
 * Writes as much of the work as there is room for.
 * @type {(slot: Slot, work: Work) => Unsaved | null}
 */
function write(slot, work) {
  const { history, dumps, answers } = work;
  const length = "text" in history.present.source ? history.present.source.text.length : 0;
  if (length > MAX_SAVED_CHARACTERS) return "tooLarge";
  const bare = { ...history, present: { ...history.present, lastRead: undefined } };
  /** @type {{ part: Work, undoCharacters: number, unsaved: Unsaved | null }[]} */
  const attempts = [
    { part: work, undoCharacters: UNDO_CHARACTERS, unsaved: null },
    { part: work, undoCharacters: 0, unsaved: null },
    { part: { ...work, dumps: dumps.slice(-1) }, undoCharacters: 0, unsaved: null },
    {
      part: { ...work, history: bare, dumps: [], answers: [] },
      undoCharacters: 0,
      unsaved: dumps.length || answers.length ? "output" : null,
    },
  ];
  for (const { part, undoCharacters, unsaved } of attempts) {
    const fits =
      part.dumps.reduce((sum, { text }) => sum + text.length, length) <= MAX_SAVED_CHARACTERS;
    const outcome = fits ? slot.write(encodeRecord(part, undoCharacters)) : "full";
    if (outcome !== "full") return outcome === "stored" ? unsaved : outcome;
  }
  return "full";
}
