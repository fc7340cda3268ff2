// The program's own run beside the right one, a step at a time.

import { isSame } from "../../geometry.js";
import { element, field, isTextField, make, openDialog } from "../../views/dom.js";
import { words } from "../words.js";

/** @import { Snapshot } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */

/** A step stays this long, which is enough to see which cells changed. */
const STEP_MS = 700;
/** As much sand as this gives a cell its deepest colour. */
const DEEP = 1500;

/** @param {Code} code */
export function mountReplay(code) {
  const { changes, attention, checks, preferences, replay } = code;
  const isInView = () => attention.view === "code" && !element("replay").hidden;
  element("replay-back").onclick = () => replay.goTo(replay.step - 1);
  element("replay-forward").onclick = () => replay.goTo(replay.step + 1);
  element("replay-play").onclick = () => replay.toggle();
  field("replay-step").oninput = () => replay.goTo(field("replay-step").valueAsNumber);
  addEventListener("keydown", (event) => isInView() && steer(code, event));
  changes.watch(
    () => [checks.trace, replay.step, replay.isPlaying, preferences.t],
    () => draw(code),
  );
  let timer = 0;
  changes.watch(
    () => [replay.isPlaying && isInView()],
    () => {
      clearInterval(timer);
      if (replay.isPlaying && isInView()) timer = setInterval(() => replay.advance(), STEP_MS);
    },
  );
}

/** @type {(code: Code, event: KeyboardEvent) => void} */
function steer({ replay }, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const hasOwnKeys = isTextField(target) || target.matches("input, select, #printout *");
  if (hasOwnKeys || openDialog() || event.altKey) return;
  const step = { ArrowLeft: replay.step - 1, ArrowRight: replay.step + 1 }[event.code];
  if (step !== undefined) replay.goTo(step);
  else if (event.code === "Space" && !target.matches("button, summary")) replay.toggle();
  else return;
  event.preventDefault();
}

/** @param {Code} code */
function draw(code) {
  const [{ checks, preferences, replay }, t] = [code, words(code)];
  const [{ trace }, { step, lastStep }] = [checks, replay];
  element("replay").hidden = !trace || trace.own.length < 2;
  if (!trace) return;
  Object.assign(field("replay-step"), { max: lastStep, value: step });
  const play = element("replay-play");
  play.ariaLabel = replay.isPlaying ? preferences.t.pause : preferences.t.play;
  play.classList.toggle("playing", replay.isPlaying);
  element("replay-title").textContent = t.replayTitle(
    step,
    lastStep,
    Number.parseInt(trace.input, 10),
  );

  const at = (/** @type {Snapshot[]} */ run, back = 0) =>
    run[Math.max(0, Math.min(step - back, run.length - 1))];
  const { own, right } = trace;
  const isOver = step >= own.length;
  element("replay-boards").replaceChildren(
    table(code, isOver ? t.didUntil(own.length - 1) : t.did, at(own), at(own, 1), at(right)),
    table(code, t.should, at(right), at(right, 1), at(right)),
  );
}

/** @type {(code: Code, caption: string, snapshot: Snapshot, before: Snapshot, right: Snapshot) => HTMLElement} */
function table({ checks }, caption, snapshot, before, right) {
  const first = checks.trace?.indexing?.first ?? 0;
  const size = Math.sqrt(snapshot.cells.length);
  const indices = Array.from({ length: size }, (_, index) => index);
  const heading = (/** @type {number} */ index) => make("th", {}, String(index + first));
  /** @type {(row: number, col: number) => HTMLElement} */
  const cell = (row, col) => {
    const [index, isY] = [row * size + col, isSame({ row, col }, snapshot.y)];
    const amount = snapshot.cells[index];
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
