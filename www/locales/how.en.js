// "How it works" in English. Its shape is the type that every other language must have.

/** @typedef {typeof messages} HowMessages */

export const messages = {
  save: "Save this figure on white",
  twin: "This is Baekjoon 20057. Codetree's “청소는 즐거워” has the same rule, input and output, so all of this holds for it too.",
  yourTurn:
    "That is the whole rule. Write it yourself, or find out why the solution that you have is wrong.",
  toCode: "Go to Code",
  spiral: {
    title: "1. The path",
    text: "The tornado starts on the centre and moves one cell a step. It goes left, down, right, up, and round again. Its legs are 1, 1, 2, 2, 3, 3, … cells long, and it stops on the top-left cell.",
    size: "Size N",
    chosen: "Leg",
    /** @type {(leg: number, heading: string, length: number) => string} */
    leg: (leg, heading, length) => `Leg ${leg}: ${heading.toLowerCase()} ${length}.`,
    /** @type {(length: number) => string} */
    last: (length) =>
      `This last leg is the odd one out: a third leg of ${length}, since ${length + 1} would leave the grid.`,
  },
  pattern: {
    title: "2. The pattern turns",
    text: "Stepping from x to y scatters all the sand on y. Each cell's (dr, dc) is its row and column counted from y. When the tornado turns, the pattern turns with it, and (dr, dc) becomes (−dc, dr). Pick a cell and follow it round.",
    chosen: "Cell",
  },
  rounding: {
    title: "3. Rounding, and α",
    text: "Each of nine cells gets its percentage of the sand on y, rounded down. α gets whatever is left, so no grain goes missing. Sand adds to what a cell already holds.",
    amount: "Sand on y",
    /** @type {(amount: number) => string[]} */
    columns: (amount) => [`of ${amount}`, "rounded", "cells"],
    /** @type {(alpha: number, naive: number) => string} */
    alpha: (alpha, naive) =>
      alpha === naive
        ? `α is ${alpha}. Here that is 55%, because nothing was rounded away.`
        : `α is ${alpha}. Taking 55% would give ${naive}, which is wrong.`,
  },
  edge: {
    title: "4. Off the edge",
    text: "Sand that lands outside the grid is lost, be it a share or α. Lost shares are still taken out of α. The answer is all the sand that is lost by the end. Pick a cell to put the tornado there.",
    chosen: "Step",
    /** @type {(amount: number, lost: number) => string} */
    loses: (amount, lost) => `With ${amount} on y, this step loses ${lost}.`,
  },
};
