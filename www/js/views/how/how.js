// "How it works": the rule in four parts, each with a figure to try things on.

import { messages as en } from "../../../locales/how.en.js";
import { messages as ko } from "../../../locales/how.ko.js";
import { Limits, Simulator } from "../../../pkg/sand_tornado.js";
import { clamp } from "../../clamp.js";
import { dialog, element, make } from "../dom.js";
import { ARROWS, shareName } from "../phrases.js";
import { blankSteps } from "../step.js";
import { edgeFigure, offsetOf, patternFigure, roundingFigure, spiralFigure } from "./figures.js";
import { saveFigure } from "./svg.js";

/** @import { Step } from "../../../pkg/sand_tornado.js" */
/** @import { State } from "../../state/state.js" */
/** @typedef {{ size: number, leg: number, turns: number, entry: number, amount: number, step: number }} Choices */
/**
 * @typedef {object} Part
 * @property {"spiral" | "pattern" | "rounding" | "edge"} name
 * @property {HTMLElement[]} controls
 * @property {() => { picture: SVGElement, result: string }} draw
 */

/** @param {State} state */
export function showHow(state) {
  const lesson = new Lesson(state);
  const t = state.preferences.t.language === "ko" ? ko : en;
  const onclick = () => {
    dialog("how-dialog").close();
    state.attention.turnTo("code");
    element("to-code").focus();
  };
  const toCode = make("button", { type: "button", className: "primary", onclick }, t.toCode);
  const ending = make("footer", {}, make("p", {}, t.twin), make("p", {}, t.yourTurn), toCode);
  element("how-body").replaceChildren(...lesson.sections, ending);
  dialog("how-dialog").showModal();
}

/** @param {number} amount lifted by the first step of a 3×3 */
function stepLifting(amount) {
  const sim = new Simulator([
    [0, 0, 0],
    [amount, 0, 0],
    [0, 0, 0],
  ]);
  const step = /** @type {Step} */ (sim.step());
  sim.free();
  return step;
}

/** @param {number} size */
function legsOf(size) {
  /** @type {Step[][]} */
  const legs = [];
  for (const step of blankSteps(size)) {
    if (legs.at(-1)?.[0].heading !== step.heading) legs.push([]);
    legs.at(-1)?.push(step);
  }
  return legs;
}

