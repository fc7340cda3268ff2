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

/** @satisfies {Record<string, () => Content>} */
const EXAMPLES = {
  tiny: () => ({ text: "3\n40 0 130\n250 0 70\n0 990 15\n" }),
  heap: () => shaped(5, (row, col) => (row === 0 && col === -1 ? 1000 : 0)),
  storm: () => ({ size: 7, seed: 28 }),
  dune: () => shaped(15, (row, col) => 1000 * Math.exp(-((row + 1) ** 2 + (col - 1) ** 2) / 34)),
  ripples: () =>
    shaped(49, (row, col) => 500 + 500 * Math.sin(0.45 * (col + row / 2) + 2 * Math.sin(row / 6))),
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
export const DEMO = exampleGrid("storm");
