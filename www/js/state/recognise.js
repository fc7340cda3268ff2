// What a text is, when it arrives outside any text field. Nothing here can cost the user work:
// whatever it says, the text becomes a new document, or the user is asked.

/** @typedef {"python" | "java" | "cpp" | "c"} SourceLanguage */

/** A program shows what it is long before this, and a grid may be megabytes long. */
const SAMPLE = 20_000;

/** @type {Record<string, SourceLanguage>} */
const EXTENSIONS = { py: "python", java: "java", cpp: "cpp", cc: "cpp", cxx: "cpp", c: "c" };

/** @type {[SourceLanguage, RegExp][]} Only a program has these, so each is proof of its language. */
const SURE_SIGNS = [
  ["java", /\bvoid\s+main\s*\(\s*(final\s+)?String|^\s*import\s+java\./m],
  ["cpp", /^\s*#\s*include\s*[<"]|\b(int|signed|void)\s+main\s*\(|\busing\s+namespace\b/m],
  ["python", /^[ \t]*def [^\n(]{1,99}\(|\b(input|readline)\s*\(\s*\)/m],
];

/** @type {[SourceLanguage, RegExp][]} A part of a program has these, and a grid does not. */
const LOOPS = [
  ["python", /^[ \t]*(for [^\n]{1,99}? in\b|while\b)[^\n{]{0,300}:/m],
  ["cpp", /\b(for|while)\s*\([^\n]{0,200}[;<][^\n]{0,200}\)|\bvoid\s+\w+\s*\(/],
];

/** As gcc, clang, javac, MSVC, the linkers and Python put it, in English or Korean. */
const COMPILER_ERROR =
  /^\S[^\n]{0,300}?[\d)]\s?: (fatal |심각한 )?(error\b|오류)|^\S*(collect2|ld|LINK)\S*\s?: |^(Syntax|Indentation|Tab)Error: /m;
const CRASH =
  /^Traceback \(most recent call last\)|^Exception in thread |^\S{0,99}\s?Segmentation fault|^terminate called/m;

/** @param {string} text */
export const isCompilerError = (text) => COMPILER_ERROR.test(text.slice(0, SAMPLE));

/** @param {string} text */
export const isCrash = (text) => CRASH.test(text.slice(-SAMPLE));

/** @type {(text: string, signs: [SourceLanguage, RegExp][]) => SourceLanguage | undefined} */
function languageBy(text, signs) {
  // Such messages quote lines of the program.
  if (isCompilerError(text) || isCrash(text)) return undefined;
  const sample = text.slice(0, SAMPLE);
  return signs.find(([, sign]) => sign.test(sample))?.[0];
}

/** @param {string} text */
export const languageOf = (text) => languageBy(text, [...SURE_SIGNS, ...LOOPS]);

/** @param {string} text */
export const isSurelyCode = (text) => languageBy(text, SURE_SIGNS) !== undefined;

/** @type {(name: string) => SourceLanguage | undefined} */
export function languageOfFile(name) {
  const extension = name.match(/\.(\w+)$/)?.[1].toLowerCase() ?? "";
  return Object.hasOwn(EXTENSIONS, extension) ? EXTENSIONS[extension] : undefined;
}

/** @param {string} text */
export const isTrace = (text) => /^\s?=== (sand|end of) trace \d/m.test(text);

/** @param {string} text */
export const isTracedCopy = (text) => /\b(_sand|SandTrace\.at|sand_at)\(\d+, /.test(text);

/**
 * The fragment of one of our links, with its `#`. The link may stand in a sentence or in our embed
 * code, and may name any host, since only the fragment is read.
 * @type {(text: string) => string | undefined}
 */
export function linkIn(text) {
  const line = text.length <= SAMPLE ? text.trim() : "";
  if (line.includes("\n")) return undefined;
  return line.match(/#(grid|size)=[\w%&;=.-]*/)?.[0].replaceAll("&amp;", "&");
}

/** @type {(text: string, fileName?: string) => "source" | "trace" | "link" | "other"} */
export function kindOf(text, fileName = "") {
  if (languageOfFile(fileName)) return "source";
  if (linkIn(text)) return "link";
  // A traced copy holds the words that a trace begins with, but not at the start of a line.
  if (isTrace(text)) return "trace";
  return languageOf(text) ? "source" : "other";
}
