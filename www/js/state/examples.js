// The built-in inputs.

import { borrowedGrid } from "./grid.js";

/** @import { Content } from "./content.js" */

/**
 * @param {number} size
 * @param {(row: number, col: number) => number} amount of the offsets from the centre
 * @returns {Content}
 */
function shaped(size, amount) {
  const offsets = Array.from({ length: size }, (_, index) => index - (size - 1) / 2);
  const line = (/** @type {number} */ row) =>
    offsets.map((col) => (row || col ? Math.round(amount(row, col)) : 0));
  return { text: `${size}\n${offsets.map((row) => line(row).join(" ")).join("\n")}\n` };
}

/**
 * Winding crests, each with a long slope towards the wind and a short, steep one behind.
 * @type {(row: number, col: number) => number}
 */
function duneAt(row, col) {
  const wander = 0.2 * Math.sin(row / 4.3 - col / 9 + 1) + 0.08 * Math.sin(row / 2.1 + col / 5);
  const along = ((0.8 * col + 0.6 * row) / 15 + wander + 9.2) % 1;
  const slope = along < 0.86 ? along / 0.86 : (1 - along) / 0.14;
  const crest = 0.78 + 0.22 * Math.sin(row / 7 + 2) * Math.cos(col / 8);
  return 40 + 960 * crest * slope ** 1.7;
}

/** @satisfies {Record<string, () => Content>} */
const EXAMPLES = {
  tiny: () => ({ text: "3\n40 0 130\n250 0 70\n0 990 15\n" }),
  heap: () => shaped(5, (row, col) => (row === 0 && col === -1 ? 1000 : 0)),
  storm: () => ({ size: 7, seed: 28 }),
  dune: () => shaped(15, (row, col) => 1000 * Math.exp(-((row + 1) ** 2 + (col - 1) ** 2) / 34)),
  dunes: () => shaped(49, duneAt),
  rings: () =>
    shaped(149, (row, col) => 500 + 500 * Math.cos(Math.hypot(row - 20, col + 14) / 3.5)),
  largest: () => ({ size: 499, seed: 1 }),
  full: () => shaped(499, () => 1000),
};

/** @typedef {keyof typeof EXAMPLES} ExampleName */

/**
 * An example's id is its name.
 * @param {unknown} id
 * @returns {id is ExampleName}
 */
export const isExample = (id) => typeof id === "string" && Object.hasOwn(EXAMPLES, id);

/** @param {ExampleName} name */
export const exampleGrid = (name) => borrowedGrid("example", name, EXAMPLES[name]());

/** What a first visit shows. */
export const DEMO = exampleGrid("dunes");
