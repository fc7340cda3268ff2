// A fix in the editor: the words that it would change are underlined, and it is made as one undo.

import {
  Decoration,
  EditorView,
  isolateHistory,
  StateEffect,
  StateField,
} from "../../../pkg/codemirror.js";

/** @import { Text } from "../../../pkg/codemirror.js" */
/** @import { DiffRow, LineEdit, WordedFix } from "../../../pkg/debugger.js" */

export const showFix = /** @type {ReturnType<typeof StateEffect.define<WordedFix | undefined>>} */ (
  StateEffect.define()
);

const UNDERLINE = Decoration.mark({ class: "to-fix" });

export const underlining = StateField.define({
  create: () => Decoration.none,
  update(before, { docChanged, effects, newDoc }) {
    const effect = effects.find((it) => it.is(showFix));
    if (!effect) return docChanged ? Decoration.none : before;
    /** @type {DiffRow[]} */
    const rows = effect.value?.rows ?? [];
    const old = rows.filter(({ isAdded }) => !isAdded);
    return Decoration.set(
      old.flatMap((row) => underlines(newDoc, row)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {(doc: Text, row: DiffRow) => ReturnType<typeof UNDERLINE.range>[]} */
function underlines(doc, { line, pieces }) {
  const { from, to, text } = doc.line(line);
  const start = from + Math.max(0, text.search(/\S/));
  if (pieces.length === 1) return start < to ? [UNDERLINE.range(start, to)] : [];
  let end = from;
  return pieces.flatMap((piece, index) => {
    end += piece.length;
    // Where something is only added, the character before that place is underlined.
    const first = Math.max(from, end - Math.max(1, piece.length));
    return index % 2 === 1 && first < end ? UNDERLINE.range(first, end) : [];
  });
}

/** @type {(view: EditorView, edits: LineEdit[]) => void} */
export function makeEdits(view, edits) {
  const { doc } = view.state;
  const changes = edits.map(({ line, after }) => {
    const { from, to } = doc.line(line);
    return { from, to: after ? to : Math.min(to + 1, doc.length), insert: after };
  });
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}
