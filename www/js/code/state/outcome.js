// The one verdict of a check, which may have both a trace and a run on the cases to go by.

import { reportOf } from "./checks.js";

/** @import { Grade, Judgement, Verdict } from "../../../pkg/debugger.js" */
/** @import { Check } from "./checks.js" */
/**
 * @typedef {object} Outcome
 * @property {Grade | "incomplete"} grade
 * @property {string} headline
 * @property {string[]} details
 * @property {string | null} input the grid that the headline speaks of, if the program fails on it
 * @property {Judgement} [other] a failure on another grid
 */

/** @type {(said: { verdict: Verdict, grade: Grade }) => Outcome["grade"]} */
const gradeOf = ({ verdict, grade }) => (verdict === "incomplete" ? verdict : grade);

/** @type {(check: Check | undefined) => Outcome | undefined} */
export function outcomeOf(check) {
  const report = reportOf(check);
  const judged = check?.judgement?.next === null ? check.judgement : undefined;
  // The findings are about the traced grid, so the verdict speaks of it too whenever it can.
  if (report?.verdict === "differs" && judged?.verdict !== "match") {
    // Without a failing case, the error does not depend on the input.
    const input = judged?.verdict === "differs" && !judged.input ? null : report.input;
    const other = judged?.input && judged.input !== report.input ? judged : undefined;
    return { grade: report.grade, headline: report.headline, details: [], input, other };
  }
  if (judged) return { ...judged, grade: gradeOf(judged) };
  // One grid that is right is no pass.
  if (report) return { grade: "incomplete", headline: report.headline, details: [], input: null };
  if (check?.read && "refusal" in check.read)
    return { grade: "incomplete", headline: check.read.refusal, details: [], input: null };
  return undefined;
}
