// The input box, with the controls that move through a text too large for it.

import { lineAt } from "../state/excerpt.js";
import { describeRefusal } from "../state/notices.js";
import { element, field, fill, onSubmit } from "./dom.js";

/** @import { State } from "../state/state.js" */

/** After this long without a keystroke, the next one begins a new step of undo. */
const TYPING_PAUSE_MS = 1_500;

/** @param {State} state */
export function mountBox(state) {
  const { changes, box, input, preferences } = state;
  let timer = 0;
  field("input").oninput = () => {
    box.type(field("input").value);
    clearTimeout(timer);
    timer = setTimeout(() => input.pauseTyping(), TYPING_PAUSE_MS);
  };
  field("input").onblur = () => input.pauseTyping();
  field("input").oncut = () => {
    const { value, selectionStart, selectionEnd } = field("input");
    box.cut(value.slice(selectionStart ?? 0, selectionEnd ?? 0));
  };
  element("lines-before").onclick = () => box.showPrevious();
  element("lines-after").onclick = () => box.showNext();
  field("line").onchange = () => box.showLine(field("line").valueAsNumber || 1);
  onSubmit("lines", () => field("input").focus());
  changes.watch(
    () => [input.source, box.excerpt, preferences.t],
    () => drawBox(state),
  );
}

/** @param {State} state */
export function goToError({ changes, attention, box }) {
  const caret = box.showError();
  attention.openTab("input");
  changes.flush();
  const area = field("input");
  area.setSelectionRange(caret, caret);
  area.focus();
}

/**
 * After an undo, the caret goes to the end of what changed.
 * @param {string} value
 */
function showValue(value) {
  const area = field("input");
  const old = area.value;
  if (old === value) return;
  let kept = 0;
  while (kept < Math.min(old.length, value.length) && old.at(-1 - kept) === value.at(-1 - kept))
    kept++;
  area.value = value;
  if (document.activeElement === area)
    area.setSelectionRange(value.length - kept, value.length - kept);
}

/** @param {State} state */
function drawBox({ box, input, preferences: { t } }) {
  const { excerpt, isWhole } = box;
  showValue(box.value);
  field("input").placeholder = excerpt ? "" : t.tooLargeToShow(input.run.size);
  // One long row reads better wrapped, and a whole grid better in its columns.
  element("input").setAttribute("wrap", isWhole ? "off" : "soft");
  element("lines").hidden = isWhole;
  if (!isWhole) fill("line", excerpt ? String(lineAt(box.text, excerpt.from)) : "");
  element("input-note").textContent = excerpt && !isWhole ? t.onlyExcerpt : "";
  // On a phone the keyboard pushes the error above the board out of sight.
  element("input-error").textContent = input.error && describeRefusal(input.error).say(t);
}
