// The records of Code's documents, which docs/links.md describes.

import { ContentTable, unpackContents } from "../../formats/contents.js";
import {
  encodeHistory,
  expectAll,
  isCase,
  isCount,
  isText,
  mapHistory,
  VERSION,
} from "../../formats/record.js";
import { identify, lengthOf } from "../../state/content.js";

/** @import { Format } from "../../formats/record.js" */
/** @import { About, CaseOf } from "../../state/content.js" */
/** @import { Answer } from "../state/answers.js" */
/** @import { Removed } from "../state/bin.js" */
/** @import { Output } from "../state/outputs.js" */
/** @import { Source } from "../state/sources.js" */

/** @type {(about: About) => CaseOf} */
const storeAbout = ({ content, index }) => ({ content, index });

/** @type {Format<Source>} */
export const SOURCE_FORMAT = {
  kind: "source",
  lengthOf: ({ text }) => text.length,
  encode({ id: _, undo, ...source }, undoCharacters) {
    const hasRoom = JSON.stringify(undo ?? null).length <= undoCharacters;
    return { v: VERSION, ...source, undo: hasRoom ? undo : undefined };
  },
  /** @type {(id: string, record: Source) => Source} */
  decode(id, { name, number, text, language, isLanguageChosen, trace, undo, madeAt }) {
    const isLanguage = ["python", "java", "cpp", "c"].includes(language);
    expectAll([name, text, trace].every(isText), isLanguage, [number, madeAt].every(isCount));
    return { id, name, number, text, language, isLanguageChosen, trace, undo, madeAt };
  },
};

/**
 * @param {Output} output
 * @param {number} undoCharacters
 */
function encodeOutput({ source, about, history, overrides, changedAt }, undoCharacters) {
  const table = new ContentTable();
  const versions = encodeHistory(history, (entry) => table.add(entry), table, undoCharacters);
  return { v: VERSION, source, about: storeAbout(about), overrides, changedAt, ...versions };
}

/** @type {Format<Output>} */
export const OUTPUT_FORMAT = {
  kind: "output",
  lengthOf: ({ about, history }) => lengthOf(about.content) + lengthOf(history.present),
  encode: encodeOutput,
  /** @type {(id: string, record: ReturnType<typeof encodeOutput>) => Output} */
  decode(id, record) {
    const { source, about, overrides, changedAt } = record;
    const contents = /** @type {{ text: string }[]} */ (unpackContents(record.contents));
    const history = mapHistory(record, (number) => {
      expectAll(isText(contents[number].text));
      return contents[number];
    });
    expectAll(isText(source), isCase(about), isCount(changedAt));
    return { id, source, about: identify(about), history, overrides: { ...overrides }, changedAt };
  },
};

/** @type {Format<Answer>} */
export const ANSWER_FORMAT = {
  kind: "answer",
  lengthOf: ({ about }) => lengthOf(about.content),
  encode: ({ id: _, about, ...answer }) => ({ v: VERSION, ...answer, about: storeAbout(about) }),
  /** @type {(id: string, record: Answer) => Answer} */
  decode(id, { source, about, typed, changedAt }) {
    expectAll(isText(source), isText(typed), isCase(about), isCount(changedAt));
    return { id, source, about: identify(about), typed, changedAt };
  },
};

/** @typedef {[id: string, record: never][]} StoredList */

/** @type {Format<Removed>} */
export const REMOVED_FORMAT = {
  kind: "removed",
  lengthOf: ({ source }) => source.text.length,
  encode: ({ source, outputs, answers, removedAt }, undoCharacters) => ({
    v: VERSION,
    removedAt,
    source: SOURCE_FORMAT.encode(source, undoCharacters),
    outputs: outputs.map((output) => [output.id, OUTPUT_FORMAT.encode(output, undoCharacters)]),
    answers: answers.map((answer) => [answer.id, ANSWER_FORMAT.encode(answer, undoCharacters)]),
  }),
  /** @type {(id: string, record: { source: never, outputs: StoredList, answers: StoredList, removedAt: number }) => Removed} */
  decode: (id, { source, outputs, answers, removedAt }) => ({
    id,
    removedAt,
    source: SOURCE_FORMAT.decode(id, source),
    outputs: outputs.map((stored) => OUTPUT_FORMAT.decode(...stored)),
    answers: answers.map((stored) => ANSWER_FORMAT.decode(...stored)),
  }),
};
