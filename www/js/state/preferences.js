// Language, theme and whether rows count from 0 or 1.

import { Owner } from "./changes.js";

/** @import { Messages } from "../../locales/en.js" */
/** @import { Changes } from "./changes.js" */
/** @typedef {"light" | "dark"} Theme */
/** @typedef {{ t: Messages, theme: Theme | null, origin: number }} Settings */
/** @typedef {{ language?: string, theme?: Theme, origin?: number }} Choice */

/** @extends {Owner<Preferences>} */
export class Preferences extends Owner {
  /** The words of the chosen language. */
  t;
  /** Null follows the system. */
  theme;
  /** The number of the first row and column. */
  origin;
  /** @type {Choice | null} The latest one. Only choices are stored; the rest follows the browser. */
  choice = null;

  /**
   * @param {Changes} changes
   * @param {Settings} settings
   */
  constructor(changes, { t, theme, origin }) {
    super(changes);
    this.t = t;
    this.theme = theme;
    this.origin = origin;
  }

  /** @param {Messages} t */
  chooseLanguage(t) {
    this.set({ t, choice: { language: t.language } });
  }

  /** @param {Theme} theme */
  chooseTheme(theme) {
    this.set({ theme, choice: { theme } });
  }

  toggleOrigin() {
    const origin = 1 - this.origin;
    this.set({ origin, choice: { origin } });
  }
}
