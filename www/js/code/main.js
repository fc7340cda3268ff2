// Starts Code: the editor, the verdict and the findings. Watch fetches it when it is first opened.

import { translate } from "../views/preferences.js";
import { Editor } from "./editor/editor.js";
import { Checking } from "./jobs/checking.js";
import { startDiagnosis } from "./jobs/diagnosis.js";
import { restoreCode } from "./jobs/saving.js";
import { startTracing } from "./jobs/tracing.js";
import { createCodeState } from "./state/state.js";
import { mountAids } from "./views/aids.js";
import { mountAnswers } from "./views/answers.js";
import { mountClass } from "./views/class.js";
import { mountCopyGuide } from "./views/copy-guide.js";
import { mountFindings } from "./views/findings.js";
import { mountFix } from "./views/fix.js";
import { mountFolds } from "./views/folds.js";
import { ask, takeOutput, takeSources, takeTrace } from "./views/intake.js";
import { mountOutput } from "./views/output.js";
import { mountOutputReport } from "./views/output-report.js";
import { mountPrintout } from "./views/printout.js";
import { mountReplay } from "./views/replay.js";
import { share } from "./views/share.js";
import { mountSources } from "./views/sources.js";
import { mountStages } from "./views/stages.js";
import { mountVerdict } from "./views/verdict.js";
import { words } from "./words.js";

export { decodeFile } from "./jobs/debugger.js";

/** @import { Saving } from "../jobs/saving.js" */
/** @import { State } from "../state/state.js" */
/** @import { NamedText } from "../views/files.js" */
/** @import { CodeState } from "./state/state.js" */
/** @typedef {CodeState & { checking: Checking, editor: Editor }} Code what each of its views gets */
/** @typedef {ReturnType<typeof mountCode>} CodeActions all that Watch can ask of Code */

const VIEWS = [
  mountSources,
  mountClass,
  mountVerdict,
  mountCopyGuide,
  mountStages,
  mountFindings,
  mountFix,
  mountReplay,
  mountPrintout,
  mountFolds,
  mountAnswers,
  mountOutput,
  mountOutputReport,
  mountAids,
];

/**
 * @param {State} watch
 * @param {Saving | undefined} saving
 */
export function mountCode(watch, saving) {
  const state = createCodeState(watch);
  const { changes, notices, preferences } = state;
  if (saving) restoreCode(state, saving);
  startTracing(state);
  startDiagnosis(state);
  const checking = new Checking(state);
  const code = { ...state, checking, editor: new Editor(state, checking) };
  changes.watch(
    () => [preferences.t],
    () => translate(words(state), "#code *"),
  );
  for (const mount of VIEWS) mount(code);
  document.body.classList.add("has-code");
  changes.flush();

  return {
    takeSources: (/** @type {NamedText[]} */ texts) => takeSources(code, texts),
    takeTrace: (/** @type {string} */ text) => takeTrace(code, text),
    takeOutput: (/** @type {string} */ text) => takeOutput(code, text),
    ask: (/** @type {string} */ text) => ask(code, text),
    share: () => share(code),
    // While a remark offers Undo, the keys do the same.
    undo: () => (notices.toast?.undo ? notices.acceptUndo() : code.editor.undo()),
    redo: () => code.editor.redo(),
  };
}
