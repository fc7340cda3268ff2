// Time: the step on show, and the moves that the buttons and the keys share.

import { clamp } from "../clamp.js";
import { Owner } from "./changes.js";

/** @import { Step } from "../../pkg/sand_tornado.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */

/** Above this many steps a second, single flights of sand would only flicker. */
const MAX_ANIMATED_SPEED = 10;
const GLIDE_SECONDS = 0.55;
/** A 5×5 can be followed by eye at this speed, and no run takes much over `RUN_SECONDS`. */
const MIN_STARTING_SPEED = 1.2;
const RUN_SECONDS = 30;
/** The first visit's storm is quicker, so that sand leaves the grid within ten seconds. */
const INTRO_SECONDS = 18;
/** The fastest at which numbers can be read while the view moves along. */
const FOLLOWING_SPEED = 2;

/** @extends {Owner<Playback>} */
export class Playback extends Owner {
  step = 0;
  /** @type {Step | undefined} What the step on show did. */
  current = undefined;
  /** How far the step's animation has come, from 0 to 1. */
  phase = 1;
  isPlaying = false;
  /** Whether the timeline is being dragged quickly. */
  isScrubbing = false;
  /** Whether this is the storm of a first visit, which nobody has yet paused or stepped. */
  isIntro = false;
  /** @type {number | null} In steps a second. Null leaves it to the run's own pace. */
  chosenSpeed = null;

  /** While playing, the steps made so far, with the fraction of the one under way. */
  #position = 0;
  #input;
  #viewer;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   * @param {{ isMotionReduced: () => boolean, isFollowing: () => boolean, jumped: () => void }} viewer
   */
  constructor(changes, input, viewer) {
    super(changes);
    this.#input = input;
    this.#viewer = viewer;
    this.restart(0);
  }

  /** The speed of playing, in steps a second. */
  get speed() {
    const paced = Math.max(
      MIN_STARTING_SPEED,
      this.#input.shown.pace.densityAt(this.step) / this.#runSeconds,
    );
    return (
      this.chosenSpeed ?? (this.#viewer.isFollowing() ? Math.min(paced, FOLLOWING_SPEED) : paced)
    );
  }

  /** Whether it needs the clock. */
  get isMoving() {
    return this.isPlaying || this.phase < 1;
  }

  /** Whether steps pass too fast to show one by one. */
  get isRushing() {
    return this.isScrubbing || (this.isPlaying && this.speed > MAX_ANIMATED_SPEED);
  }

  get nextLoss() {
    return this.#input.run.lossAfter(this.step);
  }

  get #runSeconds() {
    return this.isIntro ? INTRO_SECONDS : RUN_SECONDS;
  }

  startIntro() {
    this.goTo(0);
    this.set({ isIntro: true });
    if (!this.#viewer.isMotionReduced()) this.toggle();
  }

  /** @param {number} step where a new grid waits */
  restart(step) {
    this.set({ chosenSpeed: null });
    this.goTo(step);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.set({ chosenSpeed: speed });
  }

  /** Drops a chosen speed that is too fast to follow. */
  slowDown() {
    if (this.speed > FOLLOWING_SPEED) this.set({ chosenSpeed: null });
  }

  /** @param {number} step */
  goTo(step) {
    this.#show(step, 1);
    this.set({ isPlaying: false, isScrubbing: false, isIntro: false });
  }

  /** @param {number} step one of many that pass too quickly to read */
  scrubTo(step) {
    this.goTo(step);
    this.set({ isScrubbing: true });
  }

  /** @param {number} step where the user wants to be, and to look */
  jumpTo(step) {
    this.goTo(step);
    this.#viewer.jumped();
  }

  pause() {
    this.goTo(this.step);
  }

  toggle() {
    if (this.isPlaying) return this.pause();
    this.#show(this.step === this.#input.run.totalSteps ? 0 : this.step, 1);
    this.#position = this.step;
    this.set({ isPlaying: true, isScrubbing: false });
  }

  /** @param {boolean} isRepeat whether the key or the button is being held */
  forward(isRepeat = false) {
    const from = this.step;
    this.jumpTo(from + 1);
    if (this.step > from && !isRepeat && !this.#viewer.isMotionReduced()) this.set({ phase: 0 });
  }

  back() {
    this.jumpTo(this.step - 1);
  }

  legForward() {
    this.jumpTo(this.#input.shown.legEnds.find((end) => end > this.step) ?? this.step);
  }

  legBack() {
    this.jumpTo(this.#input.shown.legEnds.findLast((end) => end < this.step) ?? 0);
  }

  toEnd() {
    this.jumpTo(this.#input.run.totalSteps);
  }

  toNextLoss() {
    this.jumpTo(this.nextLoss ?? this.step);
  }

  /** @param {number} seconds since the last frame */
  advance(seconds) {
    if (!this.isPlaying)
      return this.set({ phase: Math.min(1, this.phase + seconds / GLIDE_SECONDS) });
    const { pace } = this.#input.shown;
    const [from, to] = [this.#position, this.#position + seconds * this.speed];
    // One frame at the inner laps' pace would leap over the first losses.
    const slows =
      this.chosenSpeed === null && this.isRushing && pace.densityAt(to) < pace.densityAt(from);
    this.#position = slows ? pace.stepAt(pace.shareAt(from) + seconds / this.#runSeconds) : to;
    if (this.#position >= this.#input.run.totalSteps) {
      this.#show(this.#input.run.totalSteps, 1);
      return this.set({ isPlaying: false });
    }
    const glides = !this.isRushing && !this.#viewer.isMotionReduced();
    this.#show(Math.floor(this.#position) + 1, glides ? this.#position % 1 : 1);
  }

  /** @type {(wanted: number, phase: number) => void} */
  #show(wanted, phase) {
    const { run } = this.#input;
    const step = clamp(wanted, 0, run.totalSteps);
    this.set({ step, phase, current: run.seek(step) });
  }
}
