// Code's state, on top of Watch's. Like that, it has no DOM, so the tests play it in Node.

import { words } from "../words.js";
import { Answers } from "./answers.js";
import { Bin } from "./bin.js";
import { Checks } from "./checks.js";
import { Outputs } from "./outputs.js";
import { Replay } from "./replay.js";
import { Reports } from "./reports.js";
import { Sources } from "./sources.js";

/** @import { State } from "../../state/state.js" */
/**
 * @typedef {State & {
 *   answers: Readonly<Answers>,
 *   bin: Readonly<Bin>,
 *   checks: Readonly<Checks>,
 *   outputs: Readonly<Outputs>,
 *   replay: Readonly<Replay>,
 *   reports: Readonly<Reports>,
 *   sources: Readonly<Sources>,
 * }} CodeState
 */

/** @type {(state: State) => CodeState} */
export function createCodeState(state) {
  const { changes, input, notices } = state;
  const sources = new Sources(changes);
  const outputs = new Outputs(changes, input, sources);
  const answers = new Answers(changes, input, sources);
  /** @type {Bin} */
  const bin = new Bin(changes, { sources, outputs, answers }, () =>
    notices.remark(
      () => words(state).removedElsewhere,
      () => bin.restoreLatest(),
    ),
  );
  const checks = new Checks(changes, sources, state.preferences);
  const replay = new Replay(changes, checks);
  const reports = new Reports(changes, { outputs, answers });
  return { ...state, answers, bin, checks, outputs, replay, reports, sources };
}
