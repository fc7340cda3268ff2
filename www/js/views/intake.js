// The ways that text arrives: a paste anywhere, the buttons, or a dropped file.

import { checkLength, decodeFile } from "../../pkg/sand_tornado.js";
import { countCases } from "../state/content.js";
import { meaningInHunt, spillsOver } from "../state/pasting.js";
import { isTrace, languageOf } from "../state/recognise.js";
import { element, field, focusBoard, hasKeys, isEmbedded } from "./dom.js";

/** @import { State } from "../state/state.js" */
/** @typedef {(state: State, text: string) => void} Taker */

/**
 * Source and traces are known by their looks, wherever they arrive.
 * @type {(state: State, text: string, otherwise: Taker) => void}
 */
function take(state, text, otherwise) {
  // A traced copy holds the words that a trace begins with, but not at the start of a line.
  if (isTrace(text)) takeTrace(state, text);
  else if (languageOf(text)) takeSource(state, text);
  else otherwise(state, text);
}

/** @type {Taker} */
function takeSource({ program }, text) {
  program.give(text);
  leaveField();
}

/** @type {Taker} */
function takeTrace({ program }, text) {
  program.giveTrace(text);
  leaveField();
}

/** On a phone, the keyboard would cover the report. */
const leaveField = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();

/** @type {Record<string, Taker>} The boxes that take one kind of text. */
const BOXES = { dump: takeDump, trace: takeTrace, "source-box": takeSourceOrGrid };

/** @type {Taker} */
function takeSourceOrGrid(state, text) {
  if (/[a-z]{3}/i.test(text) && !countCases(text)) takeSource(state, text);
  else takeAnything(state, text);
}

/** @type {Taker} */
function takeDump({ hunt }, text) {
  hunt.giveDump(text);
  // The report is what the user wants next, and on a phone the keyboard would cover it.
  focusBoard();
}

/** @type {Taker} */
function takeAnything(state, text) {
  const { attention, hunt, input } = state;
  const meaning = attention.tab === "bug" ? meaningInHunt(text, input.run.size) : "input";
  if (meaning === "dump") hunt.giveDump(text);
  else if (meaning === "answer") hunt.giveAnswer(text.trim());
  else input.replace({ text });
  focusBoard();
}

/** @type {Taker} */
export const takePasted = (state, text) =>
  state.notices.attempt(() => take(state, text, takeAnything));

/** @param {State} state */
export function mountIntake(state) {
  if (isEmbedded) return;
  const { attention, notices } = state;
  document.addEventListener("paste", (event) => notices.attempt(() => paste(state, event)));
  element("paste").onclick = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text) return takePasted(state, text);
    attention.openTab("input");
    notices.remark((t) => (hasKeys ? t.pasteByHand : t.pasteByTouch));
  };
  mountPicker(state, "open", "file", takeAnything);
  mountPicker(state, "open-dump", "dump-file", takeDump);
  mountPicker(state, "open-source", "source-file", takeSource);
  // Text can also come by dragging, or from a phone keyboard's own clipboard.
  for (const id of ["source-box", "trace"])
    field(id).oninput = () => {
      const text = field(id).value;
      if (!text.includes("\n")) return;
      field(id).value = "";
      notices.attempt(() => take(state, text, BOXES[id]));
    };
  mountDrop(state);
}

/** @type {(state: State, event: ClipboardEvent) => void} */
function paste(state, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const target = /** @type {HTMLInputElement} */ (event.target);
  const taker = BOXES[target.id] ?? takeAnything;
  if (!text) {
    const file = event.clipboardData?.files[0];
    if (file && !file.type.startsWith("image/")) readFile(state, file, taker);
    return;
  }
  if (target.matches?.("input:not([type=range])") && !spillsOver(text)) return;
  if (target.id === "source" && isEditOfSource(target, text)) return;
  if (target.id === "input" && !isTrace(text) && !languageOf(text)) {
    const selection = { from: target.selectionStart ?? 0, to: target.selectionEnd ?? 0 };
    if (!state.box.takesAsEdit(text, selection)) {
      event.preventDefault();
      state.input.replace({ text });
    }
    return;
  }
  event.preventDefault();
  take(state, text, taker);
}

/**
 * A paste into the source is an edit, unless it is a trace or most of a program.
 * @type {(editor: HTMLInputElement, text: string) => boolean}
 */
function isEditOfSource({ value, selectionStart, selectionEnd }, text) {
  const kept = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0));
  return !isTrace(text) && !(languageOf(text) && text.length > 0.7 * kept);
}

/** @param {State} state */
function mountDrop(state) {
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const isOnPanel = element("panel-bug").contains(/** @type {Node} */ (event.target));
    readFile(state, file, isOnPanel ? takeDump : takeAnything);
  });
}

/** @type {(state: State, button: string, picker: string, taker: Taker) => void} */
function mountPicker(state, button, picker, taker) {
  element(button).onclick = () => field(picker).click();
  field(picker).onchange = () => {
    const file = field(picker).files?.[0];
    if (file) readFile(state, file, taker);
    // So that choosing the same file again, after mending it, is a change.
    field(picker).value = "";
  };
}

/** @type {(state: State, file: File, taker: Taker) => void} */
function readFile(state, file, taker) {
  state.notices.attempt(async () => {
    checkLength(file.size);
    take(state, decodeFile(new Uint8Array(await file.arrayBuffer())), taker);
  });
}
