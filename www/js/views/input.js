// Choosing the input: the box, the examples, the random grid and the case picker.

import { MAX_SHOWN, offer } from "../draft.js";
import { EXAMPLES } from "../state/examples.js";
import { chooseCase, inputText, load } from "../state/input.js";
import { state, update, view } from "../state.js";
import { element, field, onSubmit } from "./dom.js";
import { attempt } from "./notices.js";

const TYPING_PAUSE_MS = 250;
/** The largest size whose text surely fits the box. */
const MAX_SHOWN_SIZE = 61;

export function mountInputPanel() {
  const box = field("input");
  let timer = 0;
  box.oninput = () => {
    const { head = "", tail = "" } = state.draft ?? {};
    const draft = { head, shown: box.value, tail };
    update({ draft });
    clearTimeout(timer);
    const apply = () => state.draft === draft && offer(head + draft.shown + tail, draft);
    timer = setTimeout(() => attempt(apply), TYPING_PAUSE_MS);
  };
  view(() => [state.draft, state.work, state.t], drawBox);

  onSubmit("random", () =>
    attempt(() =>
      load({ size: field("random-size").valueAsNumber, seed: field("random-seed").valueAsNumber }),
    ),
  );

  const examples = field("examples");
  examples.onchange = () => {
    load(EXAMPLES[/** @type {keyof typeof EXAMPLES} */ (examples.value)]());
    if (wasClicked) {
      examples.value = "";
      element("board").focus({ preventScroll: true });
    }
  };
  // Arrow keys change a closed list at once, so for them it keeps its place until it is left.
  let wasClicked = true;
  examples.onkeydown = () => {
    wasClicked = false;
  };
  examples.onblur = () => {
    [wasClicked, examples.value] = [true, ""];
  };
  view(
    () => [state.t],
    () => {
      const options = Object.entries(state.t.exampleNames).map(
        ([id, name]) => new Option(name, id),
      );
      examples.replaceChildren(
        Object.assign(new Option(state.t.examples, "", true, true), { hidden: true }),
        ...options,
      );
    },
  );

  field("cases").onchange = () => chooseCase(Number(field("cases").value));
  view(
    () => [state.work.cases, state.work.index, state.t],
    () => {
      const sizes = [...state.work.cases.sizes()];
      const options = sizes.map(
        (size, index) => new Option(state.t.caseName(index + 1, sizes.length, size), String(index)),
      );
      field("cases").replaceChildren(...options);
      Object.assign(field("cases"), { hidden: sizes.length < 2, value: state.work.index });
    },
  );
}

function drawBox() {
  const { draft, work, t } = state;
  const { source, edits, run } = work;
  const original =
    "text" in source && !edits.length && source.text.length <= MAX_SHOWN ? source.text : undefined;
  const text = draft?.shown ?? original ?? (run.size <= MAX_SHOWN_SIZE ? inputText() : undefined);
  if (field("input").value !== (text ?? "")) field("input").value = text ?? "";
  field("input").placeholder = text === undefined ? t.tooLargeToShow(run.size) : "";
  element("input-note").textContent = draft?.head || draft?.tail ? t.onlyExcerpt : "";
}
