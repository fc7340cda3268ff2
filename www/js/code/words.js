// Code's words. They load with it, apart from those of Watch.

import { messages as en } from "../../locales/code.en.js";
import { messages as ko } from "../../locales/code.ko.js";

/** @import { State } from "../state/state.js" */
/** @import { Source } from "./state/sources.js" */
/** @import { CodeState } from "./state/state.js" */

export const LANGUAGE_NAMES = { python: "Python", java: "Java", cpp: "C++", c: "C" };

/** @param {State} state */
export const words = ({ preferences }) => (preferences.t.language === "ko" ? ko : en);

/** @type {(state: CodeState, source: Source) => string} */
export function nameOf(state, source) {
  const { sources } = state;
  const number = source === sources.blank ? sources.numberFor(source) : source.number;
  if (!source.name) return words(state).untitled(number);
  return number > 1 ? `${source.name} (${number})` : source.name;
}
