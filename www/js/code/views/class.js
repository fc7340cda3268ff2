// All the sources in one table, for a tutor. Those that make the same mistake stand together.

import { element, make } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { forSpreadsheet } from "../formats/spreadsheet.js";
import { runsHere } from "../jobs/checking.js";
import { nameOf, words } from "../words.js";
import { button } from "./parts.js";

/** @import { Grade } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */
/** @import { Source } from "../state/sources.js" */
/** @typedef {{ id: string, name: string, grade?: Grade, verdict: string, summary: string, time: string, group: string }} Entry */

export const classFold = () => /** @type {HTMLDetailsElement} */ (element("class"));

/** @param {Code} code */
export function mountClass(code) {
  const { changes, checking, preferences, sources } = code;
  const entries = () => sources.list.all.map((source) => entryOf(code, source));
  element("check-all").onclick = () => checking.checkAll();
  element("copy-class").onclick = () => {
    const { file, verdict, finding, time, group } = words(code).columns;
    const rows = grouped(entries())
      .flat()
      .map((it) => [it.name, it.verdict, it.summary, it.time, it.group]);
    copyText(code, forSpreadsheet([[file, verdict, finding, time, group], ...rows]));
  };
  changes.watch(
    () => [JSON.stringify(entries()), sources.shown.id, preferences.t],
    () => drawTable(code, entries()),
  );
}

/** @type {(code: Code, source: Source) => Entry} */
function entryOf(code, source) {
  const [check, t] = [code.checks.current(source), words(code)];
  const report = code.checks.reportOf(check);
  const known = { id: source.id, name: nameOf(code, source) };
  if (!report) {
    const summary = runsHere(source) ? t.phases[check?.phase ?? "stopped"] : t.needsIde;
    return { ...known, verdict: "", summary, time: "", group: t.notChecked };
  }
  const { grade, summary, mistake, time } = report;
  return {
    ...known,
    grade,
    verdict: t.grades[grade],
    summary,
    time: time ?? "",
    group: mistake || t.grades[grade],
  };
}

/**
 * The commonest mistake comes first, then the passes, and last what has no verdict.
 * @param {Entry[]} entries
 */
function grouped(entries) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) groups.set(entry.group, [...(groups.get(entry.group) ?? []), entry]);
  const rank = (/** @type {Entry[]} */ [{ grade }]) => (grade ? Number(grade === "pass") : 2);
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.length - a.length);
}

/** @type {(code: Code, entries: Entry[]) => void} */
function drawTable(code, entries) {
  const [t, table] = [words(code), element("class-table")];
  const count = (/** @type {(entry: Entry) => unknown} */ holds) => entries.filter(holds).length;
  classFold().hidden = entries.length < 2;
  element("class-title").textContent = t.classTitle(
    entries.length,
    count((it) => it.grade === "pass"),
    count((it) => !it.grade),
  );
  element("check-all").hidden = !code.sources.list.all.some(runsHere);
  const focused = table.querySelector("button:focus")?.getAttribute("value");
  const { file, verdict, finding, time } = t.columns;
  const titles = [file, verdict, finding, time].map((title) => make("th", { scope: "col" }, title));
  const bodies = grouped(entries).map((group) => {
    const heading = make(
      "th",
      { scope: "rowgroup", colSpan: titles.length },
      group[0].group,
      " ",
      make("span", { className: "count" }, String(group.length)),
    );
    return make("tbody", {}, make("tr", {}, heading), ...group.map((it) => rowOf(code, it)));
  });
  table.replaceChildren(make("thead", {}, make("tr", {}, ...titles)), ...bodies);
  [...table.querySelectorAll("button")]
    .find(({ value }) => value === focused)
    ?.focus({ preventScroll: true });
}

/** @type {(code: Code, entry: Entry) => HTMLElement} */
function rowOf({ sources }, { id, name, grade, verdict, summary, time }) {
  const open = Object.assign(
    button(name, () => sources.show(id), "quiet"),
    { value: id, title: name },
  );
  open.ariaCurrent = String(id === sources.shown.id);
  const badge = make("span", {}, verdict);
  badge.dataset.grade = grade ?? "";
  const cells = [open, badge, summary, time].map((content) => make("td", {}, content));
  return make("tr", { className: id === sources.shown.id ? "shown" : "" }, ...cells);
}
