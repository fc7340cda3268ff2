// Loads the preferences and the words, and stores the user's choices.

import { Store } from "../formats/storage.js";

/** @import { Settings } from "../state/preferences.js" */
/** @import { State } from "../state/state.js" */

const VERSION = 1;
const LOCALES = {
  en: () => import("../../locales/en.js"),
  ko: () => import("../../locales/ko.js"),
};
const store = new Store(() => localStorage);

/** @type {(tag: unknown) => tag is keyof typeof LOCALES} */
const isLanguage = (tag) => tag === "en" || tag === "ko";

function readChoices() {
  const stored = store.read("preferences");
  return stored?.v === VERSION ? stored : {};
}

/** @param {keyof typeof LOCALES} language */
export const loadWords = async (language) => (await LOCALES[language]()).messages;

/** @returns {Promise<Settings>} */
export async function loadSettings() {
  const { language, theme, origin, isTable } = readChoices();
  const asked = new URLSearchParams(location.search).get("lang");
  const ofBrowser = navigator.languages.map((tag) => tag.split("-")[0]);
  return {
    t: await loadWords([asked, language, ...ofBrowser].find(isLanguage) ?? "en"),
    theme: theme === "light" || theme === "dark" ? theme : null,
    origin: origin === 0 ? 0 : 1,
    isTable: isTable === true,
  };
}

/** @param {State} state */
export function rememberChoices({ changes, preferences }) {
  changes.watchFromNow(
    () => [preferences.choice],
    () => {
      store.write("preferences", { ...readChoices(), ...preferences.choice, v: VERSION });
      if (preferences.choice?.language) dropAskedLanguage();
    },
  );
}

/** Left in the address, `?lang=` would undo the choice at the next reload. */
function dropAskedLanguage() {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  if (url.href !== location.href) history.replaceState(null, "", url);
}
