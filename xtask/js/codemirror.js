// The parts of CodeMirror that the page uses. `editor.js` bundles them into www/pkg/codemirror.js.

export {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
export { cppLanguage } from "@codemirror/lang-cpp";
export { javaLanguage } from "@codemirror/lang-java";
export { pythonLanguage } from "@codemirror/lang-python";
export {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
export {
  ChangeDesc,
  ChangeSet,
  Compartment,
  EditorState,
  MapMode,
  StateEffect,
  StateField,
  Text,
} from "@codemirror/state";
export {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  ViewUpdate,
} from "@codemirror/view";
export { tags } from "@lezer/highlight";
