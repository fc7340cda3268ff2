// The ways that text arrives: a paste anywhere, the buttons, or a dropped file.

import { Cases, checkLength, decodeFile, Run } from "../../pkg/sand_tornado.js";
import { MAX_SHOWN, offer } from "../draft.js";
import { isEmbedded, state, update } from "../state.js";
import { element, field } from "./dom.js";
import { attempt } from "./notices.js";

/** @param {string} dump */
const offerDump = (dump) => update({ dump });

export function mountIntake() {
  if (isEmbedded) return;
  document.addEventListener("paste", paste);
  window.requestIdleCallback?.(warmUp);
  element("paste").onclick = async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text) attempt(() => offer(text));
    else update({ tab: "input", toast: (t) => t.pasteByHand });
  };
  mountPicker("open", "file", offer);
  mountPicker("open-dump", "dump-file", offerDump);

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
    readFile(
      file,
      element("panel-bug").contains(/** @type {Node} */ (event.target)) ? offerDump : offer,
    );
  });
}

/** A browser optimises wasm only once it has run, which would slow the first large paste. */
function warmUp() {
  const cases = Cases.read(`499\n${`${"500 ".repeat(499)}\n`.repeat(499)}`);
  new Run(cases, 0).free();
  cases.free();
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const target = /** @type {HTMLInputElement} */ (event.target);
  const take = target.id === "dump" || isDump(text) ? offerDump : offer;
  const file = event.clipboardData?.files[0];
  if (!text && file && !file.type.startsWith("image/")) return readFile(file, take);
  if (!text || (text.length <= MAX_SHOWN && belongsInField(text, target))) return;
  event.preventDefault();
  attempt(() => take(text));
}

/**
 * A paste into a field is an edit, unless it is plainly a new grid.
 * @param {string} text
 * @param {HTMLInputElement} target
 */
function belongsInField(text, target) {
  if (target.id === "dump") return true;
  if (target.id !== "input")
    return target.matches?.("input:not([type=range])") && !countCases(text) && !/\n./.test(text);
  const replacesAll = target.selectionStart === 0 && target.selectionEnd === target.value.length;
  const isAppending = state.draft && !state.problem && !replacesAll;
  return isAppending || !countCases(text);
}

/** @param {string} text */
function countCases(text) {
  try {
    const cases = Cases.read(text);
    const count = cases.sizes().length;
    cases.free();
    return count;
  } catch {
    return 0;
  }
}

/**
 * Debug output pasted beside its box would otherwise replace the input that it is about.
 * @param {string} text
 */
function isDump(text) {
  if (state.tab !== "bug" || text.length < 4 * state.work.run.size ** 2) return false;
  const count = countCases(text);
  return count === 0 || (count > 1 && !/^\s*\d+ *[\r\n]/.test(text));
}

/**
 * @param {string} button
 * @param {string} picker
 * @param {(text: string) => void} take
 */
function mountPicker(button, picker, take) {
  element(button).onclick = () => field(picker).click();
  field(picker).onchange = () => {
    const file = field(picker).files?.[0];
    if (file) readFile(file, take);
    // So that choosing the same file again, after mending it, is a change.
    field(picker).value = "";
  };
}

/**
 * @param {File} file
 * @param {(text: string) => void} take
 */
function readFile(file, take) {
  attempt(async () => {
    checkLength(file.size);
    take(decodeFile(new Uint8Array(await file.arrayBuffer())));
  });
}
