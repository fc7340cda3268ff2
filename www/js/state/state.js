// All of the page's state, one owner to a piece. Nothing in this folder touches the DOM, a timer
// or storage, so the tests play whole visits in Node.

import { Hunt } from "../code/state/outputs.js";
import { Report } from "../code/state/reports.js";
import { Program } from "../code/state/sources.js";
import { Attention } from "./attention.js";
import { Box } from "./box.js";
import { Camera } from "./camera.js";
import { Editor } from "./cell-edit.js";
import { Changes } from "./changes.js";
import { Input } from "./input.js";
import { Notices } from "./notices.js";
import { Playback } from "./playback.js";
import { Preferences } from "./preferences.js";

/** @import { Arrival } from "./input.js" */
/** @import { Settings } from "./preferences.js" */
/**
 * @typedef {object} State
 * @property {Changes} changes
 * @property {Readonly<Attention>} attention
 * @property {Readonly<Box>} box
 * @property {Readonly<Camera>} camera
 * @property {Readonly<Editor>} editor
 * @property {Readonly<Hunt>} hunt
 * @property {Readonly<Input>} input
 * @property {Readonly<Notices>} notices
 * @property {Readonly<Playback>} playback
 * @property {Readonly<Preferences>} preferences
 * @property {Readonly<Program>} program
 * @property {Readonly<Report>} report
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
  /** @type {Input} */
  const input = new Input(changes, { step: () => playback.step, arrived });
  /** @type {Playback} */
  const playback = new Playback(changes, input, {
    isMotionReduced,
    isFollowing: () => camera.isFollowing,
  });
  const camera = new Camera(changes, input, playback);
  const box = new Box(changes, input);
  const editor = new Editor(changes, input, notices);
  const attention = new Attention(changes, { input, playback, camera, editor });
  const hunt = new Hunt(changes, input);
  const report = new Report(changes, hunt);
  const program = new Program(changes, { attention, hunt, notices, playback });

  /**
   * The one place where a change of the input reaches the other owners.
   * @param {Arrival} arrival
   */
  function arrived({ how, previous, step }) {
    editor.cancel();
    notices.dismiss();
    // A new grid must be seen.
    if (program.isInHand) hunt.turnTo("dump");
    if (how === "replaced") box.reset();
    if (how === "revisited" || how === "edited") box.keepPlace();
    if (how !== "typed" && input.error) attention.openTab("input");

    const isSameRun = input.run === previous.run;
    if (isSameRun && (how === "typed" || input.error)) return;
    const isAnotherGrid = how === "replaced" || how === "chosen";
    if (isAnotherGrid || input.shown.size !== previous.size) {
      camera.fit();
      attention.deselect();
      playback.restart(step);
    } else {
      playback.goTo(step);
    }
  }

  return {
    changes,
    attention,
    box,
    camera,
    editor,
    hunt,
    input,
    notices,
    playback,
    preferences,
    program,
    report,
  };
}
