// The program's own run beside the right one, a step at a time.

import { isSame } from "../../geometry.js";
import { element, field, make } from "../../views/dom.js";
import { words } from "../words.js";

/** @import { Scene } from "../../../pkg/hunt.js" */
/** @import { Bench } from "../main.js" */

/** Long enough to see which cells changed. */
const STEP_MS = 700;
/** As much sand as this gives a cell its deepest colour. */
const DEEP = 1500;

/** @param {Bench} state */
export function mountReplay(state) {
  const { bench, changes, preferences, program } = state;
  element("replay-back").onclick = () => bench.goTo(bench.step - 1);
  element("replay-forward").onclick = () => bench.goTo(bench.step + 1);
  element("replay-play").onclick = () => bench.toggle();
  field("replay-step").oninput = () => bench.goTo(field("replay-step").valueAsNumber);
  addEventListener("keydown", (event) => program.isOnStage && steer(state, event));
  changes.watch(
    () => [bench.report, bench.step, bench.isPlaying, preferences.t, preferences.origin],
    () => draw(state),
  );
  let timer = 0;
  changes.watch(
    () => [bench.isPlaying && program.isOnStage],
    () => {
      clearInterval(timer);
      if (bench.isPlaying && program.isOnStage) timer = setInterval(() => bench.advance(), STEP_MS);
    },
  );
}

/** @type {(state: Bench, event: KeyboardEvent) => void} */
function steer({ bench }, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("textarea, input, select, [role=tab], dialog *")) return;
  const step = { ArrowLeft: bench.step - 1, ArrowRight: bench.step + 1 }[event.code];
  if (step !== undefined) bench.goTo(step);
  else if (event.code === "Space" && !target.matches("button, summary")) bench.toggle();
  else return;
  event.preventDefault();
}

/** @param {Bench} state */
function draw(state) {
  const [{ bench, preferences }, t] = [state, words(state)];
  const { report, step, lastStep } = bench;
  element("replay").hidden = !report || report.own.length < 2;
  if (!report) return;
  Object.assign(field("replay-step"), { max: lastStep, value: step });
  const play = element("replay-play");
  play.ariaLabel = bench.isPlaying ? preferences.t.pause : preferences.t.play;
  play.classList.toggle("playing", bench.isPlaying);
  element("replay-title").textContent = t.replayTitle(step, lastStep);

  const at = (/** @type {Scene[]} */ run, back = 0) =>
    run[Math.max(0, Math.min(step - back, run.length - 1))];
  const { own, right } = report;
  const isOver = step >= own.length;
  element("replay-boards").replaceChildren(
    table(state, isOver ? t.didUntil(own.length - 1) : t.did, at(own), at(own, 1), at(right)),
    table(state, t.should, at(right), at(right, 1), at(right)),
  );
}

/** @type {(state: Bench, caption: string, scene: Scene, before: Scene, right: Scene) => HTMLElement} */
function table({ preferences: { origin } }, caption, scene, before, right) {
  const size = Math.sqrt(scene.cells.length);
  const indices = Array.from({ length: size }, (_, index) => index);
  const heading = (/** @type {number} */ index) => make("th", {}, String(index + origin));
  /** @type {(row: number, col: number) => HTMLElement} */
  const cell = (row, col) => {
    const [index, isY] = [row * size + col, isSame({ row, col }, scene.y)];
    const amount = scene.cells[index];
    const td = make("td", {}, String(Math.round(amount * 10) / 10));
    td.style.setProperty("--depth", String(Math.min(1, Math.max(0, amount / DEEP))));
    td.classList.toggle("y", isY);
    td.classList.toggle("changed", !isY && amount !== before.cells[index]);
    // What a program leaves on the cell that it lifts is no fault.
    const isBehind = right.cells[index] === 0 && (isY || amount === before.cells[index]);
    td.classList.toggle("wrong", amount !== right.cells[index] && !isBehind);
    return td;
  };
  const rows = indices.map((row) =>
    make("tr", {}, heading(row), ...indices.map((col) => cell(row, col))),
  );
  const head = make("tr", {}, make("td", { className: "corner" }), ...indices.map(heading));
  return make("table", {}, make("caption", {}, caption), make("tbody", {}, head, ...rows));
}
