// Share, in Code. A link never holds code, so the user chooses which grid it should hold.

import { encodeLink } from "../../formats/link.js";
import { isPlainRecipe } from "../../state/content.js";
import { dialog, element } from "../../views/dom.js";
import { copyWhenReady } from "../../views/share.js";
import { words } from "../words.js";
import { button, present } from "./parts.js";

/** @import { Content } from "../../state/content.js" */
/** @import { Code } from "../main.js" */

/** @param {Code} code */
export function share(code) {
  const [{ checks, input, notices, playback, replay }, t] = [code, words(code)];
  if (location.protocol === "file:") return notices.report({ say: (t) => t.noLinkFromFile });
  /** @type {(label: string, content: Content, step: number) => HTMLElement} */
  const choice = (label, content, step) =>
    button(label, () => {
      dialog("share-dialog").close();
      notices.attempt(() => copyLink(code, content, step));
    });
  const failing = checks.isOutdated ? null : checks.report?.failingInputs[0]?.input;
  const size = Number.parseInt(failing ?? "", 10);
  const step = failing === checks.trace?.input ? Math.min(replay.step, size * size - 1) : 0;
  const own = isPlainRecipe(input.content) ? input.content : { text: input.gridText() };
  element("share-choices").replaceChildren(
    ...present([
      failing && choice(t.shareFailing(size), { text: failing }, step),
      !input.error && choice(t.shareWatched(input.run.size), own, playback.step),
    ]),
  );
  dialog("share-dialog").showModal();
}

/** @type {(code: Code, content: Content, step: number) => Promise<void>} */
async function copyLink({ notices }, content, step) {
  const fragment = encodeLink(content, step);
  const page = location.href.split("#")[0];
  const copied = copyWhenReady(fragment.then((it) => (it ? `${page}#${it}` : Promise.reject())));
  if (!(await fragment)) notices.report({ say: (t) => t.linkTooLong });
  else if (await copied) notices.remark((t) => t.linkCopied);
  else notices.report({ say: (t) => t.cannotCopy });
}
