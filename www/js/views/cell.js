// "Cell": what the selected cell holds, the steps that change it, and its amount in the input.

import { isOnGrid, undoEdit } from "../state/input.js";
import { goTo } from "../state/playback.js";
import { state, view } from "../state.js";
import { reveal, select } from "./board/camera.js";
import { applyEdit } from "./board/editor.js";
import { GUTTER } from "./board/geometry.js";
import { describeCell } from "./counters.js";
import { element, field, make, onSubmit } from "./dom.js";
import { shareName } from "./phrases.js";

export function mountCellPanel() {
  onSubmit("cell-picker", () => {
    const [row, col] = ["cell-row", "cell-col"].map((id) => field(id).valueAsNumber - state.origin);
    select({ row, col });
    reveal({ row, col });
  });
  onSubmit(
    "cell-editor",
    () => state.selected && applyEdit(state.selected, field("cell-amount").value),
  );
  element("undo").onclick = undoEdit;

  view(() => [state.selected, state.work, state.t, state.origin], drawCell);
  view(
    () => [state.selected, state.work, state.t, state.origin, state.selected && state.step],
    () => {
      element("cell-headline").textContent = state.selected
        ? describeCell(state.selected)
        : state.t.cellHint;
      for (const button of element("changes").querySelectorAll("button")) {
        button.ariaCurrent = String(Number(button.value) === state.step);
        button.classList.toggle("later", Number(button.value) > state.step);
      }
    },
  );
}

function drawCell() {
  const { selected, work, origin, t } = state;
  const bounds = { min: origin - GUTTER, max: origin + work.run.size + GUTTER - 1 };
  Object.assign(field("cell-row"), bounds, { value: selected ? selected.row + origin : "" });
  Object.assign(field("cell-col"), bounds, { value: selected ? selected.col + origin : "" });
  const isEditable = selected !== null && isOnGrid(selected);
  const initial = selected ? work.cases.get(work.index, selected.row, selected.col) : 0;
  Object.assign(field("cell-amount"), { disabled: !isEditable, value: isEditable ? initial : "" });
  element("undo").ariaDisabled = String(work.edits.length === 0);

  const changes = selected ? work.run.changes(selected.row, selected.col, initial) : [];
  const items = changes.map((change) => {
    const { step, lifted, before, after } = change;
    const parts = [
      make("b", {}, t.stepNumber(step)),
      make(
        "span",
        {},
        after < before ? t.emptied : t.received(shareName(change), lifted, after - before),
      ),
      make("span", {}, `${before} → ${after}`),
    ];
    return make(
      "li",
      {},
      make("button", { type: "button", value: String(step), onclick: () => goTo(step) }, ...parts),
    );
  });
  if (selected && !items.length) items.push(make("li", { className: "hint" }, t.neverChanges));
  element("changes").replaceChildren(...items);
}
