// Medians, and the table that the benchmark prints.

export const VIEWPORT = { width: 1440, height: 900 };

/**
 * The median of each job's results. They take turns, so that noise falls on all alike.
 * @param {number} rounds
 * @param {...() => number | Promise<number>} jobs
 */
export async function medians(rounds, ...jobs) {
  const results = jobs.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) results[index].push(await job());
  }
  return results.map((values) => values.sort((a, b) => a - b)[rounds >> 1]);
}

/** @type {(work: () => unknown) => () => number} */
export const timed = (work) => () => {
  const start = performance.now();
  work();
  return performance.now() - start;
};

/** @type {(measure: string, figures: string, target: string, isMet: boolean) => void} */
export function report(measure, figures, target, isMet) {
  console.log(
    `${measure.padEnd(34)} ${figures.padEnd(44)} ${target.padEnd(8)} ${isMet ? "met" : "NOT MET"}`,
  );
}

/** @type {(first: number, second: number, ratio: number) => string} */
export const times = (first, second, ratio) =>
  `${first.toFixed(2)} ms, ${second.toFixed(2)} ms: ${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;
