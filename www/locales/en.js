// English. Its shape is the type that every other language must have. The reader's errors and
// warnings are in src/input/words.rs, which the command line shares.

/** @import { WarningKind } from "../pkg/sand_tornado.js" */
/** @typedef {typeof messages} Messages */

export const messages = {
  language: /** @type {"en" | "ko"} */ ("en"),
  otherLanguage: "한국어",
  puzzle: "Baekjoon 20057: Wizard Shark and Tornado",
  rule: "A tornado spirals out from the centre and scatters each cell's sand.",
  question: "How much is blown off the grid?",
  invitation: "Paste your own grid to watch it, or paste your code to find out why it is wrong.",
  twin: "The same puzzle is Codetree's “청소는 즐거워”.",
  watch: "Watch",
  code: "Code",
  examples: "Examples",
  /** @type {Record<import("../js/state/examples.js").ExampleName, string>} */
  exampleNames: {
    tiny: "3×3, to work by hand",
    heap: "5×5, one heap",
    storm: "7×7, a small storm",
    dune: "15×15, a dune",
    dunes: "49×49, dunes",
    rings: "149×149, rings",
    largest: "499×499, random",
    full: "499×499, 1,000 everywhere",
  },
  paste: "Paste",
  open: "Open a file",
  share: "Share",
  export: "Export",
  theme: "Switch between light and dark",
  how: "How it works",
  keys: "Keyboard shortcuts",
  close: "Close",
  undo: "Undo",
  redo: "Redo",
  /** @type {(size: number) => string} */
  grid: (size) => `${size}×${size} grid`,
  /** @type {(size: number) => string} */
  visitedGrid: (size) => `${size}×${size} grid from a link`,
  hasError: "The input has an error",
  outdated: "The input has an error, so the board and the numbers are those of an earlier input.",
  mendFirst: "The input has an error. Mend it or undo it first.",

  lost: "Lost sand",
  step: "Step",
  answer: "Answer",
  earlierAnswer: "Earlier input's answer",
  /** @type {(step: number) => string} */
  stepNumber: (step) => `Step ${step}`,
  /** @type {(step: number, last: number) => string} */
  stepOf: (step, last) => `Step ${step} / ${last}`,
  board: "The sand field. W, A, S and D read its cells; ? lists all keys.",
  legend: "Colour scale: deeper sand is brighter. Lost sand is pale.",
  pour: "Pour",
  dig: "Dig",
  predict: "Predict",
  predictHint: "Predict: hide the answer and the next step",
  fullScreen: "Full screen",
  tooFast: "Pause to see a step's arithmetic",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  follow: "Follow",
  table: "Table",
  more: "More controls",

  play: "Play",
  pause: "Pause",
  forward: "Next step",
  back: "Previous step",
  legForward: "Next leg",
  legBack: "Previous leg",
  reset: "Reset",
  end: "Run to the end",
  timeline: "Timeline of lost sand",
  nextLoss: "Next loss",
  goTo: "Step no.",
  speed: "Speed",
  /** @type {(speed: string) => string} */
  stepsPerSecond: (speed) => `${speed} steps/s`,

  tabStep: "This step",
  tabCell: "Cell",
  tabInput: "Input",
  headings: { left: "Left", down: "Down", right: "Right", up: "Up" },
  /** @type {(row: number, col: number) => string} */
  place: (row, col) => `Row ${row}, column ${col}`,
  /** @type {(heading: string, x: string, y: string, lifted: number) => string} */
  moves: (heading, x, y, lifted) => `${heading} from x${x} to y${y}, lifting ${lifted}`,
  atStart: "The tornado waits on the centre cell",
  startHint:
    "Each step lifts the sand on y and scatters it in this pattern. Press Space to play, → for one step, or paste your own grid anywhere on the page.",
  startHintForTouch:
    "Each step lifts the sand on y and scatters it in this pattern. Press ▶ to play, or › for one step.",
  off: "lost",
  /** @type {(lifted: number) => string} */
  shareRule: (lifted) => `Each share is its percentage of ${lifted}, rounded down.`,
  /** @type {(sum: string) => string} */
  lostNow: (sum) => `Off the grid: ${sum}`,
  nothingLost: "No share leaves the grid.",
  /** @type {(origin: number) => string} */
  origin: (origin) => `Coordinates: ${origin}-based`,
  copyBoard: "Copy board",

  row: "Row",
  column: "Column",
  cellHint: "Select a cell, on the grid or in the gutter, to see every step that changes it.",
  /** @type {(place: string, amount: number) => string} */
  cellHolds: (place, amount) => `${place} holds ${amount}`,
  /** @type {(place: string, amount: number) => string} */
  gutterHolds: (place, amount) => `${place}, off the grid, has caught ${amount}`,
  inputAmount: "Amount in the input",
  change: "Change",
  emptied: "lifted",
  /** @type {(share: string, lifted: number, amount: number) => string} */
  received: (share, lifted, amount) => `+${amount}, ${share} of ${lifted}`,
  noSuchCell: "Choose a row and a column that are on the grid.",
  neverChanges: "No step changes this cell.",
  /** @type {(typed: string, max: number) => string} */
  badAmount: (typed, max) =>
    `“${typed}” is not an amount. Expected a whole number from 0 to ${max.toLocaleString("en")}.`,

  inputHint: "Type or paste N and then N rows. Lists and spreadsheet cells work too.",
  /** @type {(size: number) => string} */
  tooLargeToShow: (size) =>
    `The ${size}×${size} grid is loaded, but too large to show whole. Choose a line below to edit it. Typing here starts a new grid.`,
  onlyExcerpt: "The text is large, so only a part of it is shown. The rest is kept.",
  fromLine: "From line",
  linesBefore: "Earlier lines",
  linesAfter: "Later lines",
  size: "Size",
  seed: "Seed",
  randomGrid: "Random grid",
  cases: "Case",
  /** @type {(number: number, count: number, size: number, answer: number | "?") => string} */
  caseName: (number, count, size, answer) =>
    `Case ${number} of ${count}: ${size}×${size}, answer ${answer}`,
  mend: "Go to the error",
  pasteByHand: "Press Ctrl+V or ⌘V, or paste into the input box.",

  pasteByTouch: "Touch and hold the input box, and choose Paste.",
  exampleOnShow: "An example is on show. Paste or type your own input here.",
  showText: "Edit the example's text",
  myGrids: "My grids",
  /** @type {(count: number) => string} */
  newGrids: (count) => (count === 1 ? "This is a new grid." : `These are ${count} new grids.`),
  sourceInBox: "This is a program, and this box is for a grid.",
  openAsSource: "Open it in Code",
  linkInBox: "This is a link, and this box is for a grid.",
  openAsLink: "Open the link",
  notUtf8: "If � is the cause, save the file as UTF-8.",
  isPicture:
    "This is a picture, and I cannot read numbers from one. Paste or open the text itself.",
  notOpened: "This is not a source, so it was not opened with the others. Open it by itself.",
  codeMissing:
    "Code did not load. Reload the page. In a checkout, building Code needs Node.js and npm.",
  keptBoth: "Another tab changed this at the same time. Both versions are kept in the list.",
  madeRoom: "The browser's storage was full, so the oldest of your earlier grids made room.",

  keySelect: "Select a cell and read it",
  keyPan: "Pan",
  keyEdit: "Edit the selected cell",
  keyRun: "In Code, check the source",
  keyLeaveEditor: "In Code, leave the editor",
  keyDeselect: "Clear the selection",

  preview: "Preview of the picture",
  savePng: "Save PNG",
  copyPng: "Copy PNG",
  saveSums: "Save the arithmetic on white",
  range: "A range of steps",
  from: "From",
  to: "To",
  saveGif: "Save GIF",
  saveTrace: "Save trace",
  saveInput: "Save input as a file",
  /** @type {(frames: number) => string} */
  allFrames: (frames) => `The GIF shows every step. Frames: ${frames}.`,
  /** @type {(frames: number) => string} */
  sampledFrames: (frames) => `The GIF samples these steps along the timeline, in ${frames} frames.`,
  /** @type {(last: number) => string} */
  badRange: (last) => `Choose steps from 0 to ${last}, the smaller first.`,
  /** @type {(max: number) => string} */
  traceTooLong: (max) =>
    `A trace file holds at most ${max} steps. Narrow the range, or use “tornado trace”.`,
  working: "Working",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  saved: "Saved.",
  copied: "Copied.",
  cannotCopy:
    "The browser did not allow copying. Allow the clipboard for this page, or save a file.",
  /** @type {(reason: string) => string} */
  failed: (reason) => `That did not work: ${reason}`,

  linkCopied: "Link copied.",
  linkInAddressBar: "The link is in the address bar. Copy it from there.",
  embedHint: "To show this in a blog or a lesson, paste this code there.",
  copyEmbed: "Copy embed code",
  noLinkFromFile:
    "This page is a file on your computer, so a link to it would open for nobody else. Send the input as a file, or use Export for a picture.",
  linkTooLong: "This grid would make a link too long to send. Send the input as a file.",
  linkErrors: {
    damaged: "This link is cut off or damaged, so it was not opened. Ask for the whole link again.",
    newer: "This link was made by a newer version of the page. Open it there.",
    tooLarge: "This link unpacks to more than any grid needs, so it was not opened.",
  },
  unsaved: {
    tooLarge: "A grid or an output here is too large to keep over a reload. Keep your own copy.",
    full: "The browser's storage is full, so your latest work is not saved. Keep your own copy, or remove sources that you no longer need.",
    blocked: "The browser blocks storage, so this work is not saved. Keep your own copy.",
  },

  /** @type {Record<WarningKind["kind"], string>} */
  warningNames: {
    sizeAboveJudge: "size above the limit",
    amountAboveJudge: "amount above the limit",
    sandInCentre: "sand in the centre",
    answerDiffers: "the text gives another answer",
  },
};
