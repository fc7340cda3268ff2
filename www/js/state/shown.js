// The grid on the board: one case of a source, with its run. It is derived from the input.

import { Run } from "../../pkg/sand_tornado.js";
import { isRefusal, readContent } from "./content.js";
import { DEMO } from "./examples.js";
import { Pace } from "./pace.js";

/** @import { Cases } from "../../pkg/sand_tornado.js" */
/** @import { Refusal } from "./content.js" */
/** @import { Version } from "./history.js" */
/** @import { CaseOf, Content } from "./content.js" */
/**
 * @typedef {object} Shown
 * @property {Content} source
 * @property {Cases} cases
 * @property {number} index
 * @property {number} size
 * @property {number} fingerprint equal for equal grids
 * @property {Run} run
 * @property {Pace} pace
 * @property {Uint32Array} legEnds the step on which each leg ends
 */

/**
 * What to show for a version: its own grid, or else the error and the last grid that was read.
 * @param {Version} version
 * @param {Shown | undefined} previous lends what is still right, and the rest of it is freed
 * @returns {{ shown: Shown, error: Refusal | null }}
 */
export function showVersion(version, previous) {
  /** @type {Refusal | null} */
  let error = null;
  for (const candidate of [version, version.lastRead ?? DEMO, DEMO]) {
    try {
      return { shown: show(candidate, previous), error };
    } catch (thrown) {
      if (!isRefusal(thrown)) throw thrown;
      error ??= thrown;
    }
  }
  throw error;
}

/** @type {(of: CaseOf, previous: Shown | undefined) => Shown} */
function show({ source, index: wanted }, previous) {
  const cases = previous?.source === source ? previous.cases : readContent(source);
  const index = Math.min(wanted, cases.count - 1);
  const fingerprint = cases.fingerprint(index);
  if (previous?.cases !== cases) previous?.cases.free();
  if (previous?.fingerprint === fingerprint) return { ...previous, source, cases, index };

  previous?.run.free();
  const run = new Run(cases, index);
  return {
    source,
    cases,
    index,
    size: run.size,
    fingerprint,
    run,
    pace: new Pace(run.size),
    legEnds: run.legEnds(),
  };
}
