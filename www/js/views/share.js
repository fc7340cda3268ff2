// Share: copies a link at once, and offers the code that embeds it.

import { element, field, hidePanel, isEmbedded } from "./dom.js";
import { copyText } from "./handout.js";

/** @import { Links } from "../jobs/links.js" */
/** @import { Page } from "../main.js" */
/** @import { State } from "../state/state.js" */

/** @param {Page} state */
export function mountShare(state) {
  element("share").onclick = () =>
    state.attention.view === "code"
      ? state.withCode((code) => code.share())
      : state.notices.attempt(() => share(state, state.links));
  element("copy-embed").onclick = () => copyText(state, field("embed-code").value);
  const close = () => hidePanel(element("shared"), element("share"));
  element("close-shared").onclick = close;
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { capture: true });
  addEventListener(
    "pointerdown",
    ({ target }) => element("shared").contains(/** @type {Node} */ (target)) || close(),
  );
  // The code is for the grid and the step that were shared.
  state.changes.watch(() => [state.input.run, state.playback.step, state.attention.view], close);

  if (!isEmbedded) return;
  const aim = () => Object.assign(element("full-page"), { href: addressWith(null) });
  addEventListener("hashchange", aim);
  aim();
}

/** @param {string | null} embed */
function addressWith(embed) {
  const url = new URL(location.href);
  if (embed) url.searchParams.set("embed", embed);
  else url.searchParams.delete("embed");
  return url.href;
}

/** @type {(state: State, links: Links) => Promise<void>} */
async function share({ changes, notices }, links) {
  // Such an address names the sender's own folders, and opens for nobody else.
  if (location.protocol === "file:")
    return notices.report({ say: (t) => t.noLinkFromFile, remedy: "saveInput" });
  const made = links.share();
  const copied = copyWhenReady(made.then((isMade) => (isMade ? location.href : Promise.reject())));
  if (!(await made)) return;
  const isCopied = await copied;
  notices.remark((t) => (isCopied ? t.linkCopied : t.linkInAddressBar));
  changes.flush();
  const source = addressWith("1").replaceAll("&", "&amp;");
  field("embed-code").value =
    `<iframe src="${source}" width="560" height="480" style="max-width: 100%; border: 0" title="Sand Tornado"></iframe>`;
  element("shared").hidden = false;
}

/**
 * Safari lets the clipboard be written only within the click, so it is handed a promise.
 * @param {Promise<string>} text
 */
export async function copyWhenReady(text) {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  // Whoever makes the text reports why there is none.
  blob.catch(() => {});
  try {
    if (typeof ClipboardItem === "function")
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
    return true;
  } catch {
    return false;
  }
}
