// The forms for a wrong answer and for debug output. They are folded once there is code to go by.

import { element } from "../../views/dom.js";
import { textOfOutput } from "../state/outputs.js";

/** @import { Code } from "../main.js" */

/** @param {"answer" | "output"} form */
const foldOf = (form) => /** @type {HTMLDetailsElement} */ (element(`${form}-fold`));

/** @param {Code} code */
export function mountFolds({ changes, answers, outputs, sources }) {
  /** @type {string | undefined} */
  let sourceBefore;
  changes.watch(
    () => [sources.shown.id, sources.hasCode],
    () => {
      const { hasCode, shown } = sources;
      // Coming back to a source shows all that it has.
      const isAnother = shown.id !== sourceBefore;
      foldOf("answer").open = !hasCode || (isAnother && answers.ofSource.length > 0);
      foldOf("output").open = !hasCode || (isAnother && textOfOutput(outputs.shown) !== "");
      sourceBefore = shown.id;
    },
  );
}

/** @type {(code: Code, form: "answer" | "output") => void} Opens a form, and goes to its report. */
export function unfold({ changes }, form) {
  changes.flush();
  foldOf(form).open = true;
  element(`${form}-report`).focus({ preventScroll: true });
  foldOf(form).scrollIntoView({ block: "start" });
}
