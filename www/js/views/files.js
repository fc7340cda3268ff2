// Reading the user's files.

import { checkLength } from "../../pkg/sand_tornado.js";
import { describeFailure } from "../state/notices.js";
import { kindOf } from "../state/recognise.js";
import { element, make } from "./dom.js";
import { decodeInCode } from "./door.js";

/** @import { Wording } from "../state/notices.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{ name: string, text: string }} NamedText a paste has no name */

/**
 * Hands over the files that can be read, and then names each of the others with its cause.
 * @type {(state: State, files: File[], take: (texts: NamedText[]) => unknown) => Promise<void>}
 */
export async function readFiles({ attention, notices }, files, take) {
  /** @type {NamedText[]} */
  const texts = [];
  /** @type {Wording[]} */
  const refusals = [];
  for (const file of files) {
    const refuse = (/** @type {Wording} */ say) => refusals.push((t) => `${file.name}: ${say(t)}`);
    if (file.type.startsWith("image/")) {
      refuse((t) => t.isPicture);
      continue;
    }
    try {
      checkLength(file.size);
      const text = await readInBrowser(file);
      // A grid's digits are the same in every encoding, but the Hangul of a source may be CP949.
      const isForCode = attention.view === "code" || kindOf(text, file.name) === "source";
      texts.push({ name: file.name, text: isForCode ? await decodeInCode(file) : text });
    } catch (error) {
      refuse(describeFailure(error).say);
    }
  }
  notices.dismiss();
  if (texts.length) await notices.attempt(() => take(texts));
  notices.reportAlso(refusals);
}

/** @type {(file: File) => Promise<string>} Unlike `file.text()`, this heeds a byte order mark. */
const readInBrowser = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * Makes a button open files.
 * @param {State} state
 * @param {string} id the button's
 * @param {(texts: NamedText[]) => unknown} take
 */
export function mountPicker(state, id, take, multiple = true) {
  const picker = make("input", { type: "file", id: `${id}-file`, hidden: true, multiple });
  element(id).after(picker);
  element(id).onclick = () => picker.click();
  picker.onchange = () => {
    readFiles(state, [...(picker.files ?? [])], take);
    // So that choosing the same file again, after mending it, is a change.
    picker.value = "";
  };
}
