// The versions of the input, for undo and redo. A history is a value: nothing here changes one.

/** @import { CaseOf, Content } from "./content.js" */
/**
 * @typedef {object} Version
 * @property {Content} source
 * @property {number} index which of its cases is chosen
 * @property {number} step where its run stood when it was left
 * @property {CaseOf} [lastRead] what the board goes on showing, if the source cannot be read
 * @property {string} [hash] the link that stands for it
 * @property {boolean} [isVisit] whether it came by that link, and so is not the user's work
 */
/** @typedef {{ past: Version[], present: Version, future: Version[] }} History nearest first */

const MAX_UNDOS = 200;
/** Each version holds its whole text. This allows for 100 of the judge's largest. */
const MAX_PAST_CHARACTERS = 128_000_000;

/** @type {(present: Version) => History} */
export const begin = (present) => ({ past: [], present, future: [] });

/** @type {(history: History, changes: Partial<Version>) => History} */
export const amend = (history, changes) => ({
  ...history,
  present: { ...history.present, ...changes },
});

/** @type {(history: History, next: Version) => History} */
export function push({ past, present }, next) {
  const earlier = [present, ...past];
  const own = earlier.find((version) => !version.isVisit);
  let characters = 0;
  const isKept = (/** @type {Version} */ version, /** @type {number} */ age) => {
    characters += "text" in version.source ? version.source.text.length : 0;
    return version === own || (age < MAX_UNDOS && characters <= MAX_PAST_CHARACTERS);
  };
  return { past: earlier.filter(isKept), present: next, future: [] };
}

/** @type {(history: History, visit: Version) => History} What was undone can still be redone. */
export const pushVisit = (history, visit) => ({
  ...push(history, visit),
  future: history.future.filter((version) => !version.isVisit),
});

/** @type {(history: History, version: Version) => History} Adds a version as the oldest. */
export function shelve(history, { source, index, step, lastRead }) {
  const spelt = JSON.stringify(source);
  const isSame = (/** @type {Version} */ other) =>
    !other.isVisit &&
    ("text" in other.source && "text" in source
      ? other.source.text === source.text
      : JSON.stringify(other.source) === spelt);
  if ([...history.past, history.present, ...history.future].some(isSame)) return history;
  return { ...history, past: [...history.past, { source, index, step, lastRead }] };
}

/** @type {(history: History) => History} */
export function undo(history) {
  const [previous, ...past] = history.past;
  if (!previous) return history;
  return { past, present: previous, future: [history.present, ...history.future] };
}

/** @type {(history: History) => History} */
export function redo(history) {
  const [next, ...future] = history.future;
  if (!next) return history;
  return { past: [history.present, ...history.past], present: next, future };
}

/** @type {(history: History) => History} Undoes the links that were opened on top of own work. */
export function backToOwn(history) {
  if (history.present.isVisit && history.past.length) return backToOwn(undo(history));
  return { ...history, future: history.future.filter((version) => !version.isVisit) };
}
