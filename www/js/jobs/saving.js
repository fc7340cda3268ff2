// Keeps the user's work over a reload. Each tab remembers its own, and a new tab starts from the
// latest. docs/links.md describes the record.

import { readStored, store } from "../formats/storage.js";
import { EXAMPLES } from "../state/examples.js";
import { load } from "../state/input.js";
import { isEmbedded, state, update, view } from "../state.js";
import { TABS } from "../views/tabs.js";
import { isLinked, markLinked, openLink } from "./links.js";

/** @import { State } from "../state.js" */
/** @import { Work } from "../state/input.js" */
/** @typedef {Pick<Work, "source" | "index" | "edits"> & Pick<State, "step" | "draft" | "dump" | "myAnswer" | "tab">} Saved */

const KEY = "sand-tornado.work";
const SAVE_PAUSE_MS = 1_000;
/** Browsers allow a site about five million characters. */
const MAX_SAVED_LENGTH = 5_000_000;

export async function restore() {
  const ofThisTab = isEmbedded ? undefined : readStored("sessionStorage", KEY);
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isReturning = navigation?.type !== "navigate" && ofThisTab?.hash === location.hash;
  if (location.hash && isReturning && reopen(ofThisTab)) return markLinked();
  if (location.hash) await openLink();
  if (state.work) return;

  const { problem } = state;
  const latest = isEmbedded ? undefined : readStored("localStorage", KEY);
  if (!reopen(ofThisTab) && !reopen(latest)) load(EXAMPLES.storm());
  update({ problem });
}

/** @param {object | undefined} record */
function reopen(record) {
  try {
    const saved = /** @type {Saved} */ (record);
    const { draft, tab, dump, myAnswer } = saved;
    load(saved.source, saved);
    const isDraft =
      draft && [draft.head, draft.shown, draft.tail].every((part) => typeof part === "string");
    update({ draft: isDraft ? draft : null, tab: TABS.includes(tab) ? tab : "step" });
    update({ dump: String(dump ?? ""), myAnswer: String(myAnswer ?? "") });
    return true;
  } catch {
    return false;
  }
}

export function mountSaving() {
  if (isEmbedded) return;
  let timer = 0;
  view(
    () => [state.work, state.step, state.draft, state.dump, state.myAnswer],
    () => {
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_PAUSE_MS);
    },
  );
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

let hasWarned = false;

function save() {
  const { work, step, draft, dump, myAnswer, tab } = state;
  const { source, index, edits } = work;
  const whole = { source, index, edits, step, draft, dump, myAnswer, tab, hash: location.hash };
  // Rather the input without the dump than nothing.
  const records = [whole, { ...whole, dump: "", draft: null }];
  const fits = (/** @type {typeof whole} */ record) => {
    const texts = [
      "text" in source ? source.text : "",
      record.dump,
      ...Object.values(record.draft ?? {}),
    ];
    if (texts.reduce((sum, text) => sum + text.length, 0) > MAX_SAVED_LENGTH) return false;
    // Looking at someone's link does not replace one's own latest work.
    if (!isLinked()) store("localStorage", KEY, record);
    return store("sessionStorage", KEY, record) !== "full";
  };
  const isWhole = records.find(fits) === whole;
  if (!isWhole && !hasWarned) update({ toast: (t) => t.tooLargeToKeep });
  hasWarned = !isWhole;
}
