// Opens Code's saved documents, and has them saved from now on.

import { ANSWER_FORMAT, OUTPUT_FORMAT, REMOVED_FORMAT, SOURCE_FORMAT } from "../formats/records.js";
import { blankSource } from "../state/sources.js";

/** @import { Saving } from "../../jobs/saving.js" */
/** @import { CodeState } from "../state/state.js" */

/** @type {(state: CodeState, saving: Saving) => void} */
export function restoreCode({ changes, answers, bin, outputs, sources }, saving) {
  saving.keep(sources.list, SOURCE_FORMAT);
  saving.keep(outputs.list, OUTPUT_FORMAT);
  saving.keep(answers.list, ANSWER_FORMAT);
  saving.keepInTab(bin.list, REMOVED_FORMAT);
  // One tab may have removed a source while another gave it an output, which must stay in reach.
  for (const { source } of [...outputs.list.all, ...answers.list.all])
    if (!sources.list.get(source)) sources.list.put(blankSource(source));
  sources.show((sources.list.get(saving.place.source) ?? sources.list.all.at(-1))?.id);
  changes.watchFromNow(
    () => [sources.shownId],
    () => sources.shownId && saving.noteSource(sources.shownId),
  );
}
