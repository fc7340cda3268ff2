// "How it works": the rule, with the spiral and the four patterns drawn from the engine's steps.

import { around, isSame } from "../geometry.js";
import { dialog, element, make } from "./dom.js";
import { ARROWS, shareName } from "./phrases.js";
import { blankSteps } from "./step.js";

/** @import { Step } from "../../pkg/sand_tornado.js" */
/** @import { Messages } from "../../locales/en.js" */

/** @param {import("../state/state.js").State} state */
export function showHow({ preferences: { t } }) {
  const steps = blankSteps();
  const rule = make("ol", {}, ...t.rule.map((line) => make("li", {}, line)));
  const firstOfEach = steps.filter(
    (step) => step === steps.find(({ heading }) => heading === step.heading),
  );
  element("how-body").replaceChildren(
    make("div", { className: "intro" }, spiral(steps, t), rule),
    make("div", { className: "figures" }, ...firstOfEach.map((step) => pattern(step, t))),
  );
  dialog("how-dialog").showModal();
}

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: (Node | string)[]) => Element} */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(steps: Step[], t: Messages) => Element} */
function spiral(steps, t) {
  const cells = [steps[0].from, ...steps.map(({ to }) => to)];
  const path = shape("polyline", {
    points: cells.map(({ row, col }) => `${col},${row}`).join(" "),
  });
  const stops = cells.flatMap(({ row, col }, index) => [
    shape("circle", { cx: col, cy: row, r: 0.32 }),
    shape("text", { x: col, y: row }, String(index)),
  ]);
  return shape(
    "svg",
    { viewBox: "-0.5 -0.5 5 5", role: "img", "aria-label": t.spiral },
    path,
    ...stops,
  );
}

/** @type {(step: Step, t: Messages) => HTMLElement} */
function pattern(step, t) {
  const tiles = around(step.to).map((cell) => {
    const share = step.shares.find(({ to }) => isSame(to, cell));
    if (share)
      return make("div", { className: share.percent ? "share" : "share alpha" }, shareName(share));
    const name = isSame(step.to, cell) ? "y" : isSame(step.from, cell) ? "x" : "";
    return make("div", { className: name }, name);
  });
  const caption = make("figcaption", {}, `${ARROWS[step.heading]} ${t.headings[step.heading]}`);
  return make("figure", {}, caption, make("div", { className: "pattern" }, ...tiles));
}
