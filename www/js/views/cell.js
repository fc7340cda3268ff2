// "Cell": what the selected cell holds, the steps that change it, and its amount in the input.

import { Limits } from "../../pkg/sand_tornado.js";
import { element, field, fill, make, onSubmit } from "./dom.js";
import { describeCell, shareName } from "./phrases.js";

/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function mountCellPanel(state) {
  const { changes, attention, input, playback, preferences } = state;
  onSubmit("cell-picker", () => {
    const [row, col] = ["cell-row", "cell-col"].map(
      (id) => field(id).valueAsNumber - preferences.origin,
    );
    attention.selectAndReveal({ row, col });
  });
  mountAmount(state);

  const subject = () => [attention.selected, input.run, preferences.t, preferences.origin];
  changes.watch(subject, () => drawCell(state));
  changes.watch(
    () => [...subject(), attention.selected && playback.step],
    () => {
      element("cell-headline").textContent = attention.selected
        ? describeCell(state, attention.selected)
        : preferences.t.cellHint;
      for (const button of element("changes").querySelectorAll("button")) {
        button.ariaCurrent = String(Number(button.value) === playback.step);
        button.classList.toggle("later", Number(button.value) > playback.step);
      }
    },
  );
}

/** @param {State} state */
function mountAmount({ changes, attention, editor, input }) {
  const amount = field("cell-amount");
  amount.oninput = () => {
    if (editor.pending?.place !== "tab") editor.open(attention.selected, "tab");
    editor.type(amount.value);
  };
  amount.onblur = () => {
    if (editor.pending?.place === "tab") editor.leave();
  };
  amount.onkeydown = ({ key }) => {
    if (key === "Escape") editor.cancel();
  };
  onSubmit("cell-editor", () => editor.apply());
  changes.watch(
    () => [attention.selected, input.run, input.error, editor.pending],
    () => {
      const { selected } = attention;
      const held = selected && input.isOnGrid(selected) ? String(input.amountAt(selected)) : "";
      amount.disabled = !editor.canEdit(selected);
      fill("cell-amount", editor.pending?.typed ?? held);
    },
  );
}

/** @param {State} state */
function drawCell({ attention: { selected }, input, playback, preferences: { t, origin } }) {
  const bounds = { min: origin - Limits.gutter, max: origin + input.run.size + Limits.gutter - 1 };
  Object.assign(field("cell-row"), bounds, { value: selected ? selected.row + origin : "" });
  Object.assign(field("cell-col"), bounds, { value: selected ? selected.col + origin : "" });

  const changes = selected
    ? input.run.changes(selected.row, selected.col, input.amountAt(selected))
    : [];
  const items = changes.map((change) => {
    const { step, lifted, before, after } = change;
    const what = after < before ? t.emptied : t.received(shareName(change), lifted, after - before);
    const button = make(
      "button",
      { type: "button", value: String(step), onclick: () => playback.goTo(step) },
      make("b", {}, t.stepNumber(step)),
      make("span", {}, what),
      make("span", {}, `${before} → ${after}`),
    );
    return make("li", {}, button);
  });
  if (selected && !items.length) items.push(make("li", { className: "hint" }, t.neverChanges));
  element("changes").replaceChildren(...items);
}
