// The switch between Watch and Code. Watch knows Code only through this door, and Code is fetched
// when it is first opened.

import { loadCodeStyles } from "../jobs/assets.js";
import { element } from "./dom.js";

/** @import { CodeActions } from "../code/main.js" */
/** @import { Saving } from "../jobs/saving.js" */
/** @import { Page } from "../main.js" */
/** @import { State } from "../state/state.js" */

/**
 * @param {State} state
 * @param {Saving | undefined} saving
 * @returns {(use: (code: CodeActions) => unknown) => Promise<void>} turns to Code, and uses it
 */
export function doorToCode(state, saving) {
  /** @type {Promise<CodeActions> | undefined} */
  let opened;
  const open = async () => {
    const [{ mountCode }] = await Promise.all([import("../code/main.js"), loadCodeStyles()]);
    return mountCode(state, saving);
  };
  return async (use) => {
    const { attention, notices } = state;
    attention.turnTo("code");
    opened ??= open();
    const code = await opened.catch(() => undefined);
    if (code) return notices.attempt(() => use(code));
    opened = undefined;
    attention.turnTo("watch");
    notices.report({ say: (t) => t.codeMissing });
  };
}

/** @param {File} file */
export const decodeInCode = async (file) => (await import("../code/main.js")).decodeFile(file);

/** @param {Page} page */
export function mountViewSwitch({ changes, attention, notices, withCode }) {
  for (const view of /** @type {const} */ (["watch", "code"])) {
    element(`to-${view}`).onclick = () => {
      notices.dismiss();
      attention.turnTo(view);
    };
  }
  changes.watch(
    () => [attention.view],
    () => {
      for (const view of ["watch", "code"]) {
        element(view).hidden = view !== attention.view;
        element(`to-${view}`).ariaPressed = String(view === attention.view);
      }
      element("export").hidden = attention.view === "code";
      if (attention.view === "code") withCode(() => {});
    },
  );
}
