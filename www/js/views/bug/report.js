// What "Find my bug" says.

import { tellingInput } from "../../../pkg/sand_tornado.js";
import { showOnBoard } from "../../jobs/diagnosis.js";
import { describeRefusal } from "../../state/notices.js";
import { make } from "../dom.js";
import { copyText } from "../handout.js";
import { place } from "../phrases.js";
import { words } from "./words.js";

/** @import { Diagnosis, WrongBoard } from "../../../pkg/sand_tornado.js" */
/** @import { Findings } from "../../state/report.js" */
/** @import { State } from "../../state/state.js" */

/** @type {(text: string, className?: string) => HTMLElement} */
const line = (text, className = "") => make("p", { className }, text);

/** @type {(state: State) => Node[]} */
export function answerReport(state) {
  const t = words(state);
  if (!state.report.onAnswer)
    return state.hunt.answerOnShow ? [line(t.notAnAnswer, "verdict bad")] : [];
  const [{ got, findings }, expected] = [state.report.onAnswer, state.input.run.answer];
  const input = tellingInput();
  const buttons = [
    make("button", { onclick: () => copyText(state, input) }, t.copyTelling),
    make("button", { onclick: () => state.input.replace({ text: input }) }, t.loadTelling),
  ];
  const offer = [line(t.tellingHint, "hint"), make("div", { className: "row" }, ...buttons)];
  const { source } = state.input;
  const next = "text" in source && source.text === input ? [] : offer;
  if (got === expected) return [line(`✓ ${t.rightAnswer}`, "verdict good"), ...next];
  return [
    line(`✗ ${t.wrongAnswer(got, expected)}`, "verdict bad"),
    ...listMistakes(state, findings, t.answerFits),
    ...next,
  ];
}

/** @type {(state: State) => Node[]} */
export function dumpReport(state) {
  const [t, { dump, dumpOnShow }, report] = [words(state), state.hunt, state.report.onDump];
  if (dump && !dumpOnShow) {
    const compare = make(
      "button",
      { onclick: () => state.hunt.giveDump(dump.text) },
      t.compareHere,
    );
    return [line(t.ofAnotherInput), compare];
  }
  if (!report) return [];
  if ("refusal" in report)
    return [line(describeRefusal(report.refusal).say(state.preferences.t), "verdict bad")];
  const { diagnosis, findings } = report;
  const jump = () => showOnBoard(state, diagnosis);
  const { verdict, board, understood } = diagnosis;
  const mark = { match: "✓", differs: "✗", incomplete: "…" }[verdict];
  const nodes = [
    line(
      `${mark} ${describe(state, diagnosis)}`,
      `verdict ${{ match: "good", differs: "bad", incomplete: "" }[verdict]}`,
    ),
  ];
  if (verdict === "differs" || (Array.isArray(findings) && findings.length))
    nodes.push(...listMistakes(state, findings, t.dumpFits));
  if (board) {
    const cells = board.cells
      .slice(0, 3)
      .map(({ at, got, expected }) => t.cellIs(place(state.preferences, at), got, expected));
    nodes.push(
      make(
        "div",
        { className: "figures" },
        changes(t.did, board.did, board),
        changes(t.should, board.should, board),
      ),
      line(
        `${t.boardDiffers(board.line, board.count, place(state.preferences, board.centre))} ${cells.join(" ")}`,
        "hint",
      ),
    );
    if (board.outOfReach) nodes.push(line(t.outOfReach(board.outOfReach)));
  }
  if (understood.leftover !== "nothing") nodes.push(line(t.uncleared));
  nodes.push(line(t.understood(understood, t.cadences[understood.cadence]), "hint"));
  if (understood.cadence.startsWith("before") && verdict === "match")
    nodes.push(line(t.endNotShown, "hint"));
  if (verdict !== "match") nodes.push(make("button", { onclick: jump }, t.goThere));
  return nodes;
}

/** @type {(state: State, diagnosis: Diagnosis) => string} */
function describe(state, { verdict, step, lastMatch, total }) {
  const t = words(state);
  if (total) return t.wrongTotal(total);
  if (step === null) return verdict === "match" ? t.match : t.incomplete(lastMatch);
  if (step === lastMatch && step > 0) return t.overrun;
  return step - lastMatch > 1 ? t.between(lastMatch, step) : t.firstWrong(step);
}

/** @type {(state: State, findings: Findings, lead: (count: number) => string) => HTMLElement[]} */
function listMistakes(state, findings, lead) {
  if (!Array.isArray(findings))
    return [make("progress", { value: findings, ariaLabel: state.preferences.t.working })];
  const items = findings.map((mistake) => {
    const entry = words(state).mistakes[mistake.id];
    const [name, fix] = Array.isArray(entry)
      ? entry
      : entry(/** @type {never} */ (mistake), state.preferences.t.headings);
    return make("li", {}, make("b", {}, name), fix);
  });
  return [line(lead(items.length)), ...(items.length ? [make("ul", {}, ...items)] : [])];
}

/** @type {(caption: string, cells: (number | null)[], board: WrongBoard) => HTMLElement} */
function changes(caption, cells, { did, should }) {
  const tiles = cells.map((change, index) => {
    if (change === null) return make("div", { className: "off" });
    const text = change
      ? `${change > 0 ? "+" : "−"}${Math.abs(Math.round(change * 100) / 100)}`
      : "";
    const isWrong = did[index] !== should[index];
    return make(
      "div",
      { className: isWrong ? "wrong" : index === 12 ? "y" : change ? "share" : "" },
      text || (isWrong ? "0" : ""),
    );
  });
  return make(
    "figure",
    {},
    make("figcaption", {}, caption),
    make("div", { className: "pattern" }, ...tiles),
  );
}
