// Diagnoses the output and the answers on show whenever they, or the words wanted for them, change.

import { parseWhole } from "../../state/cell-edit.js";
import { gridTextOf } from "../../state/content.js";
import { textOfOutput } from "../state/outputs.js";
import { Debugger } from "./debugger.js";

/** @import { Voice } from "../../../pkg/debugger.js" */
/** @import { State } from "../../state/state.js" */
/** @import { CodeState } from "../state/state.js" */

/** @param {CodeState} state */
export function startDiagnosis(state) {
  const { changes, answers, notices, outputs, preferences, sources } = state;
  const [ofOutput, ofAnswers] = [new Debugger(), new Debugger()];
  changes.watch(
    () => [outputs.shown, preferences.t, preferences.origin],
    () => notices.attempt(() => diagnoseOutput(state, ofOutput)),
  );
  changes.watch(
    () => [answers.list.all, sources.shown.id, preferences.t],
    () => notices.attempt(() => diagnoseAnswers(state, ofAnswers)),
  );
}

/** @param {CodeState} state */
export async function loadCounterexamples({ reports }) {
  if (!reports.counterexamples.length)
    reports.fileCounterexamples(await new Debugger().call("counterexamples"));
}

/** @type {(state: State) => Voice} */
export const voiceOf = ({ preferences: { t, origin } }) => ({ language: t.language, origin });

/** @type {(state: CodeState, worker: Debugger) => Promise<void>} */
async function diagnoseOutput(state, worker) {
  const output = state.outputs.shown;
  const text = textOfOutput(output);
  // The board in Watch may still be marked with the cells of the output before.
  state.attention.markWrong(null);
  if (!output?.about.size || !text.trim()) return worker.cancel();
  const { about, overrides } = output;
  const [grid, voice] = [gridTextOf(about), voiceOf(state)];
  const result = await worker.call("diagnoseOutput", grid, text, overrides, voice);
  state.reports.fileOnOutput({ of: output, result });
  const board = "report" in result ? result.report.board : null;
  state.attention.markWrong(board && { ...board, fingerprint: about.fingerprint });
}

/** @type {(state: CodeState, worker: Debugger) => Promise<void>} */
async function diagnoseAnswers(state, worker) {
  const answers = state.answers.ofSource;
  const usable = answers.filter(({ typed, about }) => parseWhole(typed) !== null && about.size);
  if (!usable.length) return worker.cancel();
  const typed = usable.map(({ typed, about }) => ({
    input: gridTextOf(about),
    got: parseWhole(typed) ?? 0,
  }));
  const report = await worker.call("diagnoseAnswers", typed, voiceOf(state));
  state.reports.fileOnAnswers({ of: answers, usable, report });
}
