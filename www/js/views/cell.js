// "Cell": what the selected cell holds, the steps that change it, and its amount in the input.

import { Limits } from "../../pkg/sand_tornado.js";
import { isSame } from "../geometry.js";
import { element, field, fill, make, onSubmit } from "./dom.js";
import { describeCell, shareName } from "./phrases.js";

/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function mountCellPanel(state) {
  const { changes, attention, input, playback, preferences } = state;
  mountFields(state);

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

/**
 * The cell that the row and column fields name, if there is one.
 * @param {State} state
 */
function typedCell({ preferences }) {
  const places = [field("cell-row"), field("cell-col")];
  if (!places.every((place) => place.validity.valid)) return null;
  const [row, col] = places.map((place) => place.valueAsNumber - preferences.origin);
  return { row, col };
}

/** @param {State} state */
function mountFields(state) {
  const { changes, attention, cellEdit, input, preferences } = state;
  const [form, amount] = [element("cell-form"), field("cell-amount")];
  const pending = () => (cellEdit.pending?.place === "tab" ? cellEdit.pending : null);
  const fillIn = () => cellEdit.fillInTab(typedCell(state), amount.value);
  amount.oninput = fillIn;
  field("cell-row").oninput = field("cell-col").oninput = () => {
    if (pending()) fillIn();
    const cell = typedCell(state);
    if (cell) attention.selectAndReveal(cell);
  };
  onSubmit("cell-form", () => {
    // Enter in the row or the column only selects, and a cell off the grid has no amount.
    if (amount.value || !typedCell(state)) fillIn();
    cellEdit.apply();
  });
  form.onkeydown = ({ key }) => {
    if (key === "Escape") cellEdit.cancel();
  };
  form.addEventListener("focusout", ({ relatedTarget }) => {
    const staysInForm = form.contains(/** @type {Node | null} */ (relatedTarget));
    if (pending()?.cell && !staysInForm) cellEdit.leave();
  });

  changes.watch(
    () => [attention.selected, input.run.size, preferences.origin],
    () => {
      const [{ selected }, { origin }] = [attention, preferences];
      const [min, max] = [origin - Limits.gutter, origin + input.run.size + Limits.gutter - 1];
      for (const id of ["cell-row", "cell-col"]) Object.assign(field(id), { min, max });
      if (selected && isSame(selected, typedCell(state))) return;
      fill("cell-row", selected ? String(selected.row + origin) : "");
      fill("cell-col", selected ? String(selected.col + origin) : "");
    },
  );
  changes.watch(
    () => [attention.selected, input.run, input.error, cellEdit.pending],
    () => {
      const { selected } = attention;
      const held = selected && input.isOnGrid(selected) ? String(input.amountAt(selected)) : "";
      amount.disabled = Boolean(input.error);
      fill("cell-amount", cellEdit.pending?.typed ?? held);
    },
  );
}

/** @param {State} state */
function drawCell({ attention: { selected }, input, playback, preferences: { t } }) {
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
