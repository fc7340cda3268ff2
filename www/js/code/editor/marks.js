// The marks on suspected lines. A finding gives a line's number as it was when the source was
// checked, and the edits since then say exactly where that line is now.

import {
  ChangeSet,
  Decoration,
  EditorView,
  MapMode,
  StateEffect,
  StateField,
} from "../../../pkg/codemirror.js";

/** @import { ChangeDesc, EditorState, Text } from "../../../pkg/codemirror.js" */
/** @typedef {{ line: number, note: string }} Mark */
/** @typedef {{ checked: Text, edits: ChangeDesc, marks: Mark[] }} Marking likeliest first */

/** Says that the text as it stands is the one that was checked. */
export const noteChecked = StateEffect.define();
export const setMarks = /** @type {ReturnType<typeof StateEffect.define<Mark[]>>} */ (
  StateEffect.define()
);

/** @type {StateField<Marking | null>} */
export const marking = StateField.define({
  create: () => /** @type {Marking | null} */ (null),
  update(before, { changes, effects, newDoc }) {
    let value = before;
    if (value && !changes.empty) value = { ...value, edits: value.edits.composeDesc(changes) };
    for (const effect of effects) {
      if (effect.is(noteChecked))
        value = { checked: newDoc, edits: ChangeSet.empty(newDoc.length), marks: [] };
      if (effect.is(setMarks) && value) value = { ...value, marks: effect.value };
    }
    return value;
  },
  provide: (field) => EditorView.decorations.compute([field], decorate),
});

/**
 * The line that a checked line has become, unless all of its code is gone.
 * @type {(state: EditorState, number: number) => ReturnType<Text["line"]> | undefined}
 */
export function lineNow(state, number) {
  const { checked, edits } = state.field(marking) ?? {};
  if (!checked || !edits || number > checked.lines) return undefined;
  const { from, to, text } = checked.line(number);
  const start = edits.mapPos(from + Math.max(0, text.search(/\S/)), 1, MapMode.TrackAfter);
  const kept = start ?? edits.mapPos(to, -1, MapMode.TrackBefore);
  return kept === null ? undefined : state.doc.lineAt(kept);
}

/** @param {EditorState} state */
function decorate(state) {
  const marks = state.field(marking)?.marks ?? [];
  const ranges = marks.flatMap(({ line, note }, rank) => {
    const now = lineNow(state, line);
    if (!now) return [];
    const attributes = { "data-line": String(now.number), ...(note && { "data-note": note }) };
    return Decoration.line({ class: rank ? "suspected" : "likeliest", attributes }).range(now.from);
  });
  return Decoration.set(ranges, true);
}
