// Language, theme and whether rows count from 0 or 1.

import { readStored, store } from "../formats/storage.js";
import { state, update, view } from "../state.js";
import { element } from "./dom.js";
import { attempt } from "./notices.js";

const KEY = "sand-tornado.preferences";
const LOCALES = {
  en: () => import("../../locales/en.js"),
  ko: () => import("../../locales/ko.js"),
};

/** @type {(tag: unknown) => tag is keyof typeof LOCALES} */
const isLanguage = (tag) => tag === "en" || tag === "ko";

export async function loadPreferences() {
  const stored = readStored("localStorage", KEY) ?? {};
  const browser = navigator.languages.map((tag) => tag.split("-")[0]);
  const asked = new URLSearchParams(location.search).get("lang");
  const language = [asked, stored.language, ...browser].find(isLanguage) ?? "en";
  const theme = stored.theme === "light" || stored.theme === "dark" ? stored.theme : null;
  update({ t: (await LOCALES[language]()).messages, theme, origin: stored.origin === 0 ? 0 : 1 });
}

/**
 * Only choices are stored, so the rest keeps following the browser.
 * @param {Record<string, unknown>} choice
 */
const remember = (choice) =>
  store("localStorage", KEY, { ...readStored("localStorage", KEY), ...choice });

export function mountPreferences() {
  element("language").onclick = () =>
    attempt(async () => {
      const language = state.t.language === "en" ? "ko" : "en";
      remember({ language });
      update({ t: (await LOCALES[language]()).messages });
    });
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  element("theme").onclick = () => {
    const isDark = state.theme ? state.theme === "dark" : systemIsDark.matches;
    update({ theme: isDark ? "light" : "dark" });
    remember({ theme: state.theme });
  };
  element("origin").onclick = () => {
    update({ origin: 1 - state.origin });
    remember({ origin: state.origin });
  };
  view(() => [state.t], translate);
  view(
    () => [state.theme],
    () => Object.assign(document.documentElement.dataset, { theme: state.theme ?? "system" }),
  );
}

/** Fills in the words that the HTML names in `data-text`, `data-label` and `data-placeholder`. */
function translate() {
  document.documentElement.lang = state.t.language;
  const targets = {
    text: ["textContent"],
    label: ["ariaLabel", "title"],
    placeholder: ["placeholder"],
  };
  for (const [kind, properties] of Object.entries(targets)) {
    for (const node of document.querySelectorAll(`[data-${kind}]`)) {
      const words = Reflect.get(state.t, node.getAttribute(`data-${kind}`) ?? "");
      for (const property of properties)
        Reflect.set(node, property, node.id === "board" && property === "title" ? "" : words);
    }
  }
}
