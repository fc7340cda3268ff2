// Follows each page of the manual from top to bottom: runs its `console` blocks, makes the edits in
// its `diff` blocks, and compares what is printed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { onPath } from "../../xtask/js/browser.js";
import { scratch, TORNADO } from "./support.js";

const pages = [
  "CHANGELOG.md",
  "README.md",
  "README.ko.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const env = { ...process.env, PATH: dirname(TORNADO) + delimiter + process.env.PATH };

/** What PowerShell and sh read alike: these programs, plain words, pipes and `>`. */
const PORTABLE = /^((^| \| )(tornado|python3|cat)( [\w.-]+)*)+( > [\w.]+)?$/;

/** The rule that docs/command-line.md states. */
function exitCodeOf(output) {
  if (output.startsWith("error:")) return 2;
  return /^(differs|incomplete|wrong|crash|timeout):/.test(output) ? 1 : 0;
}

function runConsole(block, cwd, shell) {
  for (const part of block.split(/^\$ /m).slice(1)) {
    const [command, ...lines] = part.split("\n");
    const expected = lines.join("\n");
    assert.match(command, PORTABLE);
    const [program, ...args] = shell(command);
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
    // A last line of "…" stands for more.
    const shown = expected.replace(/^…\n$/m, "");
    const printed = stderr + stdout;
    assert.equal(shown === expected ? printed : printed.slice(0, shown.length), shown, command);
    assert.equal(status, exitCodeOf(expected), command);
  }
}

function edit(block, file) {
  const [old, fixed] = block.split("\n").map((line) => line.slice(1));
  const source = readFileSync(file, "utf8");
  assert.ok(source.includes(old), old);
  writeFileSync(file, source.replace(old, fixed));
}

function follow(t, shell) {
  for (const page of pages) {
    const [text, cwd] = [readFileSync(page, "utf8"), scratch(t)];
    cpSync("docs/example", cwd, { recursive: true });
    for (const [, kind, block] of text.matchAll(/```(console|diff)\n(.*?)```/gs)) {
      if (kind === "console") runConsole(block, cwd, shell);
      else edit(block, join(cwd, "my.py"));
    }
  }
}

test("the manual's commands work in sh", (t) => follow(t, (line) => ["sh", "-c", line]));

test(
  "the manual's commands work in PowerShell",
  {
    skip: !onPath("pwsh") && "pwsh is not on PATH",
  },
  (t) => follow(t, (line) => ["pwsh", "-NoProfile", "-Command", `${line}; exit $LASTEXITCODE`]),
);

test("the manual's links lead to files and headings that exist", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replaceAll(" ", "-")
      .replace(/[^\p{L}\d-]/gu, "");
  for (const page of pages) {
    const links = readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g);
    for (const [link, path, anchor] of links) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (!anchor) continue;
      const headings = [...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)];
      assert.ok(
        headings.some(([, heading]) => anchorOf(heading) === anchor),
        `${page}: ${link}`,
      );
    }
  }
});

for (const tour of ["docs/tour.md", "docs/debugger-tour.md"]) {
  test(`${tour} quotes the source as it stands`, () => {
    const squeeze = (text) => text.replace(/\s+/g, " ").trim();
    const quotes = [...readFileSync(tour, "utf8").matchAll(/```\w+\n(?:\/\/|#) (\S+)\n(.*?)```/gs)];
    assert.ok(quotes.length > 0);
    for (const [, file, code] of quotes) {
      for (const piece of code.split(/\/\/ …/))
        assert.ok(
          squeeze(readFileSync(file, "utf8")).includes(squeeze(piece)),
          `${file}: ${piece}`,
        );
    }
  });
}
