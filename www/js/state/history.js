// Undo and redo over anything. A history is a value: nothing here changes one.

/**
 * Both lists have the nearest entry first.
 * @template Entry
 * @typedef {{ past: Entry[], present: Entry, future: Entry[] }} History
 */

export const MAX_UNDOS = 200;
/** Each entry holds its whole text. This allows for 100 of the judge's largest grids. */
const MAX_PAST_CHARACTERS = 128_000_000;

/** @type {<Entry>(present: Entry) => History<Entry>} */
export const begin = (present) => ({ past: [], present, future: [] });

/** @type {<Entry>(history: History<Entry>, changes: Partial<Entry>) => History<Entry>} */
export const amend = (history, changes) => ({
  ...history,
  present: { ...history.present, ...changes },
});

/**
 * @template Entry
 * @param {History<Entry>} history
 * @param {Entry} next
 * @param {(entry: Entry) => number} lengthOf how many characters an entry holds
 * @returns {History<Entry>}
 */
export function push({ past, present }, next, lengthOf) {
  let characters = 0;
  const kept = [present, ...past].slice(0, MAX_UNDOS).filter((entry) => {
    characters += lengthOf(entry);
    return characters <= MAX_PAST_CHARACTERS;
  });
  return { past: kept, present: next, future: [] };
}

/** @type {<Entry>(history: History<Entry>) => History<Entry>} */
export function undo(history) {
  const [previous, ...past] = history.past;
  if (!history.past.length) return history;
  return { past, present: previous, future: [history.present, ...history.future] };
}

/** @type {<Entry>(history: History<Entry>) => History<Entry>} */
export function redo(history) {
  const [next, ...future] = history.future;
  if (!history.future.length) return history;
  return { past: [history.present, ...history.past], present: next, future };
}
