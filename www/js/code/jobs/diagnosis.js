// Examines the output and the answers on show whenever they, or the words wanted for them, change.

import { parseWhole } from "../../state/cell-edit.js";
import { gridTextOf } from "../../state/content.js";
import { textOfOutput } from "../state/outputs.js";
import { Examiner } from "./examiner.js";

/** @import { Voice } from "../../../pkg/hunt.js" */
/** @import { State } from "../../state/state.js" */
/** @import { CodeState } from "../state/state.js" */

/** @param {CodeState} state */
export function startDiagnosis(state) {
  const { changes, answers, notices, outputs, preferences, sources } = state;
  const [ofOutput, ofAnswers] = [new Examiner(), new Examiner()];
  changes.watch(
    () => [outputs.shown, preferences.t, preferences.origin],
    () => notices.attempt(() => examineOutput(state, ofOutput)),
  );
  changes.watch(
    () => [answers.list.all, sources.shown.id, preferences.t],
    () => notices.attempt(() => weighAnswers(state, ofAnswers)),
  );
}

/** @param {CodeState} state */
export async function loadCounterexamples({ reports }) {
  if (!reports.counterexamples.length)
    reports.fileCounterexamples(await new Examiner().call("counterexamples"));
}

/** @type {(state: State) => Voice} */
export const voiceOf = ({ preferences: { t, origin } }) => ({ language: t.language, origin });

/** @type {(state: CodeState, examiner: Examiner) => Promise<void>} */
async function examineOutput(state, examiner) {
  const output = state.outputs.shown;
  const text = textOfOutput(output);
  // The board in Watch may still be marked with the cells of the output before.
  state.attention.markWrong(null);
  if (!output?.about.size || !text.trim()) return examiner.cancel();
  const { about, overrides } = output;
  const [grid, voice] = [gridTextOf(about), voiceOf(state)];
  const examined = await examiner.call("examineOutput", grid, text, overrides, voice);
  state.reports.fileOnOutput({ of: output, examined });
  const board = "report" in examined ? examined.report.board : null;
  state.attention.markWrong(board && { ...board, fingerprint: about.fingerprint });
}

/** @type {(state: CodeState, examiner: Examiner) => Promise<void>} */
async function weighAnswers(state, examiner) {
  const answers = state.answers.ofSource;
  const usable = answers.filter(({ typed, about }) => parseWhole(typed) !== null && about.size);
  if (!usable.length) return examiner.cancel();
  const typed = usable.map(({ typed, about }) => ({
    input: gridTextOf(about),
    got: parseWhole(typed) ?? 0,
  }));
  const weighed = await examiner.call("weighAnswers", typed, voiceOf(state));
  state.reports.fileOnAnswers({ of: answers, usable, weighed });
}
