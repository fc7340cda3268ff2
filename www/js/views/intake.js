// The ways that text arrives: a paste anywhere, the buttons, or a dropped file.

import { checkLength, decodeFile } from "../../pkg/sand_tornado.js";
import { meaningInHunt, spillsOver } from "../state/pasting.js";
import { element, field, focusBoard, isEmbedded } from "./dom.js";

/** @import { State } from "../state/state.js" */
/** @typedef {(state: State, text: string) => void} Taker */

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

/** @param {State} state */
export function mountIntake(state) {
  if (isEmbedded) return;
  const { attention, notices } = state;
  document.addEventListener("paste", (event) => notices.attempt(() => paste(state, event)));
  element("paste").onclick = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text) return notices.attempt(() => takeAnything(state, text));
    attention.openTab("input");
    notices.remark((t) => t.pasteByHand);
  };
  mountPicker(state, "open", "file", takeAnything);
  mountPicker(state, "open-dump", "dump-file", takeDump);
  mountDrop(state);
}

/** @type {(state: State, event: ClipboardEvent) => void} */
function paste(state, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = event.clipboardData?.files[0];
  const target = /** @type {HTMLInputElement} */ (event.target);
  const take = target.id === "dump" ? takeDump : takeAnything;
  if (!text) {
    if (file && !file.type.startsWith("image/")) readFile(state, file, take);
    return;
  }
  if (target.matches?.("input:not([type=range])") && !spillsOver(text)) return;
  if (target.id === "input") {
    const selection = { from: target.selectionStart ?? 0, to: target.selectionEnd ?? 0 };
    if (!state.box.takesAsEdit(text, selection)) {
      event.preventDefault();
      state.input.replace({ text });
    }
    return;
  }
  event.preventDefault();
  take(state, text);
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

/** @type {(state: State, button: string, picker: string, take: Taker) => void} */
function mountPicker(state, button, picker, take) {
  element(button).onclick = () => field(picker).click();
  field(picker).onchange = () => {
    const file = field(picker).files?.[0];
    if (file) readFile(state, file, take);
    // So that choosing the same file again, after mending it, is a change.
    field(picker).value = "";
  };
}

/** @type {(state: State, file: File, take: Taker) => void} */
function readFile(state, file, take) {
  state.notices.attempt(async () => {
    checkLength(file.size);
    take(state, decodeFile(new Uint8Array(await file.arrayBuffer())));
  });
}
