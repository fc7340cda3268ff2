// Watch's state, one owner to a piece. Code adds its own in `code/state`.
// Nothing in this folder touches the DOM, a timer or storage, so the tests play whole visits in Node.

import { Attention } from "./attention.js";
import { Box } from "./box.js";
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { CellEdit } from "./cell-edit.js";
import { Changes } from "./changes.js";
import { Documents } from "./documents.js";
import { Input } from "./input.js";
import { Notices } from "./notices.js";
import { Playback } from "./playback.js";
import { Preferences } from "./preferences.js";

/** @import { Grid } from "./grid.js" */
/** @import { Arrival } from "./input.js" */
/** @import { Settings } from "./preferences.js" */
/**
 * @typedef {object} State
 * @property {Changes} changes
 * @property {Readonly<Attention>} attention
 * @property {Readonly<Box>} box
 * @property {Readonly<Brush>} brush
 * @property {Readonly<Camera>} camera
 * @property {Readonly<CellEdit>} cellEdit
 * @property {Readonly<Documents<Grid>>} grids the user's own, of which one may be on show
 * @property {Readonly<Input>} input
 * @property {Readonly<Notices>} notices
 * @property {Readonly<Playback>} playback
 * @property {Readonly<Preferences>} preferences
 */

/**
 * @param {Settings} settings
 * @param {() => boolean} isMotionReduced
 * @returns {State}
 */
export function createState(settings, isMotionReduced) {
  const changes = new Changes();
  const preferences = new Preferences(changes, settings);
  const notices = new Notices(changes);
  /** @type {Documents<Grid>} */
  const grids = new Documents(changes, ({ changedAt }) => changedAt);
  /** @type {Input} */
  const input = new Input(changes, grids, { step: () => playback.step, arrived });
  /** @type {Playback} */
  const playback = new Playback(changes, input, {
    isMotionReduced,
    isFollowing: () => camera.isFollowing,
    jumped: () => camera.catchUp(),
  });
  const camera = new Camera(changes, input, playback);
  const box = new Box(changes, input);
  const brush = new Brush(changes, input, playback);
  const cellEdit = new CellEdit(changes, input, notices);
  const attention = new Attention(changes, { input, playback, camera, cellEdit, notices });

  /**
   * The one place where a change of the input reaches the other owners.
   * @param {Arrival} arrival
   */
  function arrived({ how, previous, step }) {
    cellEdit.cancel();
    if (how !== "brushed") brush.lift();
    notices.dismiss();
    notices.withdrawUndo();
    if (how === "replaced") box.reset();
    if (how === "revisited" || how === "edited" || how === "brushed") box.keepPlace();
    if (how !== "typed" && input.error) attention.openTab("input");

    const isSameRun = input.run === previous.run;
    if (isSameRun && (how === "typed" || input.error)) return;
    const isAnotherGrid = how === "replaced" || how === "chosen";
    if (isAnotherGrid || input.shown.size !== previous.size) {
      camera.fit();
      attention.deselect();
      playback.restart(how === "typed" ? 0 : step);
    } else {
      playback.goTo(step);
    }
  }

  return {
    changes,
    attention,
    box,
    brush,
    camera,
    cellEdit,
    grids,
    input,
    notices,
    playback,
    preferences,
  };
}
