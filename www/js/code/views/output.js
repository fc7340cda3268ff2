// The report on debug output, and the controls for how it is read.

import { countCases } from "../../state/content.js";
import { MAX_SHOWN } from "../../state/excerpt.js";
import { element, make } from "../../views/dom.js";
import { words } from "../words.js";
import {
  button,
  findingList,
  line,
  mistakeList,
  progress,
  row,
  showOnBoard,
  verdictLine,
} from "./parts.js";

/** @import { Overrides, Report, Told } from "../../../pkg/hunt.js" */
/** @import { Dump } from "../state/outputs.js" */
/** @import { State } from "../../state/state.js" */

const PADDINGS = [0, 1, 2, 3, 4, 5];

/** @param {State} state */
export function mountDump(state) {
  const { changes, hunt, preferences, report } = state;
  changes.watch(
    () => [hunt.dump, hunt.dumpOnShow, hunt.latest, report.onDump, preferences.t],
    () => element("dump-report").replaceChildren(...dumpReport(state)),
  );
  changes.watch(
    () => [report.onDump],
    () => {
      // Whoever is typing in the box keeps their place.
      if (report.onDump?.isNews && document.activeElement?.id !== "dump")
        element("dump-report").firstElementChild?.scrollIntoView({ block: "center" });
    },
  );
  changes.watch(
    () => [hunt.dump, preferences.t],
    () => {
      const [length, t] = [hunt.dump?.text.length ?? 0, words(state)];
      element("dump-note").textContent = length > MAX_SHOWN ? t.largeDump(length) : "";
      Object.assign(element("clear-dump"), { hidden: !hunt.dump, textContent: t.clear });
    },
  );
  element("clear-dump").onclick = () => hunt.giveDump("");
  mountOverrides(state);
}

/** @type {(state: State) => Node[]} */
function dumpReport(state) {
  const [{ hunt, input, report }, t] = [state, words(state)];
  const { dump } = hunt;
  if (!dump) return [];
  if (!hunt.dumpOnShow) {
    const back = button(t.backToItsInput, () => input.replace(dump.about.source, dump.about.index));
    return [
      line(t.ofAnotherInput),
      row(
        button(t.compareHere, () => hunt.giveDump(dump.text)),
        back,
      ),
    ];
  }
  if (hunt.latest !== "dump") return [button(t.showReport, () => hunt.turnTo("dump"))];
  if (!report.onDump) return [progress(state)];
  const { examined } = report.onDump;
  const nodes =
    "refusal" in examined
      ? [verdictLine("incomplete", examined.refusal)]
      : layOut(state, examined.report);
  return [...nodes, ...offerAsInput(state, dump)];
}

/** @type {(state: State, report: Report) => Node[]} */
function layOut(
  state,
  { verdict, headline, details, findings, lead, mistakes, doubts, checked, step, board },
) {
  const t = words(state);
  const jump = button(t.goThere, () => showOnBoard(state, step, board?.centre ?? null));
  const show = (/** @type {Told} */ { step, cell }) => showOnBoard(state, step ?? 0, cell);
  return [
    verdictLine(verdict, headline),
    ...details.map((detail) => line(detail, "hint")),
    ...doubts.map((doubt) => line(doubt, "doubt")),
    findings.length ? findingList(state, findings, { show }) : verdict === "match" ? "" : jump,
    ...(lead ? [line(lead), ...mistakeList(mistakes, "named")] : []),
    make("h3", {}, t.checked),
    make("ul", { className: "checked" }, ...checked.map((sentence) => make("li", {}, sentence))),
  ].filter((node) => typeof node !== "string");
}

/**
 * One board without its size may as well be a new input.
 * @type {(state: State, dump: Dump) => Node[]}
 */
function offerAsInput(state, { text }) {
  if (text.length > MAX_SHOWN || countCases(text) !== 1) return [];
  const take = () => {
    state.hunt.giveDump("");
    state.input.replace({ text });
  };
  return [button(words(state).takeAsInput, take)];
}

/** @param {State} state */
function mountOverrides(state) {
  const { changes, hunt, preferences } = state;
  /** @type {(name: keyof Overrides) => [unknown, string][]} */
  const choices = (name) => {
    const t = words(state);
    /** @type {Record<keyof Overrides, [unknown, string][]>} */
    const all = {
      cadence: Object.entries(t.cadences),
      initial: [
        [true, t.yes],
        [false, t.no],
      ],
      padding: PADDINGS.map((cells) => [cells, String(cells)]),
    };
    return [[undefined, t.auto], ...all[name]];
  };
  for (const name of /** @type {const} */ (["cadence", "initial", "padding"])) {
    const [select, label] = [make("select", { id: `override-${name}` }), make("span")];
    select.onchange = () => hunt.override({ [name]: choices(name)[select.selectedIndex][0] });
    element("overrides").append(make("label", {}, label, select));
    changes.watch(
      () => [hunt.dumpOnShow, preferences.t],
      () => {
        label.textContent = words(state).overrideLabels[name];
        select.replaceChildren(...choices(name).map(([, text]) => new Option(text)));
        select.selectedIndex = choices(name).findIndex(
          ([value]) => value === hunt.dumpOnShow?.overrides[name],
        );
        select.disabled = !hunt.dumpOnShow;
      },
    );
  }
}
