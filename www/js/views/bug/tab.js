// The part of "Find my bug" that must work at once. The rest loads when it is first needed.

import { MAX_SHOWN } from "../../state/excerpt.js";
import { field, fill, onSubmit } from "../dom.js";

/** @param {import("../../state/state.js").State} state */
export function mountBugTab({ changes, hunt }) {
  field("dump").oninput = () => hunt.editDump(field("dump").value);
  onSubmit("answer-form", () => hunt.giveAnswer(field("my-answer").value.trim()));
  changes.watch(
    () => [hunt.answerOnShow],
    () => fill("my-answer", hunt.answerOnShow?.typed ?? ""),
  );
  changes.watch(
    () => [hunt.dump],
    () => fill("dump", hunt.dump && hunt.dump.text.length <= MAX_SHOWN ? hunt.dump.text : ""),
  );
}
