// The Share button.

import { element } from "./dom.js";

/**
 * @param {import("../state/state.js").State} state
 * @param {import("../jobs/links.js").Links} links
 */
export function mountShare({ notices }, links) {
  const share = async () => {
    if (!(await links.share())) return;
    try {
      await navigator.clipboard.writeText(location.href);
      notices.remark((t) => t.linkCopied);
    } catch {
      notices.remark((t) => t.linkInAddressBar);
    }
  };
  element("share").onclick = () => notices.attempt(share);
}
