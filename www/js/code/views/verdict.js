// What the panel says of the user's source: how to run it, the verdict, and the findings.

import { download, element, make } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { goToLine } from "../../views/program/listing.js";
import { words } from "../words.js";
import { button, findingList, inputButtons, line, progress, row, verdictLine } from "./parts.js";

/** @import { Judgement, Told } from "../../../pkg/hunt.js" */
/** @import { Bench } from "../main.js" */

const NAMES = { python: "Python", java: "Java", cpp: "C++" };
const FILES = { python: "traced.py", java: "Main.java", cpp: "traced.cpp" };

/** @param {Bench} state */
export function mountProgramReport(state) {
  const { bench, changes, preferences, program } = state;
  /** @type {(id: string, inputs: () => unknown[], nodes: (state: Bench) => Node[]) => void} */
  const show = (id, inputs, nodes) =>
    changes.watch(
      () => [program.isOnStage, preferences.t, ...inputs()],
      () => element(id).replaceChildren(...nodes(state)),
    );
  const whileOnStage = (/** @type {(state: Bench) => Node[]} */ nodes) => () =>
    program.isOnStage ? nodes(state) : [];
  const isRunning = () => ["loading", "running"].includes(bench.phase.kind);

  show("source-actions", () => [program.code?.language, program.earlier], actions);
  show("source-copy", () => [bench.copied, bench.runsHere], whileOnStage(copyGuide));
  // The button is not redrawn with the progress, or a click could fall between two of them.
  show(
    "source-stop",
    () => [isRunning()],
    whileOnStage(() => (isRunning() ? [stopButton(state)] : [])),
  );
  show(
    "source-verdict",
    () => [bench.phase, bench.results, bench.isOutdated],
    whileOnStage(verdict),
  );
  show("source-findings", () => [bench.report, bench.isOutdated], whileOnStage(findings));
  show("source-notes", () => [bench.copied], whileOnStage(notes));
  changes.watch(
    () => [bench.report, bench.chosen, bench.isOutdated, program.isOnStage, preferences.t],
    () => {
      const items = element("source-findings").querySelectorAll("#findings > li");
      for (const [index, item] of items.entries())
        item.classList.toggle("chosen", index === bench.chosen);
    },
  );
  changes.watch(
    () => [program.code, program.isOnStage, bench.runsHere, bench.copied],
    () => {
      element("source-box").hidden = program.isOnStage;
      const hasCopy = bench.copied === null || "copy" in bench.copied;
      element("trace").hidden = !program.isOnStage || bench.runsHere || !hasCopy;
    },
  );
}

/** @param {Bench} state */
const stopButton = (state) => button(words(state).stop, () => state.checking.stop());

/** @type {(state: Bench) => Node[]} */
function actions(state) {
  const [{ program }, t] = [state, words(state)];
  const { code, earlier, isOnStage } = program;
  return [
    ...(code && !isOnStage
      ? [button(t.showSource(NAMES[code.language]), () => program.show())]
      : []),
    ...(code ? [button(t.removeSource, () => program.remove())] : []),
    ...(earlier ? [button(t.restoreSource, () => program.restore())] : []),
  ];
}

/** @type {(state: Bench) => Node[]} */
function copyGuide(state) {
  const [{ bench, program }, t] = [state, words(state)];
  const { copied } = bench;
  if (bench.runsHere || !copied || !program.code) return [];
  if ("refusal" in copied) return [verdictLine("incomplete", copied.refusal)];
  const [{ text }, { language }] = [copied.copy, program.code];
  const copy = button(t.copyTraced, () => copyText(state, text));
  copy.className = "primary";
  const save = button(t.saveTraced, () => download(FILES[language], [text]));
  const steps = [[row(copy, save)], [t.runTraced[language]], [t.pasteTrace]];
  return [make("ol", { className: "steps" }, ...steps.map((step) => make("li", {}, ...step)))];
}

