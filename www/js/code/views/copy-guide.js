// The steps for a source that cannot run in the page: copy, run in the IDE, and paste the trace.

import { download, element, field, fill, hidePanel } from "../../views/dom.js";
import { copyText } from "../../views/handout.js";
import { words } from "../words.js";
import { showVerdict } from "./intake.js";

/** @import { Code } from "../main.js" */

/** @param {Code} code */
export function mountCopyGuide(code) {
  const { changes, checking, checks, preferences, sources } = code;
  const guide = /** @type {HTMLDetailsElement} */ (element("copy-guide"));
  const copy = () => (checks.copied && "copy" in checks.copied ? checks.copied.copy : undefined);
  element("copy-traced").onclick = () => copyText(code, copy()?.text ?? "");
  element("save-traced").onclick = () => download(copy()?.fileName ?? "", [copy()?.text ?? ""]);
  field("trace").oninput = () => sources.giveTrace(field("trace").value);
  // The next trace is meant to take the place of the last.
  field("trace").onfocus = () => field("trace").select();

  const isNeeded = () =>
    sources.hasCode &&
    (!checking.runsHere || checks.shown?.phase === "failed" || checks.report?.needsIde === true);
  changes.watch(
    () => [isNeeded(), sources.shown.language, checks.copied, preferences.t],
    () => {
      const { copied } = checks;
      if (isNeeded()) guide.hidden = false;
      else hidePanel(guide, element("verdict"));
      element("run-traced").textContent = words(code).runTraced[sources.shown.language];
      element("untraceable").textContent = copied && "refusal" in copied ? copied.refusal : "";
      field("copy-traced").disabled = field("save-traced").disabled = !copy();
    },
  );
  changes.watch(
    () => [sources.shown.trace],
    () => fill("trace", sources.shown.trace),
  );
  // Steps that have been followed are folded away.
  const isFollowed = () => checks.report?.needsIde === false && !checks.isOutdated;
  changes.watch(
    () => [sources.shown.id, isFollowed()],
    () => {
      const wasInUse = guide.contains(document.activeElement);
      guide.open = !isFollowed();
      if (wasInUse && isFollowed()) queueMicrotask(() => showVerdict(code));
    },
  );
}
