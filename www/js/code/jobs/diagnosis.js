// Examines the program's outputs whenever they, or the words wanted for them, change.

import { gridTextOf } from "../../state/content.js";
import { parseAnswer } from "../state/outputs.js";
import { Examiner } from "./examiner.js";

/** @import { Language, Voice } from "../../../pkg/hunt.js" */
/** @import { State } from "../../state/state.js" */

/** @param {State} state */
export function startDiagnosis(state) {
  const { changes, hunt, notices, preferences } = state;
  const [ofDump, ofAnswers] = [new Examiner(), new Examiner()];
  changes.watch(
    () => [hunt.dumpOnShow, preferences.t, preferences.origin],
    () => notices.attempt(() => examineDump(state, ofDump)),
  );
  changes.watch(
    () => [hunt.answers, preferences.t],
    () => notices.attempt(() => weighAnswers(state, ofAnswers)),
  );
}

/** @param {State} state */
export async function loadCounterexamples({ report }) {
  if (!report.counterexamples.length)
    report.fileCounterexamples(await new Examiner().call("counterexamples"));
}

/** @type {(state: State) => Voice} */
export const voiceOf = ({ preferences: { t, origin } }) => ({
  language: /** @type {Language} */ (t.language),
  origin,
});

/** @type {(state: State, examiner: Examiner) => Promise<void>} */
async function examineDump(state, examiner) {
  const { camera, hunt, input, playback, report } = state;
  const dump = hunt.dumpOnShow;
  if (!dump) return examiner.cancel();
  const examined = await examiner.call(
    "examineOutput",
    input.gridText(),
    dump.text,
    dump.overrides,
    voiceOf(state),
  );
  // Only an output that was just given moves the board: a reload or a new language does not.
  const isNews = dump === hunt.given && report.latestOnDump?.of !== dump;
  report.fileOnDump({ of: dump, examined, isNews });
  if (!isNews || !("report" in examined) || examined.report.verdict === "match") return;
  playback.goTo(examined.report.step);
  if (examined.report.board) camera.reveal(examined.report.board.centre, { readably: true });
}

/** @type {(state: State, examiner: Examiner) => Promise<void>} */
async function weighAnswers(state, examiner) {
  const { answers } = state.hunt;
  const usable = answers.filter(
    ({ typed, about }) => parseAnswer(typed) !== null && !Number.isNaN(about.fingerprint),
  );
  if (!usable.length) return examiner.cancel();
  const typed = usable.map(({ typed, about }) => ({
    input: gridTextOf(about),
    got: parseAnswer(typed) ?? 0,
  }));
  const weighed = await examiner.call("weighAnswers", typed, voiceOf(state));
  state.report.fileOnAnswers({ of: answers, usable, weighed });
}