/** @type {(state: Bench) => Node[]} */
function verdict(state) {
  const [{ bench }, t] = [state, words(state)];
  const { phase, results, report } = bench;
  if (phase.kind === "loading" && !results?.judgement) {
    const bar = Object.assign(progress(state), { value: phase.share });
    return [line(t.loadingPython, "hint"), bar];
  }
  if (bench.isOutdated) return [line(bench.runsHere ? t.editedRun : t.editedCopy, "doubt")];
  if (!results) return bench.runsHere ? [line(t.notRunYet, "doubt")] : [];
  const { read, judgement } = results;
  const isOver = judgement?.next === null;
  // A halt in the trace adds its step to what the cases show.
  const showsTrace = report && (!isOver || report.line !== null);
  const repeatsTrace = showsTrace && judgement?.line === report.line;
  return [
    ...(showsTrace ? [verdictLine(report.verdict, report.headline)] : []),
    ...(read && "refusal" in read ? [verdictLine("incomplete", read.refusal)] : []),
    ...(judgement && isOver ? judged(state, judgement, Boolean(repeatsTrace)) : []),
    ...(phase.kind === "stopped" ? [line(t.stopped, "doubt")] : []),
    ...(phase.kind === "running" && !isOver
      ? [line(judgement?.headline ?? t.tracing, "hint"), progress(state)]
      : []),
    ...(report?.doubt ? [line(report.doubt, "doubt")] : []),
  ];
}

/** @type {(state: Bench, judgement: Judgement, isSaid: boolean) => Node[]} */
function judged(state, { verdict, headline, details, input, isSmall }, isSaid) {
  const t = words(state);
  const counterexample = (/** @type {string} */ text) =>
    make(
      "details",
      {},
      make("summary", {}, t.failingInput),
      ...(isSmall ? [make("pre", {}, text)] : []),
      row(...inputButtons(state, text)),
    );
  return [
    ...(isSaid ? [] : [verdictLine(verdict, headline)]),
    ...details.map((detail) => line(detail, "hint")),
    ...(input ? [counterexample(input)] : []),
  ];
}

/** @type {(state: Bench) => Node[]} */
function findings(state) {
  const [{ bench }, t] = [state, words(state)];
  element("source-findings").classList.toggle("earlier", bench.isOutdated);
  const gone = bench.goneFindings.map(({ what }) => make("li", {}, make("s", {}, what)));
  /** @type {(finding: Told, index: number) => Node[]} */
  const suspects = ({ trail, lines }, index) => {
    const pick = (/** @type {number} */ number) => {
      bench.choose(index);
      state.changes.flush();
      goToLine(number);
    };
    const items = lines.map(({ line: number, role, values }) =>
      make(
        "li",
        {},
        button(t.lineNumber(number), () => pick(number)),
        make("span", {}, role, ...(values.length ? [make("code", {}, values.join(", "))] : [])),
      ),
    );
    return [
      line(trail, "trail"),
      ...(items.length ? [make("ul", { className: "suspects" }, ...items)] : []),
    ];
  };
  const show = (/** @type {Told} */ _, /** @type {number} */ index) => {
    bench.choose(index);
    element("replay").scrollIntoView({ block: "nearest" });
  };
  return [
    ...(gone.length
      ? [verdictLine("match", t.gone), make("ul", { className: "gone" }, ...gone)]
      : []),
    ...(bench.findings.length ? [findingList(state, bench.findings, { show, suspects })] : []),
  ];
}

/** @type {(state: Bench) => Node[]} */
function notes(state) {
  const { copied } = state.bench;
  const all = copied && "copy" in copied ? copied.copy.notes : [];
  if (!all.length) return [];
  const items = all.map((note) => make("li", {}, note[0].toUpperCase() + note.slice(1)));
  return [
    make("h3", {}, words(state).beforeSubmitting),
    make("ul", { className: "checked" }, ...items),
  ];
}
