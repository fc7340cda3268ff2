// The Export dialog: a PNG, a GIF, the trace and the input.

import { ExportJob, gifSlices, planFrames, traceSlices } from "../jobs/export.js";
import { drawPicture, PICTURE_SIZE } from "./board/picture.js";
import { contextOf, dialog, download, element, field, make } from "./dom.js";
import { saveInput } from "./handout.js";
import { stepFigure } from "./how/figures.js";
import { saveFigure } from "./how/svg.js";
import { pngOf, savePng } from "./png.js";

/** @import { Run } from "../../pkg/sand_tornado.js" */
/** @import { Slices } from "../jobs/export.js" */
/** @import { State } from "../state/state.js" */

/** The judge's largest run, which makes a trace of about 60 MB. */
const MAX_TRACE_STEPS = 250_000;

const preview = contextOf(element("preview"));
const rangeForm = /** @type {HTMLFormElement} */ (element("range"));
/** @type {ExportJob | undefined} */
let mounted;

/** @param {State} state */
export function showExport(state) {
  mounted ??= mountExport(state);
  mounted.say(null);
  state.playback.pause();
  dialog("export-dialog").showModal();
}

/** @param {State} state */
function mountExport(state) {
  const { changes, input, playback, preferences } = state;
  const job = new ExportJob(state);
  mountPictureButtons(state, job);
  mountRangeButtons(state, job);
  element("save-input").onclick = () => saveInput(state);
  element("save-sums").onclick = () => {
    const { current } = playback;
    if (current)
      state.notices.attempt(() =>
        saveFigure(`tornado-step-${current.index}-arithmetic`, stepFigure(current, preferences)),
      );
  };
  element("cancel").onclick = element("export-dialog").onclose = () => job.cancel();
  rangeForm.oninput = () => describeRange(state);

  // A paste or a link can replace the grid under the open dialog.
  const isOpen = () => dialog("export-dialog").open;
  changes.watch(
    () => [isOpen() && playback.current, isOpen() && input.run, input.error, preferences.t],
    () => {
      field("save-sums").disabled = !playback.current;
      element("export-outdated").hidden = !input.error;
      if (isOpen()) drawPicture(state, preview, input.run, { step: playback.step, phase: 1 }, 2);
    },
  );
  // A class that is predicting has seen only this far.
  const lastKnown = () => (state.attention.isPredicting ? playback.step : input.run.totalSteps);
  changes.watch(
    () => [input.run, lastKnown()],
    () => {
      Object.assign(field("range-from"), { max: input.run.totalSteps, value: 0 });
      Object.assign(field("range-to"), { max: input.run.totalSteps, value: lastKnown() });
      describeRange(state);
    },
  );
  changes.watch(
    () => [input.run, preferences.t],
    () => describeRange(state),
  );
  changes.watch(
    () => [job.progress, job.status],
    () => {
      element("job").hidden = job.progress === null;
      element("job-progress").setAttribute("value", String(job.progress ?? 0));
      element("export-status").replaceChildren(job.status?.(preferences.t) ?? "");
    },
  );
  return job;
}

const range = () => ({
  from: field("range-from").valueAsNumber,
  to: field("range-to").valueAsNumber,
});

/** @param {State} state */
function describeRange({ input, preferences: { t } }) {
  const { from, to } = range();
  field("range-to").min = field("range-from").value;
  const frames = rangeForm.checkValidity() ? planFrames(from, to, input.shown.pace).length : 0;
  const describe = frames <= to - from ? t.sampledFrames : t.allFrames;
  element("frames").textContent = frames ? describe(frames) : t.badRange(input.run.totalSteps);
}

/** @type {(state: State, job: ExportJob) => void} */
function mountPictureButtons({ input, playback }, job) {
  element("save-png").onclick = () =>
    savePng(`tornado-${input.run.size}-step-${playback.step}`, preview.canvas);
  element("copy-png").onclick = async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": pngOf(preview.canvas) })]);
      job.say((t) => t.copied);
    } catch {
      job.say((t) => t.cannotCopy);
    }
  };
}

/** @type {(state: State, job: ExportJob) => void} */
function mountRangeButtons(state, job) {
  /** @type {(extension: string, type: string, slice: (run: Run) => Slices) => void} */
  const save = (extension, type, slice) => {
    const { from, to } = range();
    const name = `tornado-${state.input.run.size}-steps-${from}-${to}.${extension}`;
    if (rangeForm.reportValidity()) job.make(slice, (parts) => download(name, parts, type));
  };
  element("save-gif").onclick = () => {
    const { from, to } = range();
    const context = contextOf(make("canvas"), { willReadFrequently: true });
    save("gif", "image/gif", (run) =>
      gifSlices(
        planFrames(from, to, state.input.shown.pace),
        { ...PICTURE_SIZE, isDark: state.preferences.isDark },
        (frame) => {
          drawPicture(state, context, run, frame, 1);
          return context.getImageData(0, 0, PICTURE_SIZE.width, PICTURE_SIZE.height).data;
        },
      ),
    );
  };
  element("save-trace").onclick = () => {
    const { from, to } = range();
    if (to - from > MAX_TRACE_STEPS) job.say((t) => t.traceTooLong(MAX_TRACE_STEPS));
    else save("txt", "text/plain", (run) => traceSlices(run, from, to));
  };
}
