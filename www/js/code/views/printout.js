// What the program printed when it was run on the grid in Watch.

import { element, hidePanel, make } from "../../views/dom.js";
import { isSameCode } from "../state/checks.js";
import { words } from "../words.js";
import { takeOutput } from "./intake.js";
import { button, draw, line } from "./parts.js";
import { complaint, progressOf, unfinished } from "./verdict.js";

/** @import { Code } from "../main.js" */
/** @import { Printout } from "../state/checks.js" */
/** @import { Part } from "./parts.js" */

/** Every board of a 15×15 fits in this. */
const SHOWN_CHARACTERS = 250_000;

/** @param {Code} code */
export function mountPrintout(code) {
  const { changes, checking, checks, input, preferences, sources } = code;
  element("run-on-grid").onclick = () => {
    checking.runOnGrid();
    changes.flush();
    element("printout").scrollIntoView({ block: "nearest" });
  };
  element("close-printout").onclick = () => {
    if (checks.printout?.phase === "running") checking.stop();
    else checks.file(sources.shown.id, { printout: undefined });
  };
  const isEarlier = () => checks.printout && !isSameCode(checks.printout.of, sources.shown);
  changes.watch(
    () => [checks.printout, checks.fetching, isEarlier(), input.shown.fingerprint, preferences.t],
    () => {
      const [{ printout }, t] = [checks, words(code)];
      if (!printout) return hidePanel(element("printout"), element("run-on-grid"));
      const { size, answer, fingerprint } = printout.grid;
      element("printout").hidden = false;
      element("printout-title").textContent = t.printedFor(
        size,
        answer,
        fingerprint === input.shown.fingerprint,
      );
      const isRunning = printout.phase === "running";
      element("close-printout").textContent = isRunning ? t.stop : preferences.t.close;
      draw("printout-body", [
        isEarlier() && line(t.printedEarlier, "hint"),
        ...body(code, printout),
      ]);
    },
  );
}

/** @type {(code: Code, printout: Printout) => Part[]} */
function body(code, printout) {
  const [{ execution, grid, phase, start }, t] = [printout, words(code)];
  const report = code.checks.reportOf(printout);
  const soFar = start ? [line(t.beganWith, "hint"), make("pre", {}, start)] : [];
  if (phase === "running") return [...progressOf(code, printout), ...soFar];
  if (!execution)
    return [
      line(report?.headline ?? unfinished(code, printout), "error"),
      complaint(report),
      ...soFar,
    ];
  if (execution.ending === "timedOut")
    return [line(t.timedOut(execution.seconds ?? 0), "error"), ...soFar];
  const { head = "", tail } =
    (execution.stdout?.head?.trim() ? execution.stdout : execution.written) ?? {};
  const printed = (tail ?? head).slice(-SHOWN_CHARACTERS);
  const isCut = printed !== head;
  const hasBoards = printed.trim().split("\n").length >= grid.size;
  const canCompare = hasBoards && grid.fingerprint === code.input.shown.fingerprint;
  return [
    isCut && line(t.onlyTheEnd, "hint"),
    printed ? make("pre", {}, printed) : line(t.printedNothing, "hint"),
    report && execution.ending !== "ended" && line(report.headline, "error"),
    canCompare && button(t.compareBoards, () => takeOutput(code, printed)),
  ];
}
