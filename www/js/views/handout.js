// Giving text to the user: on the clipboard, or as a file.

import { download } from "./dom.js";

/** @import { State } from "../state/state.js" */

/** @type {(state: State, text: string) => Promise<void>} */
export async function copyText({ notices }, text) {
  try {
    await navigator.clipboard.writeText(text);
    notices.remark((t) => t.copied);
  } catch {
    notices.report({ say: (t) => t.cannotCopy });
  }
}

/** @param {State} state */
export const saveInput = ({ input }) =>
  download(`tornado-${input.run.size}.txt`, [input.gridText()]);
