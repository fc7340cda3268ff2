// The Share button, and the address bar.

import { decodeLink, encodeLink, LinkError } from "../formats/link.js";
import { inputText, load } from "../state/input.js";
import { goTo } from "../state/playback.js";
import { state, update, view } from "../state.js";
import { download, element } from "../views/dom.js";
import { attempt } from "../views/notices.js";

/** @type {import("../state/input.js").Work | undefined} The work that the address stands for. */
let linked;

export const isLinked = () => linked === state.work;

export function markLinked() {
  linked = state.work;
}

export const saveInput = () => download(`tornado-${state.work.run.size}.txt`, [inputText()]);

/** Opens the link in the address bar, or says why not and leaves the work as it is. */
export async function openLink() {
  const { hash } = location;
  try {
    const { source, step } = await decodeLink(hash.slice(1));
    if (hash !== location.hash && state.work) return;

    load(source, { step });
    markLinked();
  } catch (error) {
    const kind = error instanceof LinkError ? error.kind : "damaged";
    update({ problem: { say: (t) => t.linkErrors[kind] } });
  }
}

export function mountSharing() {
  element("share").onclick = () => attempt(share);
  addEventListener("hashchange", () => location.hash && openLink());
  // An address that no longer stands for the input would bring the old one back on reload.
  view(
    () => [state.work],
    () =>
      location.hash && !isLinked() && history.replaceState(null, "", location.href.split("#")[0]),
  );
}

async function share() {
  goTo(state.step);
  const { work, step } = state;
  const isGenerated = !("text" in work.source) && !work.edits.length;
  const fragment = await encodeLink(isGenerated ? work.source : { text: inputText() }, step);
  if (work !== state.work) return;
  if (!fragment) {
    return update({
      problem: { say: (t) => t.linkTooLong, action: { say: (t) => t.saveInput, run: saveInput } },
    });
  }
  history.replaceState(null, "", `#${fragment}`);
  markLinked();
  try {
    await navigator.clipboard.writeText(location.href);
    update({ toast: (t) => t.linkCopied });
  } catch {
    update({ toast: (t) => t.linkInAddressBar });
  }
}
