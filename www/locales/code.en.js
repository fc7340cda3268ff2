// Code in English. Its shape is the type that every other language must have. What the
// debugger itself says is in src/debugger/words, which the command line shares.

/** @import { Cadence, FindingKind, Grade } from "../pkg/debugger.js" */
/** @typedef {typeof messages} CodeMessages */

export const messages = {
  sources: "Your sources",
  newSource: "+ New",
  openSources: "Open files",
  /** @type {(number: number) => string} */
  untitled: (number) => `Code ${number}`,
  removeSource: "Remove this source",
  /** @type {(name: string) => string} */
  removed: (name) => `${name} was removed.`,
  /** @type {(name: string) => string} */
  restore: (name) => `Bring back ${name}`,
  removedElsewhere: "This source was removed in another tab.",
  changedElsewhere: "This source was changed in another tab.",
  sourceLanguage: "Language",
  undo: "Undo",
  undoEdit: "Undo the last edit",
  close: "Close",
  /** @type {(limit: number) => string} */
  tooLong: (limit) => `A source may be at most ${limit.toLocaleString("en")} characters long.`,
  isTracedCopy: "This is the traced copy. Run it in your IDE, and paste what it prints.",
  isNotText: "This is not text, or it is UTF-16 without a byte order mark. Save it as UTF-8.",
  traceWithoutSource: "This is a trace. Paste the source that it comes from first.",

  welcomeTitle: "Why is my solution wrong?",
  welcome:
    "Paste your Python, Java or C++ just as it is, or drop its file. You get the first step that goes wrong, and the line to look at.",
  staysHere: "Your code stays on this device. It is never uploaded, and never put in a link.",
  startFrom: "Or start from code that only reads the input:",
  starterTask: "Walk the spiral, scatter the sand, and add what leaves the grid to lost.",
  yourCode: "Your code",
  editorPlaceholder: "Paste or write your code here.",
  editorHint: "Tab indents. Press Esc and then Tab to leave the editor.",

  askTitle: "What is this text?",
  askGrid: "A grid: watch it",
  askOutput: "My program's output: check it",
  askSource: "Code: open it in the editor",
  shareTitle: "Share a grid",
  shareHint: "A link holds one grid and one step. It never holds your code or its findings.",
  /** @type {(size: number) => string} */
  shareFailing: (size) => `Copy a link to the ${size}×${size} that my code fails on`,
  /** @type {(size: number) => string} */
  shareWatched: (size) => `Copy a link to the ${size}×${size} in Watch`,

  run: "Run",
  stop: "Stop",
  verdict: "Verdict",
  fetching: {
    pyodide: "Fetching Python. It is about 6 MB, and your browser keeps it.",
    clang: "Fetching the compiler. It is 27 MB, and your browser keeps it.",
  },
  /** @type {(language: string) => string} */
  needsClang: (language) => `${language} runs in this page, once it has a compiler.`,
  clangIsFetched:
    "The first run downloads clang from this site. It is 27 MB, and your browser keeps it.",
  fetchAndRun: "Download 27 MB and run",
  checking: "Checking your code…",
  waitsItsTurn: "Waiting for the sources before it…",
  tasks: {
    build: "Compiling…",
    probe: "Trying how it reads its input…",
    trace: "Following your program, step by step…",
    shrink: "Looking for a smaller input that it fails on…",
    ownGrid: "Running on the grid in Watch…",
  },
  /** @type {(number: number, all: number, size: number) => string} */
  runningCase: (number, all, size) => `Running case ${number} of ${all}, with N=${size}…`,
  /** @type {(count: number) => string} */
  tryingEdits: (count) => `Running small edits of your code (${count} so far)…`,
  stopped: "Stopped before the end.",
  /** @type {(reason: string) => string} */
  runnerFailed: (reason) =>
    `The page could not run it, which is no fault of your code (${reason}). Press Run to try again.`,
  /** @type {(time: string) => string} */
  timeHere: (time) => `Time: ${time}. It was taken on this device, and the judge's will differ.`,
  /** @type {(time: string) => string} */
  largestRight: (time) => `The largest case that it got right: ${time}.`,
  notRunYet: "Not checked yet. Press Run to check it.",
  /** @type {(language: string) => string} */
  runsInIde: (language) => `Not checked yet. ${language} is checked by one run in your own IDE.`,
  editedRun: "The source has changed since it was checked. Press Run, or Ctrl+Enter.",
  editedCopy: "The source has changed since it was checked. Copy and run the traced copy again.",
  linesAreEarlier: "The line numbers below are from before the edit. The marks follow the lines.",
  failingInput: "The input that it fails on",
  alsoFails: "It fails on this one too.",
  beforeSubmitting: "Before you submit",

  /** @type {(all: number, passed: number, unchecked: number) => string} */
  classTitle: (all, passed, unchecked) =>
    `All ${all} sources: ${passed} passed${unchecked ? `, ${unchecked} not checked yet` : ""}`,
  checkAll: "Check all",
  copyClass: "Copy as a table",
  columns: {
    file: "File",
    verdict: "Verdict",
    finding: "First finding",
    time: "Time",
    group: "Group",
  },
  /** @type {Record<Grade, string>} */
  grades: {
    pass: "pass",
    rejected: "rejected",
    wrong: "wrong",
    crash: "crash",
    timeout: "timeout",
    incomplete: "cannot tell",
  },
  notChecked: "Not checked yet",
  needsIde: "It needs one run in an IDE.",
  phases: {
    waiting: "Waiting…",
    asking: "It needs the compiler, which Check all downloads (27 MB).",
    running: "Checking…",
    stopped: "",
    failed: "The page could not run it.",
    done: "What was pasted is not its trace.",
  },

  runOnGrid: "Run on my grid",
  /** @type {(size: number, answer: number, isInWatch: boolean) => string} */
  printedFor: (size, answer, isInWatch) =>
    `What it printed for ${isInWatch ? `the ${size}×${size} in Watch` : `an earlier ${size}×${size}`}, whose answer is ${answer}`,
  beganWith: "Its output begins:",
  printedEarlier: "This is from before your last edit.",
  printedNothing: "It printed nothing.",
  onlyTheEnd: "It printed too much to show, so this is the end of it.",
  /** @type {(seconds: number) => string} */
  timedOut: (seconds) => `It was still running after ${seconds} s, and was stopped.`,
  compareBoards: "Check these as boards",

  copyGuide: "Check it with a traced copy",
  copyTraced: "Copy the traced copy",
  saveTraced: "Save it",
  runTraced: {
    python: "Run it in your IDE, as a new file. It needs no input.",
    java: "Run it in your IDE, as a new file SandCheck.java beside your own. It needs no input, and tries every case.",
    cpp: "Run it in your IDE, in a new project. It needs no input.",
    c: "Run it in your IDE, in a new project. It needs no input.",
  },
  copyDoesNotCompile:
    "This is a compiler's error. Mend the line that it names in your source, and copy the traced copy again. If only the copy fails to compile, use “Paste my debug output”.",
  pasteTrace: "Paste all that it prints.",

  stages: "The stages of a solution",
  /** @type {(stage: string) => string} */
  nextStage: (stage) => `Right so far. Next: ${stage.toLowerCase()}.`,
  showFix: "Show me the fix",
  searchingForFix: "Looking for a fix. It is shown once it has been run.",
  applyFix: "Apply",
  fixInTerminal:
    "A fix must be run before it is shown, and Java does not run in this page. In a terminal, `tornado check --fix Main.java` searches for one.",
  gone: "Gone since the last run:",
  /** @type {(line: number) => string} */
  lineNumber: (line) => `Line ${line}`,
  lineIsGone: "That line has been replaced since the source was checked.",
  /** @type {(count: number) => string} */
  otherSuspects: (count) => `Other lines to look at (${count})`,
  /** @type {(first: number, isTransposed: boolean) => string} */
  counting: (first, isTransposed) =>
    isTransposed
      ? `Cells are (column,row) from ${first}, as in your array. Offsets are (row, column).`
      : `Cells are (row,column) from ${first}, as in your array.`,
  stopsHere: "it stops here",
  back: "Previous step",
  forward: "Next step",
  step: "Step",
  /** @type {(step: number, last: number, size: number) => string} */
  replayTitle: (step, last, size) => `Your run on the ${size}×${size}: step ${step} of ${last}`,
  /** @type {(step: number) => string} */
  didUntil: (step) => `Your program, last seen at step ${step}`,

  answerTitle: "Type my wrong answer",
  /** @type {(size: number) => string} */
  myAnswer: (size) => `What my program prints for the ${size}×${size} in Watch`,
  findMistakes: "Find mistakes",
  copyGrid: "Copy that grid",
  codeTellsMore: "Your code will tell what a number cannot: the step, and the line.",
  pasteMyCode: "Paste my code",
  seeVerdict: "Checking the code itself tells more than a number can. See the verdict above.",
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
  watchInput: "Watch it",
  itsAnswer: "What my program prints for it",
  add: "Add",

  outputTitle: "Paste my debug output",
  outputHint: "The boards that your program printed, in any format",
  outputGrid: "The grid that the output is for",
  /** @type {(size: number) => string} */
  forGridInWatch: (size) => `For the ${size}×${size} in Watch`,
  /** @type {(size: number, number: number) => string} */
  forEarlierGrid: (size, number) => `For an earlier grid (${number}): ${size}×${size}`,
  openOutput: "Open an output file",
  compareWithWatch: "Compare it with the grid in Watch",
  gridUnreadable: "The grid that this output was given for can no longer be read.",
  isCompilerError:
    "This is a compiler's error, so the program did not run. Mend the line that it names, and paste what the program then prints.",
  isCrash:
    "This is the message of a crash, and I found no boards to check before it. Mend the line that it names.",
  isSnippet:
    "This is our code that prints the board. Put it in your program, run that, and paste what it prints.",
  isSource: "This is source code, and this box is for what a program prints.",
  useAsSource: "Open it as a source",
  isTrace: "This is the output of a traced copy, which has its own box.",
  useAsTrace: "Read it as a trace",
  isLink: "This is a link. Paste it outside this box to open it.",
  isAnswer: "This is one number, with no boards.",
  useAsAnswer: "Check it as my answer",
  /** @type {Record<FindingKind, string>} */
  kinds: {
    path: "Path",
    pattern: "Pattern",
    amount: "Amount",
    edge: "Edge",
    total: "Total",
    output: "Output",
    other: "Other",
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
  largeOutput: (length) =>
    `${length} characters are loaded, too many for this box. Whatever you put in it replaces them.`,
  clear: "Clear",

  overrideTitle: "Change how the output is read",
  snippetTitle: "Code that prints the board",
  counterexampleTitle: "Counterexamples to try",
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
