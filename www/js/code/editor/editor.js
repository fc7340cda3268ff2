// The source on show, in CodeMirror.

import { EditorState, EditorView, keymap, redo, undo } from "../../../pkg/codemirror.js";
import { element } from "../../views/dom.js";
import { MAX_SOURCE_CHARACTERS } from "../state/sources.js";
import { words } from "../words.js";
import { makeEdits, showFix } from "./fixes.js";
import { lineNow, noteChecked, setMarks } from "./marks.js";
import { editorStateOf, resettle, undoOf } from "./setup.js";

/** @import { ViewUpdate } from "../../../pkg/codemirror.js" */
/** @import { Checking } from "../jobs/checking.js" */
/** @import { CodeState } from "../state/state.js" */
/** @import { Mark } from "./marks.js" */

export class Editor {
  #view = new EditorView({ parent: element("editor") });
  /** @type {{ id: string, text: string, undo?: unknown } | undefined} What the view holds. */
  #held;
  #state;
  #checking;

  /**
   * @param {CodeState} state
   * @param {Checking} checking
   */
  constructor(state, checking) {
    const { changes, checks, preferences, replay, sources } = state;
    this.#state = state;
    this.#checking = checking;
    changes.watch(
      () => [sources.shown],
      () => this.#load(),
    );
    changes.watchFromNow(
      () => [sources.shown.language, preferences.t],
      () => this.#view.dispatch({ effects: resettle(sources.shown, this.#labels()) }),
    );
    changes.watch(
      () => [
        sources.shown.id,
        checks.shown?.of,
        checks.isOutdated,
        replay.finding,
        this.#verdictLine,
        checks.fix,
      ],
      () => this.#mark(),
    );
    changes.watch(
      () => [
        sources.shown.id,
        checks.shown?.of,
        checks.fix?.edits.at(-1)?.line ?? replay.finding?.lines[0]?.line ?? this.#verdictLine,
      ],
      () => this.#revealFirstMark(),
    );
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  focus() {
    this.#view.focus();
  }

  /** Makes the fix on show, and checks the source again. */
  applyFix() {
    const { checks, sources } = this.#state;
    if (!checks.fix) return;
    makeEdits(this.#view, checks.fix.edits);
    this.#checking.checkSoon([sources.shown]);
  }

  /** @param {number} number as the line had when the source was checked */
  goToLine(number) {
    const line = lineNow(this.#view.state, number);
    if (!line) return this.#state.notices.remark(() => words(this.#state).lineIsGone);
    const anchor = line.from + Math.max(0, line.text.search(/\S/));
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  get #verdictLine() {
    return this.#state.checks.report?.line ?? null;
  }

  #labels() {
    const t = words(this.#state);
    return { label: t.yourCode, hint: t.editorPlaceholder };
  }

  /** Another source was chosen, or this one was changed from outside, as by another tab. */
  #load() {
    const source = this.#state.sources.shown;
    const held = this.#held;
    if (held?.id === source.id && held.text === source.text && held.undo === source.undo) return;
    this.#held = source;
    const run = () => {
      this.#checking.check();
      return true;
    };
    const listeners = [
      keymap.of([{ key: "Mod-Enter", run }]),
      EditorState.changeFilter.of(({ newDoc }) => this.#fits(newDoc.length)),
      EditorView.updateListener.of((update) => update.docChanged && this.#edited(update)),
    ];
    this.#view.setState(editorStateOf(source, this.#labels(), listeners));
    this.#mark();
    if (held?.id !== source.id) this.#view.scrollDOM.scrollTo(0, 0);
    else if (held.text.trim() && held.text !== source.text)
      this.#state.notices.remark(() => words(this.#state).changedElsewhere);
  }

  /** @param {number} length */
  #fits(length) {
    const fits = length <= MAX_SOURCE_CHARACTERS;
    const say = () => words(this.#state).tooLong(MAX_SOURCE_CHARACTERS);
    if (!fits) this.#state.notices.report({ say });
    return fits;
  }

  /** @param {ViewUpdate} update */
  #edited({ changes, state, startState, transactions }) {
    const { sources } = this.#state;
    let isReplaced = false;
    changes.iterChangedRanges((from, to) => {
      isReplaced ||= from === 0 && to === startState.doc.length;
    });
    sources.edit(state.doc.toString(), undoOf(state), isReplaced);
    this.#held = sources.shown;
    // Whoever pastes a whole program wants its verdict.
    if (isReplaced && transactions.some((it) => it.isUserEvent("input.paste")))
      this.#checking.checkSoon([sources.shown]);
  }

  /** @returns {Mark[]} */
  #marks() {
    const { checks, replay } = this.#state;
    const suspects = (replay.finding?.lines ?? []).map(({ line, role, values }, rank) => ({
      line,
      note: rank ? "" : values.join(", ") || role,
    }));
    const { report } = checks;
    const hasStopped = report?.grade === "crash" || report?.grade === "timeout";
    const own = report?.line
      ? [
          {
            line: report.line,
            note: hasStopped && !report.complaint ? words(this.#state).stopsHere : "",
          },
        ]
      : [];
    const remarks = report?.grade === "rejected" ? report.objections : [];
    const more = remarks.flatMap(({ line }) =>
      line && line !== report?.line ? { line, note: "" } : [],
    );
    const marks = suspects.length ? suspects : [...own, ...more];
    // The values are those of the code before the edit.
    return checks.isOutdated ? marks.map(({ line }) => ({ line, note: "" })) : marks;
  }

  #mark() {
    const { checks } = this.#state;
    const isChecked = checks.shown && !checks.isOutdated;
    const effects = [
      ...(isChecked ? [noteChecked.of(null)] : []),
      setMarks.of(this.#marks()),
      showFix.of(checks.fix),
    ];
    this.#view.dispatch({ effects });
  }

  /** Scrolls the editor alone. On a phone the page must stay at the verdict. */
  #revealFirstMark() {
    const first = this.#state.checks.fix?.edits.at(-1) ?? this.#marks()[0];
    const line = first && lineNow(this.#view.state, first.line);
    if (!line) return;
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(Math.min(line.from, view.state.doc.length)).top,
      write: (top, { scrollDOM }) => {
        const isInView =
          top > scrollDOM.scrollTop && top < scrollDOM.scrollTop + scrollDOM.clientHeight - 40;
        if (!isInView) scrollDOM.scrollTo({ top: top - scrollDOM.clientHeight / 2, left: 0 });
      },
    });
  }
}
