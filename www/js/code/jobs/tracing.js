// Makes the traced copy of the source on show, and judges what the user pastes back from an IDE.

import { Debugger, requestOf } from "./debugger.js";
import { voiceOf } from "./diagnosis.js";

/** @import { Source } from "../state/sources.js" */
/** @import { CodeState } from "../state/state.js" */

/** @param {CodeState} state */
export function startTracing(state) {
  const { changes, notices, preferences, sources } = state;
  const [copier, reader] = [new Debugger(), new Debugger()];
  // It is made ahead, since a browser lets the clipboard be written only within the click.
  changes.watch(
    () => [sources.shown.id, sources.shown.text, sources.shown.language, preferences.t],
    () => notices.attempt(() => makeCopy(state, copier)),
  );
  changes.watch(
    () => [sources.list.all],
    () => notices.attempt(() => judgeNewTraces(state, reader)),
  );
}

const finder = new Debugger();

/**
 * A trace bears the stamp of the source that it comes from, which need not be the one on show.
 * @type {(state: CodeState, printed: string) => Promise<{ source?: Source, refusal?: string }>}
 */
export async function findSourceOfTrace(state, printed) {
  const { list, shown } = state.sources;
  /** @type {string | undefined} */
  let refusal;
  for (const source of new Set([shown, ...list.all])) {
    if (!source.text.trim()) continue;
    const read = await finder.call("judgeTranscript", requestOf(source), printed);
    if ("report" in read) return { source };
    refusal ??= read.refusal[state.preferences.t.language];
  }
  return { refusal };
}

/** @type {(state: CodeState, worker: Debugger) => Promise<void>} */
async function makeCopy(state, worker) {
  const { shown: of, hasCode } = state.sources;
  if (!hasCode) return;
  const copied = await worker.call("tracedCopy", requestOf(of), voiceOf(state));
  state.checks.file(of.id, { copy: { of, copied } });
}

/** @type {(state: CodeState, worker: Debugger) => Promise<void>} */
async function judgeNewTraces({ checks, sources }, worker) {
  for (const source of sources.list.all) {
    const judged = checks.bySource.get(source.id)?.check?.of.trace;
    if (!source.trace.trim() || judged === source.trace) continue;
    const read = await worker.call("judgeTranscript", requestOf(source), source.trace);
    checks.begin(source, "done");
    checks.update(source.id, "report" in read ? { reports: read.report } : read);
  }
}
