// Examines the outputs on show, in slices, and gives up on one as soon as it is replaced.

import { BugHunt } from "../../pkg/sand_tornado.js";
import { isRefusal } from "../state/source.js";
import { breathe } from "./clock.js";

/** @import { Diagnosis } from "../../pkg/sand_tornado.js" */
/** @import { Findings } from "../state/report.js" */
/** @import { State } from "../state/state.js" */

const SLICE_MS = 30;

/** @param {State} state */
export function startDiagnosis(state) {
  const { changes, hunt, notices } = state;
  changes.watch(
    () => [hunt.dumpOnShow],
    () => notices.attempt(() => examineDump(state)),
  );
  changes.watch(
    () => [hunt.answerOnShow],
    () => notices.attempt(() => examineAnswer(state)),
  );
}

/** @type {(state: State, diagnosis: Diagnosis) => void} */
export function showOnBoard({ camera, playback }, { step, lastMatch, board }) {
  playback.goTo(step ?? lastMatch);
  if (board) camera.reveal(board.centre, { readably: true });
}

/** @param {State} state */
async function examineDump(state) {
  const { hunt, input, report } = state;
  const dump = hunt.dumpOnShow;
  if (!dump || !/\S/.test(dump.text) || report.onDump) return;
  try {
    const [{ cases, index }, { cadence, initial, padding }] = [input.shown, dump.overrides];
    const search = BugHunt.fromDump(cases, index, dump.text, cadence, initial, padding);
    const diagnosis = /** @type {Diagnosis} */ (search.diagnosis());
    if (dump === hunt.given && diagnosis.verdict !== "match") showOnBoard(state, diagnosis);
    await pursue(
      search,
      () => hunt.dump === dump,
      (findings) => report.fileOnDump({ of: dump, diagnosis, findings }),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    report.fileOnDump({ of: dump, refusal: error });
  }
}

/** @param {State} state */
async function examineAnswer({ hunt, input, report }) {
  const answer = hunt.answerOnShow;
  if (!answer || !/^-?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(answer.typed)) return;
  const got = Number(answer.typed.replaceAll(",", ""));
  const search = BugHunt.fromAnswer(input.shown.cases, input.shown.index, got);
  await pursue(
    search,
    () => hunt.answerOnShow === answer,
    (findings) => report.fileOnAnswer({ of: answer, got, findings }),
  );
}

/** @type {(search: BugHunt, isWanted: () => boolean, file: (findings: Findings) => void) => Promise<void>} */
async function pursue(search, isWanted, file) {
  let part = 0;
  while (part < 1 && isWanted()) {
    const deadline = performance.now() + SLICE_MS;
    while (part < 1 && performance.now() < deadline) part = search.advance();
    file(part < 1 ? part : search.mistakes());
    await breathe();
  }
  search.free();
}
