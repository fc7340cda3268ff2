// "Find my bug" in English. Its shape is the type that every other language must have. What the
// diagnosis itself says is in src/diagnose/words, which the command line shares.

/** @import { Cadence, Kind } from "../pkg/hunt.js" */
/** @typedef {typeof messages} BugMessages */

export const messages = {
  yourSource: "Your code",
  run: "Run",
  stop: "Stop",
  backToGrid: "Back to my grid",
  /** @type {(language: string) => string} */
  showSource: (language) => `Show my ${language}`,
  removeSource: "Remove",
  restoreSource: "Bring back the earlier source",
  loadingPython: "Fetching Python. It is about 6 MB, and your browser keeps it.",
  tracing: "Following your program, step by step…",
  stopped: "Stopped. The remaining cases were not run.",
  notRunYet: "Your source is as you left it. Press Run to check it.",
  editedRun: "The source has changed since it was checked. Press Run, or Ctrl+Enter.",
  editedCopy: "The source has changed since it was checked. Copy and run the traced copy again.",
  copyTraced: "Copy the traced copy",
  saveTraced: "Save it",
  runTraced: {
    python: "Run it in your IDE, as a new file. It needs no input.",
    java: "Run it in your IDE, in a file of the same name as your own. It needs no input.",
    cpp: "Run it in your IDE, in the place of your own source. It needs no input.",
  },
  pasteTrace: "Paste all that it prints.",
  failingInput: "The input that it fails on",
  gone: "Gone since the last run:",
  /** @type {(line: number) => string} */
  lineNumber: (line) => `Line ${line}`,
  stopsHere: "it stops here",
  beforeSubmitting: "Before you submit",
  /** @type {(step: number, last: number) => string} */
  replayTitle: (step, last) => `Step ${step} of ${last}, on a test input`,
  /** @type {(step: number) => string} */
  didUntil: (step) => `Your program, last seen at step ${step}`,

  notAnAnswer: "Type the whole number that your program printed.",
  /** @type {(size: number, got: number) => string} */
  rightAnswer: (size, got) => `${size}×${size}: ${got} is the right answer`,
  /** @type {(size: number, got: number, expected: number) => string} */
  wrongAnswer: (size, got, expected) => `${size}×${size}: ${got}, expected ${expected}`,
  forget: "Forget this answer",
  startAgain: "I changed my program: start again",
  /** @type {(size: number) => string} */
  tryNext: (size) => `This ${size}×${size} input tells the most. Run your program on it.`,
  copyInput: "Copy input",
  loadInput: "Show it",
  itsAnswer: "What my program prints for it",
  add: "Add",
  showReport: "Show this report",

  ofAnotherInput: "This output was pasted for another input, so it is not compared with this one.",
  compareHere: "Compare it with this input",
  backToItsInput: "Go back to its input",
  takeAsInput: "This is an input, not my output",
  /** @type {Record<Kind, string>} */
  kinds: {
    path: "Path",
    pattern: "Pattern",
    amount: "Amount",
    edge: "Edge",
    total: "Total",
    output: "Output",
  },
  did: "What your program did",
  should: "What it should do",
  goThere: "Show it on the board",
  checked: "What was checked",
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

  snippetHint:
    "Call dump after each step's scatter, and paste all that the program prints. For first, give the index of your grid's first row: 0, 1, or 2 inside a border. r and c are the tornado's indices.",
  /** @type {(language: string) => string} */
  copy: (language) => `Copy ${language}`,
  counterexampleHint:
    "These inputs test every heading, every edge and every point at which a share's rounding changes.",
  /** @type {(size: number, answer: number) => string} */
  counterexample: (size, answer) => `${size}×${size}, answer ${answer}`,
  copyAll: "Copy all, with answers",
};
