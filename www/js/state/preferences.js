// Language, theme, the board's view and whether rows count from 0 or 1.

import { Owner } from "./changes.js";

/** @import { Messages } from "../../locales/en.js" */
/** @import { Changes } from "./changes.js" */
/** @typedef {"light" | "dark"} Theme */
/** @typedef {{ t: Messages, theme: Theme | null, origin: number, isTable?: boolean }} Settings */
/** @typedef {{ language?: string, theme?: Theme, origin?: number, isTable?: boolean }} Choice */

/** @extends {Owner<Preferences>} */
export class Preferences extends Owner {
  /** The words of the chosen language. */
  t;
  /** The chosen theme, or null to follow the system's. */
  theme;
  /** The number of the first row and column. */
  origin;
  /** Whether the board is a plain table. */
  isTable;
  isSystemDark = false;
  /** @type {Choice | null} The latest one. Only choices are stored; the rest follows the browser. */
  choice = null;

  /**
   * @param {Changes} changes
   * @param {Settings} settings
   */
  constructor(changes, { t, theme, origin, isTable = false }) {
    super(changes);
    this.t = t;
    this.theme = theme;
    this.origin = origin;
    this.isTable = isTable;
  }

  get isDark() {
    return this.theme ? this.theme === "dark" : this.isSystemDark;
  }

  /** @param {boolean} isSystemDark */
  followSystem(isSystemDark) {
    this.set({ isSystemDark });
  }

  toggleTable() {
    const isTable = !this.isTable;
    this.set({ isTable, choice: { isTable } });
  }

  /** @param {boolean} isTable as a link asks, which is not the user's choice and is not stored */
  showTable(isTable) {
    this.set({ isTable });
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
