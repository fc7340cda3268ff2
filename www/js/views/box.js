// The input box, with the controls that move through a text too large for it.

import { lineAt } from "../state/excerpt.js";
import { describeRefusal } from "../state/notices.js";
import { element, field, fill, onSubmit, TYPING_PAUSE_MS } from "./dom.js";

/** @import { State } from "../state/state.js" */

/** @param {State} state */
export function mountBox(state) {
  const { changes, box, input, notices, preferences } = state;
  let timer = 0;
  field("input").oninput = () => {
    box.type(field("input").value);
    clearTimeout(timer);
    timer = setTimeout(() => input.pauseTyping(), TYPING_PAUSE_MS);
  };
  field("input").onblur = () => input.pauseTyping();
  field("input").onpaste = (event) => notices.attempt(() => paste(state, event));
  element("show-text").onclick = () => {
    box.reveal();
    field("input").focus();
  };
  element("lines-before").onclick = () => box.showPrevious();
  element("lines-after").onclick = () => box.showNext();
  field("line").onchange = () => box.showLine(field("line").valueAsNumber || 1);
  onSubmit("lines", () => field("input").focus());
  changes.watch(
    () => [input.content, box.excerpt, preferences.t],
    () => drawBox(state),
  );
}

/** @param {State} state */
export function goToError({ changes, attention, box }) {
  const caret = box.showError();
  attention.openTab("input");
  changes.flush();
  const area = field("input");
  area.setSelectionRange(caret, caret + firstWord(area.value.slice(caret)).length);
  area.focus();
}

/** @param {string} text from the place of an error on */
export const firstWord = (text) => text.match(/^[^\s,;[\]{}()|]+|^./u)?.[0] ?? "";

/**
 * The page makes the edit itself, because a megabyte would freeze the textarea.
 * @type {(state: State, event: ClipboardEvent) => void}
 */
function paste({ changes, box }, event) {
  const pasted = event.clipboardData?.getData("text/plain");
  if (!pasted) return;
  event.preventDefault();
  const area = field("input");
  const [from, to] = [area.selectionStart ?? 0, area.selectionEnd ?? 0];
  const afterCaret = area.value.length - to;
  box.paste(pasted, { from, to });
  changes.flush();
  const caret = box.isWhole ? area.value.length - afterCaret : 0;
  area.setSelectionRange(caret, caret);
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
  const isExample = !excerpt && input.grid.lender === "example";
  const whyEmpty = isExample ? t.exampleOnShow : t.tooLargeToShow(input.run.size);
  field("input").placeholder = excerpt ? "" : whyEmpty;
  element("show-text").hidden = !isExample;
  // One long row reads better wrapped, and a whole grid better in its columns.
  element("input").setAttribute("wrap", isWhole ? "off" : "soft");
  element("lines").hidden = isWhole || isExample;
  if (!isWhole) fill("line", excerpt ? String(lineAt(box.text, excerpt.from)) : "");
  element("input-note").textContent = excerpt && !isWhole ? t.onlyExcerpt : "";
  // On a phone the keyboard pushes the error above the board out of sight.
  element("input-error").textContent = input.error && describeRefusal(input.error).say(t);
}
