// Which parts of the solution on show are already right, and what to write next.

import { element, make } from "../../views/dom.js";
import { words } from "../words.js";
import { draw } from "./parts.js";

/** @import { WordedStage } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */
/** @import { Part } from "./parts.js" */

const MARKS = { right: "✓", wrong: "✗", unseen: "" };

/** @param {Code} code */
export function mountStages(code) {
  const { changes, checks, preferences } = code;
  changes.watch(
    () => [checks.report, preferences.t],
    () => draw("stages", stages(code, checks.report?.stages ?? [])),
  );
  changes.watch(
    () => [checks.isOutdated],
    () => element("stages").classList.toggle("earlier", checks.isOutdated),
  );
}

/** @type {(code: Code, all: WordedStage[]) => Part[]} */
function stages(code, all) {
  const t = words(code);
  const next = all.find((stage) => stage.isNext);
  return [
    all.length > 0 && make("ol", { ariaLabel: t.stages }, ...all.map(item)),
    next && make("p", { className: "next" }, make("b", {}, t.nextStage(next.name)), " ", next.task),
  ];
}

/** @param {WordedStage} stage */
function item({ stage, standing, name, said }) {
  const mark = make("span", { className: "mark", role: "img", ariaLabel: said }, MARKS[standing]);
  const made = make("li", { title: `${name}: ${said}` }, mark, make("span", {}, name));
  Object.assign(made.dataset, { stage, standing });
  return made;
}
