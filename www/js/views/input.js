// Choosing the input: the examples, the random grid, the case picker, undo and redo.

import { Limits } from "../../pkg/sand_tornado.js";
import { EXAMPLES } from "../state/examples.js";
import { element, field, fill, focusBoard, onSubmit } from "./dom.js";

/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function mountInputChoices(state) {
  const { changes, input, notices, preferences } = state;
  field("random-size").max = String(Limits.size);
  onSubmit("random", () =>
    notices.attempt(() => {
      const [size, seed] = ["random-size", "random-seed"].map((id) => field(id).valueAsNumber);
      input.replace({ size, seed });
      focusBoard();
    }),
  );
  mountExamples(state);
  mountCases(state);

  for (const [button, tab, box] of [
    ["run-input", "input", "input"],
    ["find-bug", "bug", "source-box"],
  ])
    element(button).onclick = () => {
      state.attention.openTab(tab);
      changes.flush();
      element(box).focus({ preventScroll: true });
      element("tabs").scrollIntoView({ block: "start" });
    };
  element("undo").onclick = () => input.undo();
  element("redo").onclick = () => input.redo();
  changes.watch(
    () => [input.history, input.run, preferences.t],
    () => {
      const { t } = preferences;
      element("undo").ariaDisabled = String(input.history.past.length === 0);
      element("redo").ariaDisabled = String(input.history.future.length === 0);
      const name = input.isVisit ? t.visitedGrid : t.grid;
      element("input-name").textContent = input.error ? t.hasError : name(input.run.size);
    },
  );
}

/** @param {State} state */
function mountExamples({ changes, input, preferences }) {
  const examples = field("examples");
  examples.onchange = () => {
    input.replace(EXAMPLES[/** @type {keyof typeof EXAMPLES} */ (examples.value)]());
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
    () => [preferences.t],
    () => {
      const { t } = preferences;
      const title = Object.assign(new Option(t.examples, "", true, true), { hidden: true });
      const options = Object.entries(t.exampleNames).map(([id, name]) => new Option(name, id));
      examples.replaceChildren(title, ...options);
    },
  );
}

/** @param {State} state */
function mountCases({ changes, input, preferences }) {
  const picker = field("cases");
  picker.onchange = () => input.chooseCase(Number(picker.value));
  const hasChoice = () => !input.error && input.shown.cases.count > 1;
  changes.watch(
    () => [hasChoice() && input.shown.cases, preferences.t],
    () => {
      const { t } = preferences;
      const summaries = hasChoice() ? input.shown.cases.summaries() : [];
      const options = summaries.map(({ size, answer, warnings }, index) => {
        const marks = warnings.map(({ kind }) => ` ⚠ ${t.warningNames[kind]}`);
        const name = t.caseName(index + 1, summaries.length, size, answer);
        return new Option(name + marks.join(""), String(index));
      });
      picker.replaceChildren(...options);
      picker.hidden = !hasChoice();
      element("input-name").hidden = hasChoice();
    },
  );
  changes.watch(
    () => [input.shown, input.error, preferences.t],
    () => fill("cases", String(input.shown.index)),
  );
}
