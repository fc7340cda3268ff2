// What "Find my bug" says.

import { tellingInput } from "../../../pkg/sand_tornado.js";
import { load } from "../../state/input.js";
import { state } from "../../state.js";
import { make } from "../dom.js";
import { copyText } from "../notices.js";
import { place } from "../phrases.js";
import { words } from "./words.js";

/** @import { Diagnosis, WrongBoard } from "../../../pkg/sand_tornado.js" */
/** @import { Findings } from "./panel.js" */

/** @type {(text: string, className?: string) => HTMLElement} */
const line = (text, className = "") => make("p", { className }, text);

/** @type {(got: number, expected: number, findings: Findings) => Node[]} */
export function answerReport(got, expected, findings) {
  const t = words();
  const input = tellingInput();
  const buttons = [
    make("button", { onclick: () => copyText(input) }, t.copyTelling),
    make("button", { onclick: () => load({ text: input }) }, t.loadTelling),
  ];
  const offer = [line(t.tellingHint, "hint"), make("div", { className: "row" }, ...buttons)];
  const { source, edits } = state.work;
  const next = "text" in source && source.text === input && !edits.length ? [] : offer;
  if (got === expected) return [line(`✓ ${t.rightAnswer}`, "verdict good"), ...next];
  return [
    line(`✗ ${t.wrongAnswer(got, expected)}`, "verdict bad"),
    ...listMistakes(findings, t.answerFits),
    ...next,
  ];
}

/** @type {(diagnosis: Diagnosis, findings: Findings, jump: () => void) => Node[]} */
export function dumpReport(diagnosis, findings, jump) {
  const t = words();
  const { verdict, board, understood } = diagnosis;
  const mark = { match: "✓", differs: "✗", incomplete: "…" }[verdict];
  const nodes = [
    line(
      `${mark} ${describe(diagnosis)}`,
      `verdict ${{ match: "good", differs: "bad", incomplete: "" }[verdict]}`,
    ),
  ];
  if (verdict === "differs" || (Array.isArray(findings) && findings.length))
    nodes.push(...listMistakes(findings, t.dumpFits));
  if (board) {
    const cells = board.cells
      .slice(0, 3)
      .map(({ at, got, expected }) => t.cellIs(place(at), got, expected));
    nodes.push(
      make(
        "div",
        { className: "figures" },
        changes(t.did, board.did, board),
        changes(t.should, board.should, board),
      ),
      line(
        `${t.boardDiffers(board.line, board.count, place(board.centre))} ${cells.join(" ")}`,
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

/** @param {Diagnosis} diagnosis */
function describe({ verdict, step, lastMatch, total }) {
  const t = words();
  if (total) return t.wrongTotal(total);
  if (step === null) return verdict === "match" ? t.match : t.incomplete(lastMatch);
  if (step === lastMatch && step > 0) return t.overrun;
  return step - lastMatch > 1 ? t.between(lastMatch, step) : t.firstWrong(step);
}

/** @type {(findings: Findings, lead: (count: number) => string) => HTMLElement[]} */
function listMistakes(findings, lead) {
  if (!Array.isArray(findings))
    return [make("progress", { value: findings, ariaLabel: state.t.working })];
  const items = findings.map((mistake) => {
    const entry = words().mistakes[mistake.id];
    const [name, fix] = Array.isArray(entry)
      ? entry
      : entry(/** @type {never} */ (mistake), state.t.headings);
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
