// Choosing the input: an example, an earlier grid, a random grid, the case picker, undo and redo.

import { Limits } from "../../pkg/sand_tornado.js";
import { exampleGrid, isExample } from "../state/examples.js";
import { element, field, fill, focusBoard, make, onSubmit } from "./dom.js";

/** @import { Grid } from "../state/grid.js" */
/** @import { State } from "../state/state.js" */

const NAME_LENGTH = 32;

/** @param {State} state */
export function mountInputChoices(state) {
  const { changes, input, notices, preferences } = state;
  field("random-size").max = String(Limits.size);
  onSubmit("random", () =>
    notices.attempt(() => {
      const [size, seed] = ["random-size", "random-seed"].map((id) => field(id).valueAsNumber);
      input.add({ size, seed });
      focusBoard();
    }),
  );
  mountExamples(state);
  mountCases(state);

  element("undo").onclick = () => input.undo();
  element("redo").onclick = () => input.redo();
  changes.watch(
    () => [input.trail, input.run, preferences.t],
    () => {
      const { t } = preferences;
      element("undo").ariaDisabled = String(!input.canUndo);
      element("redo").ariaDisabled = String(!input.canRedo);
      const name = input.isVisit ? t.visitedGrid : t.grid;
      element("input-name").textContent = input.error ? t.hasError : name(input.run.size);
    },
  );
}

/** @param {State} state */
function mountExamples({ changes, grids, input, preferences }) {
  const examples = field("examples");
  examples.onchange = () => {
    const id = examples.value;
    const grid = isExample(id) ? exampleGrid(id) : grids.get(id);
    if (grid) input.open(grid);
    examples.value = "";
    focusBoard();
  };
  // A closed list takes an arrow or a letter as a choice, which would replace the grid unseen.
  examples.onkeydown = (event) => {
    const chooses = /^(Arrow|Page|Home|End|\S$)/.test(event.key);
    if (!chooses || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (/^Arrow(Up|Down)/.test(event.key)) examples.showPicker?.();
  };
  changes.watch(
    () => [grids.all, preferences.t],
    () => {
      const { t } = preferences;
      const title = Object.assign(new Option(t.examples, "", true, true), { hidden: true });
      const options = Object.entries(t.exampleNames).map(([id, name]) => new Option(name, id));
      const own = grids.all.map((grid) => new Option(nameOf(grid), grid.id)).reverse();
      const group = own.length ? [make("optgroup", { label: t.myGrids }, ...own)] : [];
      examples.replaceChildren(title, ...options, ...group);
    },
  );
}

/**
 * A grid is known by how it begins, which takes no reading of it.
 * @param {Grid} grid
 */
function nameOf({ history: { present } }) {
  const { content } = present;
  if (!("text" in content)) return `${content.size}×${content.size} #${content.seed}`;
  const start = content.text
    .slice(0, 200)
    .trim()
    .replace(/\s*\n\s*/g, " / ");
  return `${start.slice(0, NAME_LENGTH)}${start.length > NAME_LENGTH ? "…" : ""}` || "…";
}

/** @param {State} state */
function mountCases({ attention, changes, input, preferences }) {
  const picker = field("cases");
  picker.onchange = () => input.chooseCase(Number(picker.value));
  const hasChoice = () => !input.error && input.shown.cases.count > 1;
  changes.watch(
    () => [hasChoice() && input.shown.cases, attention.isPredicting, preferences.t],
    () => {
      const { t } = preferences;
      const summaries = hasChoice() ? input.shown.cases.summaries() : [];
      const options = summaries.map(({ size, answer, warnings }, index) => {
        const marks = warnings.map(({ kind }) => ` ⚠ ${t.warningNames[kind]}`);
        const name = t.caseName(
          index + 1,
          summaries.length,
          size,
          attention.isPredicting ? "?" : answer,
        );
        return new Option(name + marks.join(""), String(index));
      });
      picker.replaceChildren(...options);
      picker.hidden = !hasChoice();
      element("input-name").hidden = hasChoice();
    },
  );
  changes.watch(
    () => [input.shown, input.error, attention.isPredicting, preferences.t],
    () => fill("cases", String(input.shown.index)),
  );
}
