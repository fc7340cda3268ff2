// "Find my bug": takes the user's answer or debug output, and runs the hunt.

import { BugHunt } from "../../../pkg/sand_tornado.js";
import { MAX_SHOWN } from "../../draft.js";
import { goTo } from "../../state/playback.js";
import { state, update, view } from "../../state.js";
import { reveal } from "../board/camera.js";
import { breathe, element, make } from "../dom.js";
import { attempt, copyText, describeRefusal, isRefusal } from "../notices.js";
import { answerReport, dumpReport } from "./report.js";
import { SNIPPETS } from "./snippets.js";
import { words } from "./words.js";

/** @import { Cadence, Diagnosis, Mistake } from "../../../pkg/sand_tornado.js" */
/** @typedef {{ cadence?: Cadence, initial?: boolean, padding?: number }} Overrides */
/** @typedef {Mistake[] | number} Findings the mistakes, or the part of the search that is done */

const SLICE_MS = 30;

/** @type {Overrides} */
const overrides = {};
/** What each report shows, as a function so that it follows the language. */
const reports = {
  answer: () => /** @type {Node[]} */ ([]),
  dump: () => /** @type {Node[]} */ ([]),
};

/**
 * Shows the search's progress and then its findings, unless another report takes its place.
 * @param {keyof typeof reports} name
 * @param {BugHunt} hunt
 * @param {(findings: Findings) => Node[]} report
 */
async function pursue(name, hunt, report) {
  let part = 0;
  while (true) {
    const deadline = performance.now() + SLICE_MS;
    while (part < 1 && performance.now() < deadline) part = hunt.advance();
    const findings = part < 1 ? part : hunt.mistakes();
    const shown = show(name, () => report(findings));
    if (part < 1) await breathe();
    if (part === 1 || reports[name] !== shown) return hunt.free();
  }
}

/** @type {(name: keyof typeof reports, report: () => Node[]) => () => Node[]} */
function show(name, report) {
  reports[name] = report;
  const nodes = report();
  // A screen reader should hear the findings, not each tick of the search.
  element(`${name}-report`).ariaBusy = String(nodes.some((node) => node.nodeName === "PROGRESS"));
  element(`${name}-report`).replaceChildren(...nodes);
  return report;
}

function examineAnswer() {
  const typed = state.myAnswer.trim();
  const { cases, index, run } = state.work;
  if (!/^-?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(typed)) {
    return show("answer", () =>
      typed ? [make("p", { className: "verdict bad" }, words().notAnAnswer)] : [],
    );
  }
  const [got, expected] = [Number(typed.replaceAll(",", "")), run.answer];
  return pursue("answer", BugHunt.fromAnswer(cases, index, got), (findings) =>
    answerReport(got, expected, findings),
  );
}

/** @param {boolean} jumps whether to go to the step found */
function examineDump(jumps) {
  show("dump", () => []);
  update({ marks: null, problem: state.problem?.about === "dump" ? null : state.problem });
  if (!/\S/.test(state.dump)) return;
  try {
    const [{ cases, index }, { cadence, initial, padding }] = [state.work, overrides];
    const hunt = BugHunt.fromDump(cases, index, state.dump, cadence, initial, padding);
    const diagnosis = /** @type {Diagnosis} */ (hunt.diagnosis());
    const { board, step, lastMatch, verdict } = diagnosis;
    const jump = () => {
      goTo(step ?? lastMatch);
      if (board) reveal(board.centre, true);
    };
    update({ marks: board && { step: step ?? 0, cells: board.cells } });
    if (jumps && verdict !== "match") jump();
    const search = pursue("dump", hunt, (findings) => dumpReport(diagnosis, findings, jump));
    if (jumps) element("dump-report").scrollIntoView({ block: "nearest" });
    return search;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    update({ problem: { ...describeRefusal(error), about: "dump" } });
  }
}

function drawControls() {
  const { cadences, overrideLabels, auto, yes, no, copy, snippetHint } = words();
  /** @type {(name: keyof Overrides, choices: [unknown, string][]) => HTMLElement} */
  const picker = (name, choices) => {
    const select = make(
      "select",
      { id: `override-${name}` },
      new Option(auto),
      ...choices.map(([, text]) => new Option(text)),
    );
    select.selectedIndex = 1 + choices.findIndex(([value]) => value === overrides[name]);
    select.onchange = () => {
      Reflect.set(overrides, name, choices[select.selectedIndex - 1]?.[0]);
      attempt(() => examineDump(true));
    };
    return make("label", {}, make("span", {}, overrideLabels[name]), select);
  };
  element("overrides").replaceChildren(
    picker("cadence", Object.entries(cadences)),
    picker("initial", [
      [true, yes],
      [false, no],
    ]),
    picker(
      "padding",
      [0, 1, 2, 3, 4, 5].map((cells) => [cells, String(cells)]),
    ),
  );
  const snippets = Object.entries(SNIPPETS).flatMap(([language, code]) => [
    make(
      "div",
      { className: "row" },
      make("b", {}, language),
      make("button", { onclick: () => copyText(code) }, copy(language)),
    ),
    make("pre", {}, code),
  ]);
  element("snippets").replaceChildren(make("p", { className: "hint" }, snippetHint), ...snippets);
  show("answer", reports.answer);
  show("dump", reports.dump);
}

function drawDumpNote() {
  const clear = make("button", { onclick: () => update({ dump: "" }) }, words().clear);
  const note = [`${words().largeDump(state.dump.length)} `, clear];
  element("dump-note").replaceChildren(...(state.dump.length > MAX_SHOWN ? note : []));
}

view(
  () => [state.myAnswer, state.work],
  () => attempt(examineAnswer),
);

// A dump is compared afresh with a new grid, but only once someone looks.
let compared = state.work;
view(
  () => [state.dump, state.tab === "bug" ? state.work : compared],
  () => {
    const isSameGrid = compared === state.work;
    compared = state.work;
    attempt(() => examineDump(isSameGrid));
  },
);
view(() => [state.dump, state.t], drawDumpNote);
view(() => [state.t], drawControls);
update({});
