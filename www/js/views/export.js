// The Export dialog: a PNG, a GIF, the trace and the input.

import { Run } from "../../pkg/sand_tornado.js";
import { saveInput } from "../jobs/links.js";
import { goTo } from "../state/playback.js";
import { state } from "../state.js";
import { drawPicture, encodeGif, planFrames } from "./board/picture.js";
import { breathe, contextOf, dialog, download, element, field } from "./dom.js";

/** The judge's largest run, which makes a trace of about 60 MB. */
const MAX_TRACE_STEPS = 250_000;
const TRACE_CHUNK = 2_000;

const preview = contextOf(element("preview"));
const rangeForm = /** @type {HTMLFormElement} */ (element("range"));
let isCancelled = false;

export function showExport() {
  goTo(state.step);
  const { run } = state.work;
  drawPicture(preview, run, { step: state.step, phase: 1 }, 2);
  Object.assign(field("range-from"), { max: run.totalSteps, value: 0 });
  Object.assign(field("range-to"), { max: run.totalSteps, value: run.totalSteps });
  describeRange();
  say("");
  dialog("export-dialog").showModal();
}

/** @param {string} words */
const say = (words) => element("export-status").replaceChildren(words);
const range = () =>
  /** @type {[number, number]} */ (["range-from", "range-to"].map((id) => field(id).valueAsNumber));
const png = () =>
  /** @type {Promise<Blob>} */ (
    new Promise((resolve) => preview.canvas.toBlob((blob) => blob && resolve(blob)))
  );

function describeRange() {
  const [from, to] = range();
  field("range-to").min = field("range-from").value;
  const frames = rangeForm.checkValidity() ? planFrames(from, to).length : 0;
  const describe = frames <= to - from ? state.t.sampledFrames : state.t.allFrames;
  element("frames").textContent = frames
    ? describe(frames)
    : state.t.badRange(state.work.run.totalSteps);
}

/**
 * Runs a long job on a run of its own, a slice at a time, and saves what it returns.
 * @param {string} extension
 * @param {string} type
 * @param {(run: Run, from: number, to: number) => Generator<number, BlobPart[]>} start
 */
async function saveRange(extension, type, start) {
  if (!element("job").hidden || !rangeForm.reportValidity()) return;
  const [{ work }, [from, to]] = [state, range()];
  const run = new Run(work.cases, work.index);
  const job = start(run, from, to);
  [isCancelled, element("job").hidden] = [false, false];
  say("");
  try {
    let next = job.next();
    while (!next.done) {
      element("job-progress").setAttribute("value", String(next.value));
      await breathe();
      if (isCancelled || state.work !== work) return say(state.t.cancelled);
      next = job.next();
    }
    download(`tornado-${run.size}-steps-${from}-${to}.${extension}`, next.value, type);
    say(state.t.saved);
  } catch (error) {
    say(state.t.failed(String(error)));
  } finally {
    job.return([]);
    run.free();
    element("job").hidden = true;
  }
}

/** @type {(run: Run, from: number, to: number) => Generator<number, BlobPart[]>} */
function* trace(run, from, to) {
  const parts = [];
  const start = Math.max(0, from - 1);
  run.seek(start);
  for (let step = start; step < to; step += TRACE_CHUNK) {
    parts.push(new Blob([run.traceTo(Math.min(to, step + TRACE_CHUNK))]));
    yield (step - start) / (to - start);
  }
  return parts;
}

rangeForm.oninput = describeRange;
element("save-input").onclick = saveInput;
element("save-gif").onclick = () =>
  saveRange("gif", "image/gif", (run, from, to) => encodeGif(run, planFrames(from, to)));
element("save-trace").onclick = () => {
  const [from, to] = range();
  if (to - from > MAX_TRACE_STEPS) say(state.t.traceTooLong(MAX_TRACE_STEPS));
  else saveRange("txt", "text/plain", trace);
};
element("save-png").onclick = async () =>
  download(`tornado-${state.work.run.size}-step-${state.step}.png`, [await png()], "image/png");
element("copy-png").onclick = async () => {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
    say(state.t.copied);
  } catch {
    say(state.t.cannotCopy);
  }
};
element("cancel").onclick = element("export-dialog").onclose = () => {
  isCancelled = true;
};
