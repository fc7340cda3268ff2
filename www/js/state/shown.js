// The grid on the board: one case of a content, with its run. It is derived from the input.

import { Run } from "../../pkg/sand_tornado.js";
import { isRefusal, readContent } from "./content.js";
import { DEMO } from "./examples.js";
import { Pace } from "./pace.js";

/** @import { Cases } from "../../pkg/sand_tornado.js" */
/** @import { Refusal } from "./content.js" */
/** @import { Version } from "./grid.js" */
/** @import { CaseOf, Content } from "./content.js" */
/**
 * @typedef {object} Shown
 * @property {Content} content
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
 * @param {boolean} isEdit whether the version is an edit of the previous one's text
 * @returns {{ shown: Shown, error: Refusal | null }}
 */
export function showVersion(version, previous, isEdit = false) {
  /** @type {Refusal | null} */
  let error = null;
  const demo = DEMO.history.present;
  for (const candidate of [version, version.lastRead ?? demo, demo]) {
    try {
      return { shown: show(candidate, previous, isEdit), error };
    } catch (thrown) {
      if (!isRefusal(thrown)) throw thrown;
      error ??= thrown;
    }
  }
  throw error;
}

/** @type {(of: CaseOf, previous: Shown | undefined, isEdit: boolean) => Shown} */
function show({ content, index: wanted }, previous, isEdit) {
  const cases = previous?.content === content ? previous.cases : readContent(content);
  const added = isEdit && previous ? firstAdded(previous.cases, cases) : undefined;
  const index = added ?? Math.min(wanted, cases.count - 1);
  const fingerprint = cases.fingerprint(index);
  if (previous?.cases !== cases) previous?.cases.free();
  if (previous?.fingerprint === fingerprint) return { ...previous, content, cases, index };

  previous?.run.free();
  const run = new Run(cases, index);
  return {
    content,
    cases,
    index,
    size: run.size,
    fingerprint,
    run,
    pace: new Pace(run.size),
    legEnds: run.legEnds(),
  };
}

/** @type {(before: Cases, after: Cases) => number | undefined} */
function firstAdded(before, after) {
  if (after.count <= before.count) return undefined;
  let index = 0;
  while (index < before.count && before.fingerprint(index) === after.fingerprint(index)) index++;
  return index;
}
