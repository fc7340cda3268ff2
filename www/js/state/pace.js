// How a run is spread over the timeline, and so over the time that it takes to play. Sand can leave
// only in the last two laps, which at N=499 are under 2% of the steps.

/** @typedef {{ step: number, share: number }} Knot */
/** @typedef {{ from: Knot, to: Knot }} Stretch A part of the run with one pace. */

/** On a smaller grid, the last two laps are a good part of the run as it is. */
const MIN_PACED_SIZE = 21;
/** Where the last two laps begin, and where the last few steps do. */
const [LOSSES_BEGIN, FINALE_BEGINS] = [0.4, 0.9];
const FINALE_STEPS = 12;

export class Pace {
  /** @type {Stretch[]} */
  #stretches;

  /** @param {number} size */
  constructor(size) {
    const total = size * size - 1;
    const slowings = [
      { step: (size - 4) ** 2 - 1, share: LOSSES_BEGIN },
      { step: total - FINALE_STEPS, share: FINALE_BEGINS },
    ];
    const knots = [
      { step: 0, share: 0 },
      ...(size < MIN_PACED_SIZE ? [] : slowings),
      { step: total, share: 1 },
    ];
    this.#stretches = knots.slice(1).map((to, index) => ({ from: knots[index], to }));
  }

  /** @param {number} step */
  shareAt(step) {
    return this.#convert(step, "step", "share");
  }

  /** @param {number} share of the timeline, from 0 to 1 */
  stepAt(share) {
    return this.#convert(share, "share", "step");
  }

  /** @param {number} step how many steps would fill the timeline, at the pace of this one */
  densityAt(step) {
    const { from, to } = this.#stretchAt(step, "step");
    return (to.step - from.step) / (to.share - from.share);
  }

  /** @type {(value: number, given: keyof Knot, wanted: keyof Knot) => number} */
  #convert(value, given, wanted) {
    const { from, to } = this.#stretchAt(value, given);
    return (
      from[wanted] +
      ((value - from[given]) / (to[given] - from[given])) * (to[wanted] - from[wanted])
    );
  }

  /** @type {(value: number, key: keyof Knot) => Stretch} */
  #stretchAt(value, key) {
    return this.#stretches.findLast(({ from }) => from[key] <= value) ?? this.#stretches[0];
  }
}