class Lesson {
  /** @type {Choices} */
  #choices = { size: 5, leg: 8, turns: 0, entry: 6, amount: 199, step: 10 };
  /** @type {(() => void)[]} */
  #redraws = [];
  #state;
  #t;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    this.#t = state.preferences.t.language === "ko" ? ko : en;
    this.sections = [this.#spiral(), this.#pattern(), this.#rounding(), this.#edge()].map((part) =>
      this.#section(part),
    );
    this.#choose({});
  }

  /** @param {Partial<Choices>} choices */
  #choose(choices) {
    Object.assign(this.#choices, choices);
    for (const redraw of this.#redraws) redraw();
  }

  /** @param {Part} part */
  #section({ name, controls, draw }) {
    const [t, holder, outcome] = [
      this.#t,
      make("figure"),
      make("p", { className: "outcome", role: "status" }),
    ];
    this.#redraws.push(() => {
      const { picture, result } = draw();
      holder.replaceChildren(picture);
      outcome.textContent = result;
    });
    const onclick = () =>
      this.#state.notices.attempt(() => {
        const { picture, result } = draw();
        const title = t[name].title.replace(/^\d\. /, "");
        return saveFigure(`tornado-${name}`, picture, { title, caption: result });
      });
    const save = make("button", { type: "button", className: "quiet", onclick }, t.save);
    const words = [make("h3", {}, t[name].title), make("p", {}, t[name].text)];
    return make(
      "section",
      { id: `how-${name}` },
      make("div", {}, ...words, make("div", { className: "row" }, ...controls), outcome, save),
      holder,
    );
  }

  /** @type {(label: string, key: keyof Choices, min: number, max: () => number, options?: object) => HTMLElement} */
  #control(label, key, min, max, options = {}) {
    const input = make("input", { type: "range", min: String(min), ...options });
    input.oninput = () => {
      const value = clamp(Math.floor(input.valueAsNumber), min, max());
      if (!Number.isNaN(value))
        this.#choose({ [key]: value, ...(key === "size" && { leg: 2 * value - 2 }) });
    };
    this.#redraws.push(() => {
      input.max = String(max());
      // Half-typed digits, such as the 00 left of 100, already stand for the number.
      if (input.valueAsNumber !== this.#choices[key]) input.value = String(this.#choices[key]);
    });
    return make("label", {}, make("span", {}, label), input);
  }

  /** @returns {Part} */
  #spiral() {
    const [t, now] = [this.#t.spiral, this.#choices];
    const draw = () => {
      const legs = legsOf(now.size);
      const { length, 0: first } = legs[now.leg];
      const heading = this.#state.preferences.t.headings[first.heading];
      const result =
        t.leg(now.leg + 1, heading, length) +
        (now.leg === legs.length - 1 ? ` ${t.last(length)}` : "");
      return {
        picture: spiralFigure(legs, now.leg, t.title, (leg) => this.#choose({ leg })),
        result,
      };
    };
    const controls = [
      this.#control(t.size, "size", 3, () => 9, { step: "2" }),
      this.#control(t.chosen, "leg", 0, () => 2 * now.size - 2),
    ];
    return { name: "spiral", controls, draw };
  }

  /** @returns {Part} */
  #pattern() {
    const [t, now] = [this.#t.pattern, this.#choices];
    const firsts = legsOf(5)
      .slice(0, 4)
      .map(([first]) => first);
    const buttons = firsts.map(({ heading }, turns) => {
      const words = `${ARROWS[heading]} ${this.#state.preferences.t.headings[heading]}`;
      const button = make(
        "button",
        { type: "button", onclick: () => this.#choose({ turns }) },
        words,
      );
      this.#redraws.push(() => button.setAttribute("aria-pressed", String(turns === now.turns)));
      return button;
    });
    const draw = () => {
      const places = firsts.map(
        (step) =>
          `${ARROWS[step.heading]}\u00a0${offsetOf(step, step.shares[now.entry]).replace(" ", "\u00a0")}`,
      );
      const picture = patternFigure(firsts[now.turns], now.entry, t.title, (entry) =>
        this.#choose({ entry }),
      );
      return { picture, result: `${shareName(firsts[0].shares[now.entry])}: ${places.join(", ")}` };
    };
    return {
      name: "pattern",
      controls: [...buttons, this.#control(t.chosen, "entry", 0, () => 9)],
      draw,
    };
  }

  /** @returns {Part} */
  #rounding() {
    const [t, now] = [this.#t.rounding, this.#choices];
    const draw = () => {
      const step = stepLifting(now.amount);
      const alpha = step.shares.at(-1)?.amount ?? 0;
      return {
        picture: roundingFigure(step, t.title, t.columns(now.amount)),
        result: t.alpha(alpha, Math.floor((now.amount * 55) / 100)),
      };
    };
    return {
      name: "rounding",
      controls: [this.#control(t.amount, "amount", 0, () => Limits.amount, { type: "number" })],
      draw,
    };
  }

  /** @returns {Part} */
  #edge() {
    const [t, now, steps] = [this.#t.edge, this.#choices, blankSteps()];
    const draw = () => {
      const [step, amounts] = [
        steps[now.step - 1],
        stepLifting(now.amount).shares.map(({ amount }) => amount),
      ];
      const lost = amounts.filter((_, entry) => step.shares[entry].lost);
      const result = t.loses(
        now.amount,
        lost.reduce((sum, amount) => sum + amount, 0),
      );
      return {
        picture: edgeFigure(steps, step, amounts, t.title, (step) => this.#choose({ step })),
        result,
      };
    };
    return {
      name: "edge",
      controls: [this.#control(t.chosen, "step", 1, () => steps.length)],
      draw,
    };
  }
}
