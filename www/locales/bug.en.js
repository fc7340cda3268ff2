// "Find my bug" in English. Its shape is the type that every other language must have.

/** @import { Cadence, Heading, Mistake, Point, Understanding, WrongTotal } from "../pkg/sand_tornado.js" */
/** @typedef {typeof messages} BugMessages */
/** @typedef {[name: string, fix: string]} Advice */

/** @type {(offset: Point) => string} */
export const pair = ({ row, col }) => `(${row}, ${col})`;

export const messages = {
  notAnAnswer: "Type the whole number that your program printed.",
  rightAnswer: "That is the right answer for this grid.",
  /** @type {(got: number, expected: number) => string} */
  wrongAnswer: (got, expected) => `${got}, expected ${expected}`,
  /** @type {(count: number) => string} */
  answerFits: (count) =>
    [
      "No known mistake gives this number. Paste your debug output below to find the step.",
      "One known mistake gives exactly this number:",
    ][count] ?? `Each of these ${count} mistakes gives exactly this number:`,
  tellingHint:
    "One number can fit by chance. Our 7×7 input tells mistakes apart: run your program on it, load it here and type that answer.",
  copyTelling: "Copy the 7×7",
  loadTelling: "Load the 7×7",

  ofAnotherInput: "This output was pasted for another input, so it is not compared with this one.",
  compareHere: "Compare it with this input",
  match: "Every board is right.",
  endNotShown: "The boards come before each move, so the last move was not checked.",
  /** @type {(step: number) => string} */
  incomplete: (step) => `Incomplete: the boards are right, but they stop at step ${step}.`,
  /** @type {(step: number) => string} */
  firstWrong: (step) => `The first wrong board is at step ${step}.`,
  /** @type {(good: number, bad: number) => string} */
  between: (good, bad) => `It goes wrong between steps ${good} and ${bad}.`,
  overrun: "The board still changes after the last step.",
  /** @type {(total: WrongTotal) => string} */
  wrongTotal: ({ step, line, got, expected }) =>
    `The boards agree, but the lost total ${step === null ? "at the end" : `after step ${step}`} (line ${line}) is ${got}, not ${expected}.`,
  /** @type {(count: number) => string} */
  dumpFits: (count) =>
    ["No known mistake reproduces this output.", "This mistake reproduces all of your output:"][
      count
    ] ?? `Each of these ${count} mistakes reproduces all of your output:`,
  did: "What your step did",
  should: "What it should do",
  /** @type {(line: number, count: number, centre: string) => string} */
  boardDiffers: (line, count, centre) =>
    `Changes around ${centre}. In the board at line ${line}, ${count === 1 ? "1 cell differs" : `${count} cells differ`}.`,
  /** @type {(cell: string, got: number, expected: number) => string} */
  cellIs: (cell, got, expected) => `${cell} is ${got}, not ${expected}.`,
  /** @type {(count: number) => string} */
  outOfReach: (count) =>
    `The tornado could not reach ${count} of them. Is the same input loaded here?`,
  uncleared:
    "Your program leaves y uncleared. That is harmless, since no cell is lifted twice, so it is not counted as a fault.",
  /** @type {(understood: Understanding, when: string) => string} */
  understood: ({ boards, initial, padding }, when) =>
    `Read ${boards === 1 ? "1 board" : `${boards} boards`}: ${initial ? "the input, then " : ""}${when}${padding ? `, inside a border of ${padding}` : ""}.`,
  goThere: "Show it on the board",
  /** @type {Record<Cadence, string>} */
  cadences: {
    step: "after each step",
    leg: "after each leg",
    "before-step": "before each step",
    "before-leg": "before each leg",
    final: "at the end only",
    irregular: "at irregular steps",
  },
  overrideLabels: {
    cadence: "Boards are printed",
    initial: "Input printed first",
    padding: "Border width",
  },
  auto: "automatic",
  yes: "yes",
  no: "no",
  /** @type {(length: number) => string} */
  largeDump: (length) => `${length} characters are loaded, too many for this box.`,
  clear: "Clear",
  snippetHint: "Call dump after each step's scatter, and paste what it prints.",
  /** @type {(language: string) => string} */
  copy: (language) => `Copy ${language}`,

  /** @type {{ [Known in Mistake as Known["id"]]: Advice | ((mistake: Known, headings: Record<Heading, string>) => Advice) }} */
  mistakes: {
    "alpha-55": [
      "α is taken as 55%",
      "α is what is left after the nine rounded-down shares: subtract them.",
    ],
    "last-leg-missing": [
      "The last leg is missing",
      "After the last pair of legs, go left N−1 more cells.",
    ],
    "first-leg-too-long": ["The first leg is too long", "Legs are 1, 1, 2, 2, 3, 3, … cells long."],
    "legs-grow-early": [
      "The legs grow one turn early",
      "Lengthen the leg after going down and after going up: 1, 1, 2, 2, …",
    ],
    "stops-at-one-one": [
      "The tornado stops at 0-based (1,1)",
      "The puzzle counts from 1, so the last cell is index (0,0).",
    ],
    "scatters-x": [
      "The sand of x is scattered in place of y's",
      "Move first, then lift the cell that the tornado arrives on.",
    ],
    "one-scatter-per-leg": [
      "Sand is scattered once per leg",
      "Scatter after every single cell, inside the leg's loop.",
    ],
    "turns-clockwise": ["The spiral turns the wrong way", "The order is left, down, right, up."],
    "never-turned": [
      "The pattern is never turned",
      "Turn it with the heading, so that 5% and α lie ahead.",
    ],
    mirrored: [
      "The pattern is mirrored",
      "5%, 10% and α lie ahead of y, and 1% behind it; check which way you rotate.",
    ],
    "copied-table": ({ heading, source }) => [
      `The ${heading} table is a copy of the ${source} table`,
      `Turn it so that 5% and α lie ahead when heading ${heading}.`,
    ],
    "wrong-sign": ({ heading, percent, offset, used }) => [
      `Heading ${heading}, the ${percent === null ? "α" : `${percent}%`} entry has a wrong sign`,
      `Its (row, column) offset from y should be ${pair(offset)}, not ${pair(used)}.`,
    ],
    "wrong-percent": ({ heading, percent, offset, used }) => [
      `Heading ${heading}, a ${percent}% entry is ${used}%`,
      `The cell at (row, column) offset ${pair(offset)} from y gets ${percent}%.`,
    ],
    "off-grid-alpha-not-counted": [
      "α is not counted when it leaves the grid",
      "Give α the same bounds test as the shares, and add it to the answer.",
    ],
    "off-grid-shares-in-alpha": [
      "Shares that leave the grid stay in α",
      "Subtract every share from α, on the grid or off it.",
    ],
    "seven-uses-two-bounds": [
      "The 7% cell uses the 2% cell's bounds test",
      "Test each target cell on its own.",
    ],
    "rounds-to-nearest": [
      "Shares are rounded to the nearest",
      "Round down: sand * percent / 100 in integers.",
    ],
    "divides-first": [
      "The sand is divided by 100 first",
      "Multiply, then divide: sand * percent / 100.",
    ],
    "dwindling-remainder": [
      "Percentages are taken of the dwindling remainder",
      "Take every share from the amount first lifted.",
    ],
    "assigns-instead-of-adding": [
      "= stands where += belongs",
      "Sand adds to what a cell, or the lost total, already holds.",
    ],
  },
};
