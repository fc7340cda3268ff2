// The switches for language, theme and numbering, and the words that the HTML names.

import { loadWords } from "../jobs/preferences.js";
import { element } from "./dom.js";

/** @param {import("../state/state.js").State} state */
export function mountPreferences({ changes, preferences, notices }) {
  element("language").onclick = () =>
    notices.attempt(async () =>
      preferences.chooseLanguage(await loadWords(preferences.t.language === "en" ? "ko" : "en")),
    );
  element("theme").onclick = () => preferences.chooseTheme(preferences.isDark ? "light" : "dark");
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.onchange = () => preferences.followSystem(system.matches);
  preferences.followSystem(system.matches);
  element("origin").onclick = () => preferences.toggleOrigin();

  changes.watch(
    () => [preferences.t],
    () => {
      document.documentElement.lang = preferences.t.language;
      translate(preferences.t, ":not(#code, #code *)");
    },
  );
  changes.watch(
    () => [preferences.isDark],
    () =>
      Object.assign(document.documentElement.dataset, {
        theme: preferences.isDark ? "dark" : "light",
      }),
  );
}

/**
 * Fills in the words that the HTML names in `data-text`, `data-label` and `data-placeholder`.
 * @param {object} t
 * @param {string} part a selector for the elements that take their words from `t`
 */
export function translate(t, part) {
  const targets = {
    text: ["textContent"],
    label: ["ariaLabel", "title"],
    placeholder: ["placeholder"],
  };
  for (const [kind, properties] of Object.entries(targets)) {
    for (const node of document.querySelectorAll(`${part}[data-${kind}]`)) {
      const words = Reflect.get(t, node.getAttribute(`data-${kind}`) ?? "");
      for (const property of properties)
        Reflect.set(node, property, node.id === "board" && property === "title" ? "" : words);
    }
  }
}
