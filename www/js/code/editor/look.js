// How the editor looks. Its colours are the page's, so it follows the theme by itself.

import { EditorView, HighlightStyle, syntaxHighlighting, tags } from "../../../pkg/codemirror.js";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.typeName, tags.className], color: "var(--sand)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const layout = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 16px 0 8px" },
  ".cm-gutters": { border: "0", background: "var(--card)", color: "var(--soft)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3em", paddingRight: "8px" },
  ".cm-activeLineGutter": { background: "none", color: "var(--ink)" },
  ".cm-placeholder": { color: "var(--soft)", whiteSpace: "normal" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--line)" },
});

export const look = [syntaxHighlighting(colours), layout];
