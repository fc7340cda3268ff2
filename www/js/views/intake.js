// Text that arrives outside any text field: by a paste, the Paste button or a file. A paste into a
// field is an edit of that field, and never comes here.

import { kindOf, linkIn } from "../state/recognise.js";
import { element, focusBoard, hasKeys, isEmbedded, isTextField, openDialog } from "./dom.js";
import { mountPicker, readFiles } from "./files.js";

/** @import { Page } from "../main.js" */
/** @import { NamedText } from "./files.js" */

/** @type {(page: Page, text: string, name?: string) => Promise<void>} */
export async function takeText(page, text, name = "") {
  const { attention, links, withCode } = page;
  // Whatever the text becomes must be seen.
  openDialog()?.close();
  const kind = kindOf(text, name);
  if (kind === "source") await withCode((code) => code.takeSources([{ name, text }]));
  else if (kind === "trace") await withCode((code) => code.takeTrace(text));
  else if (kind === "link") await links.open(linkIn(text) ?? "");
  else if (attention.view === "code") await withCode((code) => code.ask(text));
  else takeGrids(page, [{ name, text }]);
}

/** @type {(state: import("../state/state.js").State, texts: NamedText[]) => void} */
export function takeGrids({ changes, attention, input, notices }, texts) {
  for (const { text } of texts) input.add({ text });
  const wasInCode = attention.view === "code";
  attention.turnTo("watch");
  notices.remark(
    (t) => t.newGrids(texts.length),
    () => {
      for (const _ of texts) input.undo();
    },
  );
  // The board takes no focus while it is hidden.
  if (wasInCode) changes.flush();
  focusBoard();
}

/** @type {(page: Page, texts: NamedText[]) => Promise<void>} */
async function takeFiles(page, texts) {
  if (texts.length === 1) return takeText(page, texts[0].text, texts[0].name);
  openDialog()?.close();
  const sources = texts.filter(({ name, text }) => kindOf(text, name) === "source");
  if (!sources.length && page.attention.view === "watch") return takeGrids(page, texts);
  // Beside sources, another file may be an input, an output or neither.
  const others = texts.filter((text) => !sources.includes(text));
  if (sources.length) await page.withCode((code) => code.takeSources(sources));
  page.notices.reportAlso(
    others.map(
      ({ name }) =>
        (t) =>
          `${name}: ${t.notOpened}`,
    ),
  );
}

/** @param {Page} page */
export function mountIntake(page) {
  if (isEmbedded) return;
  const { attention, notices } = page;
  const take = (/** @type {NamedText[]} */ texts) => takeFiles(page, texts);
  // In the capture phase, the editor has not yet replaced the element that the paste lands on.
  addEventListener(
    "paste",
    (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (text && isTextField(event.target)) return;
      event.preventDefault();
      event.stopPropagation();
      if (text) notices.attempt(() => takeText(page, text));
      else readFiles(page, [...(event.clipboardData?.files ?? [])], take);
    },
    { capture: true },
  );
  element("paste").onclick = async () => {
    // Firefox before 125 has a clipboard that cannot be read.
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (text) return notices.attempt(() => takeText(page, text));
    attention.openTab("input");
    notices.remark((t) => (hasKeys ? t.pasteByHand : t.pasteByTouch));
  };
  for (const button of ["open", "open-source"]) mountPicker(page, button, take);
  mountDrop(page, take);
}

/** @type {(page: Page, take: (texts: NamedText[]) => unknown) => void} */
function mountDrop(page, take) {
  const showDropping = (/** @type {boolean} */ isOn) =>
    document.body.classList.toggle("dropping", isOn);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showDropping(true);
  });
  addEventListener("dragleave", () => showDropping(false));
  // The editor would otherwise insert the file into the source on show.
  addEventListener(
    "drop",
    (event) => {
      showDropping(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      event.stopPropagation();
      const isOutput = event.target === element("output") && files.length === 1;
      const takeOutput = (/** @type {NamedText[]} */ [{ text }]) =>
        page.withCode((code) => code.takeOutput(text));
      readFiles(page, files, isOutput ? takeOutput : take);
    },
    { capture: true },
  );
}
