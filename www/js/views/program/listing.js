// The source, to read and to edit. A see-through text area lies over lines that can be marked.

import { words } from "../../code/words.js";
import { element, field, fill, make } from "../dom.js";

/** @import { ToldLine } from "../../../pkg/hunt.js" */
/** @import { Bench } from "../../code/main.js" */

const KEYWORDS =
  "def|for|while|if|elif|else|return|break|continue|import|from|global|class|in|and|or|not|" +
  "int|long|double|float|void|static|public|const|auto|new|struct|using";
/** Only for colour, so it looks at one line at a time. */
const COLOURED = (/** @type {string} */ comment) =>
  new RegExp(`(${comment}.*|"[^"]*"|\\b\\d[\\d.]*|\\b(?:${KEYWORDS})\\b)`);
const PATTERNS = { python: COLOURED("#"), java: COLOURED("//"), cpp: COLOURED("//") };

/** @param {Bench} state */
export function mountListing(state) {
  const { bench, changes, hunt, preferences, program } = state;
  const editor = field("source");
  editor.oninput = () => {
    program.edit(editor.value);
    fill("source", program.code?.text ?? "");
  };
  editor.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) program.run();
  };
  element("run-source").onclick = () => program.run();
  element("leave-source").onclick = () => hunt.turnTo("dump");
  changes.watch(
    () => [program.code, bench.findings, bench.chosen, errorLine(state)],
    () => drawLines(state),
  );
  changes.watch(
    () => [bench.runsHere, preferences.t],
    () => {
      const t = words(state);
      Object.assign(element("run-source"), { hidden: !bench.runsHere, textContent: t.run });
      element("leave-source").textContent = t.backToGrid;
      element("source-title").textContent = t.yourSource;
    },
  );
  changes.watch(
    () => [bench.findings[bench.chosen]?.lines[0]?.line ?? errorLine(state), bench.results?.of],
    () => reveal(bench.findings[bench.chosen]?.lines[0]?.line ?? errorLine(state)),
  );
}

/** @param {Bench} state */
const errorLine = ({ bench }) => bench.report?.line ?? bench.results?.judgement?.line ?? null;

/** @param {Bench} state */
function drawLines(state) {
  const [{ bench }, { code }] = [state, state.program];
  fill("source", code?.text ?? "");
  /** @type {ToldLine[]} */
  const suspects = [...(bench.findings[bench.chosen]?.lines ?? [])];
  const line = errorLine(state);
  if (line && !suspects.length) suspects.push({ line, role: words(state).stopsHere, values: [] });
  if (!bench.linesHold) suspects.length = 0;

  const draw = (/** @type {string} */ text, /** @type {number} */ index) => {
    const row = make("div", {}, ...coloured(text, PATTERNS[code?.language ?? "python"]));
    const rank = suspects.findIndex((suspect) => suspect.line === index + 1);
    if (rank < 0) return row;
    row.dataset.line = String(index + 1);
    row.classList.toggle("likeliest", rank === 0);
    const { role, values } = suspects[rank];
    if (!bench.isOutdated) row.append(make("small", {}, values.join(", ") || role));
    return row;
  };
  element("lines-of-source").replaceChildren(...(code?.text.split("\n").map(draw) ?? []));
}

/** @type {(text: string, pattern: RegExp) => (Node | string)[]} */
function coloured(text, pattern) {
  const kind = (/** @type {string} */ piece) =>
    /^\d/.test(piece) ? "number" : /^\w/.test(piece) ? "keyword" : "remark";
  return text
    .split(pattern)
    .map((piece, index) => (index % 2 ? make("span", { className: kind(piece) }, piece) : piece));
}

/** @param {number | null} line is brought to the middle of the listing, without moving the page */
function reveal(line) {
  const row = /** @type {HTMLElement} */ (element("lines-of-source").children[(line ?? 0) - 1]);
  const listing = element("listing");
  if (row) listing.scrollTo({ top: row.offsetTop - listing.clientHeight / 2, left: 0 });
}

/** @param {number} line gets the caret */
export function goToLine(line) {
  const editor = field("source");
  const before = editor.value.split("\n").slice(0, line);
  const caret = before.join("\n").length - (before.at(-1)?.trimStart().length ?? 0);
  editor.setSelectionRange(caret, caret);
  editor.focus({ preventScroll: true });
  reveal(line);
  element("listing").scrollIntoView({ block: "nearest" });
}
