// The box for debug output, with the controls for which grid it is about and how it is read.

import { MAX_SHOWN } from "../../state/excerpt.js";
import { element, field, fill, make, TYPING_PAUSE_MS } from "../../views/dom.js";
import { mountPicker } from "../../views/files.js";
import { textOfOutput } from "../state/outputs.js";
import { words } from "../words.js";

/** @import { Overrides } from "../../../pkg/debugger.js" */
/** @import { Code } from "../main.js" */

const PADDINGS = [0, 1, 2, 3, 4, 5];

/** @param {Code} code */
export function mountOutput(code) {
  const { changes, notices, outputs, preferences } = code;
  const box = field("output");
  let timer = 0;
  box.oninput = () => {
    outputs.type(box.value);
    clearTimeout(timer);
    timer = setTimeout(() => outputs.pauseTyping(), TYPING_PAUSE_MS);
  };
  box.onpaste = (event) => notices.attempt(() => paste(code, event));
  box.onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault();
    if (event.code === "KeyY" || event.shiftKey) outputs.redo();
    else outputs.undo();
  };
  mountPicker(code, "open-output", ([{ text }]) => outputs.give(text), false);
  element("clear-output").onclick = () => outputs.shown && outputs.replace("");
  element("undo-output").onclick = () => outputs.undo();
  changes.watch(
    () => [outputs.shown, preferences.t],
    () => {
      const text = textOfOutput(outputs.shown);
      const isLarge = text.length > MAX_SHOWN;
      fill("output", isLarge ? "" : text);
      element("output-note").textContent = isLarge ? words(code).largeOutput(text.length) : "";
      element("clear-output").ariaDisabled = String(!text);
      element("undo-output").ariaDisabled = String(!outputs.shown?.history.past.length);
    },
  );
  mountGridChoice(code);
  mountOverrides(code);
}

/**
 * The page makes the edit itself, because a megabyte would freeze the textarea.
 * @type {(code: Code, event: ClipboardEvent) => void}
 */
function paste({ changes, outputs }, event) {
  const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
  if (!pasted) return;
  event.preventDefault();
  const box = field("output");
  const before = box.value.slice(0, box.selectionStart ?? 0);
  const after = box.value.slice(box.selectionEnd ?? 0);
  if (before || after) outputs.edit(before + pasted + after);
  else outputs.replace(pasted);
  changes.flush();
  box.setSelectionRange(before.length + pasted.length, before.length + pasted.length);
}

/** @param {Code} code */
function mountGridChoice(code) {
  const { changes, input, outputs, preferences, sources } = code;
  const choice = field("output-grid");
  choice.onchange = () => outputs.pick(choice.value || undefined);
  changes.watch(
    () => [outputs.list.all, outputs.shown, sources.shown.id, input.shown, preferences.t],
    () => {
      const [{ forWatch, shown }, t] = [outputs, words(code)];
      const others = outputs.ofSource
        .filter((output) => output !== forWatch && (output === shown || textOfOutput(output)))
        .map(({ id, about }, index) => new Option(t.forEarlierGrid(about.size, index + 1), id));
      const inWatch = t.forGridInWatch(input.run.size);
      choice.replaceChildren(new Option(inWatch, ""), ...others);
      choice.value = shown && shown !== forWatch ? shown.id : "";
      choice.hidden = others.length === 0;
      element("output-about").textContent = others.length ? "" : inWatch;
    },
  );
}

/** @param {Code} code */
function mountOverrides(code) {
  const { changes, outputs, preferences } = code;
  /** @type {(name: keyof Overrides) => [unknown, string][]} */
  const choices = (name) => {
    const t = words(code);
    /** @type {Record<keyof Overrides, [unknown, string][]>} */
    const all = {
      cadence: Object.entries(t.cadences),
      initial: [
        [true, t.yes],
        [false, t.no],
      ],
      padding: PADDINGS.map((cells) => [cells, String(cells)]),
    };
    return [[undefined, t.auto], ...all[name]];
  };
  for (const name of /** @type {const} */ (["cadence", "initial", "padding"])) {
    const [select, label] = [make("select", { id: `override-${name}` }), make("span")];
    select.onchange = () => outputs.override({ [name]: choices(name)[select.selectedIndex][0] });
    element("overrides").append(make("label", {}, label, select));
    changes.watch(
      () => [outputs.shown, preferences.t],
      () => {
        label.textContent = words(code).overrideLabels[name];
        select.replaceChildren(...choices(name).map(([, text]) => new Option(text)));
        select.selectedIndex = choices(name).findIndex(
          ([value]) => value === outputs.shown?.overrides[name],
        );
        select.disabled = !outputs.shown;
      },
    );
  }
}
