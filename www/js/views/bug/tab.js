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
    () => {
      const text = hunt.dump?.text ?? "";
      // Blank lines are no dump yet, and must not vanish under the caret.
      if (text || field("dump").value.trim()) fill("dump", text.length <= MAX_SHOWN ? text : "");
    },
  );
}
