// Turns a finger's or the mouse's movement into dabs of the brush, once a frame.

/** @import { Dab } from "../../state/brush.js" */
/** @import { State } from "../../state/state.js" */

const RADIUS_PX = 30;
/** It dabs each time that it has moved this far, or rested this long. */
const [SPACING_PX, REST_MS] = [11, 110];

export class Stroke {
  /** @type {{ x: number, y: number, time: number } | undefined} Where and when it last dabbed. */
  #last;
  /** @type {Dab[]} */
  #dabs = [];
  #frame = 0;
  #state;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
  }

  get isUnderWay() {
    return this.#last !== undefined;
  }

  /** @param {PointerEvent} event */
  begin({ offsetX, offsetY }) {
    const { input, notices } = this.#state;
    if (input.error) return notices.remark((t) => t.mendFirst);
    this.#dabAt(offsetX, offsetY);
    const tick = () => {
      const last = this.#last;
      if (last && performance.now() - last.time > REST_MS) this.#dabAt(last.x, last.y);
      this.#apply();
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {PointerEvent} event */
  moveTo({ offsetX, offsetY }) {
    for (let last = this.#last; last; last = this.#last) {
      const share = SPACING_PX / Math.hypot(offsetX - last.x, offsetY - last.y);
      if (share > 1) return;
      this.#dabAt(last.x + (offsetX - last.x) * share, last.y + (offsetY - last.y) * share);
    }
  }

  end() {
    this.#apply();
    this.#stop();
  }

  /** It turned out to be another gesture, so what it did is taken back. */
  cancel() {
    const { brush, input } = this.#state;
    if (brush.isDown) input.undo();
    this.#stop();
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    [this.#last, this.#dabs] = [undefined, []];
    this.#state.brush.lift();
  }

  #apply() {
    if (this.#dabs.length) this.#state.brush.touch(this.#dabs.splice(0));
  }

  /** @type {(x: number, y: number) => void} */
  #dabAt(x, y) {
    const { across, down, cell } = this.#state.camera.geometry;
    this.#dabs.push({ row: down.indexAt(y), col: across.indexAt(x), radius: RADIUS_PX / cell });
    this.#last = { x, y, time: performance.now() };
  }
}
