// Makes the traced copy of the source on show, reads the trace that the user pastes back, and words
// the results again when the language changes.

import { Debugger } from "./debugger.js";
import { voiceOf } from "./diagnosis.js";

/** @import { TraceRequest } from "../../../pkg/debugger.js" */
/** @import { Source } from "../state/sources.js" */
/** @import { CodeState } from "../state/state.js" */

/** @type {(source: Source) => TraceRequest} */
const forConsole = ({ text, language }) => ({ source: text, language, isForConsole: true });

/** @param {CodeState} state */
export function startTracing(state) {
  const { changes, checks, notices, preferences, sources } = state;
  const [copier, reader] = [new Debugger(), new Debugger()];
  // It is made ahead, since a browser lets the clipboard be written only within the click.
  changes.watch(
    () => [sources.shown.id, sources.shown.text, sources.shown.language, preferences.t],
    () => notices.attempt(() => makeCopy(state, copier)),
  );
  changes.watch(
    () => [sources.shown.id, sources.shown.trace],
    () => fileTrace(state),
  );
  changes.watch(
    () => [checks.shown?.evidence, checks.shown?.phase, sources.shown.id, preferences.t],
    () => notices.attempt(() => word(state, reader)),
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
    const read = await finder.call("diagnoseTrace", forConsole(source), printed, voiceOf(state));
    if ("report" in read) return { source };
    refusal ??= read.refusal;
  }
  return { refusal };
}

/** @type {(state: CodeState, worker: Debugger) => Promise<void>} */
async function makeCopy(state, worker) {
  const { shown: of, hasCode } = state.sources;
  if (!hasCode) return;
  const copied = await worker.call("tracedCopy", forConsole(of), voiceOf(state));
  state.checks.file(of.id, { copy: { of, copied } });
}

/** @param {CodeState} state */
function fileTrace({ checks, sources }) {
  const source = sources.shown;
  if (!source.trace.trim() || checks.shown?.of.trace === source.trace) return;
  checks.begin(source);
  const evidence = { request: forConsole(source), printed: source.trace };
  checks.update(source.id, { phase: "done", evidence });
}

/** @type {(state: CodeState, worker: Debugger) => Promise<void>} */
async function word(state, worker) {
  const [check, voice] = [state.checks.shown, voiceOf(state)];
  // A run that goes on words its own results.
  if (!check || check.phase === "running" || check.wordedIn === voice.language)
    return worker.cancel();
  const { evidence, attempts } = check;
  const read =
    evidence && (await worker.call("diagnoseTrace", evidence.request, evidence.printed, voice));
  const judgement = attempts && (await worker.call("judge", attempts, false, voice));
  state.checks.update(check.of.id, { read, judgement, wordedIn: voice.language });
}
