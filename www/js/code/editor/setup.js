// What the editor does, and how a source with its undo history goes into it and comes out.

import {
  bracketMatching,
  Compartment,
  cppLanguage,
  defaultKeymap,
  EditorState,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  history,
  historyField,
  historyKeymap,
  indentLess,
  indentMore,
  indentOnInput,
  indentUnit,
  javaLanguage,
  keymap,
  lineNumbers,
  placeholder,
  pythonLanguage,
} from "../../../pkg/codemirror.js";
import { underlining } from "./fixes.js";
import { look } from "./look.js";
import { marking } from "./marks.js";

/** @import { Source } from "../state/sources.js" */
/** @typedef {NonNullable<NonNullable<Parameters<typeof EditorState.create>[0]>["extensions"]>} Extension */
/** @typedef {{ label: string, hint: string }} Labels */

const LANGUAGES = { python: pythonLanguage, java: javaLanguage, cpp: cppLanguage, c: cppLanguage };
const SAVED_FIELDS = { history: historyField };

/** The part of the setup that follows the source's language and the page's. */
const settings = new Compartment();

/** @type {(source: Source, labels: Labels) => Extension} */
const settingsFor = ({ language }, { label, hint }) => [
  LANGUAGES[language],
  placeholder(hint),
  EditorView.contentAttributes.of({
    id: "source",
    tabindex: "0",
    "aria-label": label,
    "aria-describedby": "editor-hint",
  }),
];

/** @type {(source: Source, labels: Labels) => ReturnType<Compartment["reconfigure"]>} */
export const resettle = (source, labels) => settings.reconfigure(settingsFor(source, labels));

/** New lines are indented as the source's first is, since Python refuses a mix of tabs and spaces. */
const ownIndent = indentUnit.compute(["doc"], ({ doc }) => {
  for (const line of doc.iterLines()) {
    const indent = line.match(/^(\t| {2,8})(?=\w)/)?.[1];
    if (indent) return indent;
  }
  return "    ";
});

const EDITING = [
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  ownIndent,
  // After Esc, CodeMirror lets Tab move the focus.
  keymap.of([
    ...defaultKeymap,
    ...historyKeymap,
    { key: "Tab", run: indentMore, shift: indentLess },
  ]),
  marking,
  underlining,
  look,
];

/** @type {(source: Source, labels: Labels, listeners: Extension) => EditorState} */
export function editorStateOf(source, labels, listeners) {
  const extensions = [listeners, settings.of(settingsFor(source, labels)), EDITING];
  try {
    const saved = { ...Object(source.undo), doc: source.text };
    return EditorState.fromJSON(saved, { extensions }, SAVED_FIELDS);
  } catch {
    // It has no history, or one that is damaged. The text does not depend on that.
    return EditorState.create({ doc: source.text, extensions });
  }
}

/** @param {EditorState} state */
export function undoOf(state) {
  const { selection, history } = state.toJSON(SAVED_FIELDS);
  return { selection, history };
}
