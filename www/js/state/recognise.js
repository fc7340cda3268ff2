// Tells a program's source, and what its traced copy prints, from a grid.

/** @typedef {"python" | "java" | "cpp"} SourceLanguage */

/** A program shows what it is long before this, and a grid may be megabytes long. */
const SAMPLE = 20_000;

/** @type {[SourceLanguage, RegExp][]} A grid that is copied out of a program has none of these. */
const SIGNS = [
  ["java", /\bvoid\s+main\s*\(\s*(final\s+)?String|^\s*import\s+java\./m],
  ["cpp", /^\s*#\s*include\s*[<"]|\b(int|signed|void)\s+main\s*\(|\busing\s+namespace\b/m],
  ["python", /^[ \t]*(def [^\n(]{1,99}\(|(for [^\n]{1,99}? in\b|while\b)[^\n{]{0,300}:)/m],
  ["python", /\b(input|readline)\s*\(\s*\)/],
  // A part of a program, which is then told that it has no main function.
  ["cpp", /\b(for|while)\s*\([^\n]{0,200}[;<][^\n]{0,200}\)|\bvoid\s+\w+\s*\(/],
];

/** @type {(text: string) => SourceLanguage | undefined} */
export function languageOf(text) {
  const sample = text.slice(0, SAMPLE);
  // It quotes lines of the program.
  if (sample.includes("Traceback (most recent call last)")) return undefined;
  return SIGNS.find(([, sign]) => sign.test(sample))?.[0];
}

/** @param {string} text */
export const isTrace = (text) => /^\s?=== (sand|end of) trace \d/m.test(text);

/** @param {string} text */
export const isTracedCopy = (text) => /\b(_sand|SandTrace\.at|sand_at)\(\d+, /.test(text);
