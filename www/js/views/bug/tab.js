// The part of "Find my bug" that must work at once. The rest loads when the tab is first opened.

import { MAX_SHOWN } from "../../draft.js";
import { state, update, view } from "../../state.js";
import { field, onSubmit } from "../dom.js";
import { attempt } from "../notices.js";

const TYPING_PAUSE_MS = 150;

export function mountBugTab() {
  let timer = 0;
  field("dump").oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => update({ dump: field("dump").value }), TYPING_PAUSE_MS);
  };
  onSubmit("answer-form", () => update({ myAnswer: field("my-answer").value }));
  view(
    () => [state.myAnswer],
    () => Object.assign(field("my-answer"), { value: state.myAnswer }),
  );
  view(
    () => [state.dump],
    () => {
      const text = state.dump.length <= MAX_SHOWN ? state.dump : "";
      if (field("dump").value !== text) field("dump").value = text;
    },
  );
  view(
    () => [state.tab === "bug"],
    () => state.tab === "bug" && attempt(() => import("./panel.js")),
  );
}
