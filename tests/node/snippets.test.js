// Each print snippet goes into a right solution, and its output must be understood as right.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SNIPPETS } from "../../www/js/views/bug/snippets.js";
import { onPath } from "../../xtask/js/browser.js";
import { run, SMALL, scratch, TORNADO } from "./support.js";

// The boards and totals come from the independent Python solution.
const printed = run(".", ["python3", "tests/programs/student.py", "-", "nested", "step", "total"], {
  input: SMALL,
});
const states = [...printed.matchAll(/(\[\[.*\]\])\s+lost = (\d+)/g)].map(([, board, lost]) => ({
  board,
  lost,
}));
const braces = (board) => board.replaceAll("[", "{").replaceAll("]", "}");
const calls = (call) => states.map(call).join("\n");

const PROGRAMS = {
  Python: [
    "main.py",
    (code) => `${code}\n${calls(({ board, lost }) => `dump(${board}, ${lost})`)}`,
    [["python3", "main.py"]],
  ],
  Java: [
    "Main.java",
    (code) =>
      `class Main { ${code} public static void main(String[] a) { ${calls(({ board, lost }) => `dump(new int[][]${braces(board)}, ${lost});`)} } }`,
    [
      ["javac", "Main.java"],
      ["java", "-cp", ".", "Main"],
    ],
  ],
  "C++": [
    "main.cpp",
    (code) =>
      `${code}\nint main() { ${calls(({ board, lost }) => `{ int a[9][9] = ${braces(board)}; dump(a, 3, ${lost}); }`)} }`,
    [["g++", "-Wall", "-Werror", "main.cpp", "-o", "main"], ["./main"]],
  ],
};

for (const [language, code] of Object.entries(SNIPPETS)) {
  const [file, wrap, commands] = PROGRAMS[language];
  test(`the ${language} snippet`, { skip: !onPath(commands[0][0]) }, (t) => {
    const folder = scratch(t);
    writeFileSync(join(folder, file), wrap(code));
    writeFileSync(join(folder, "input.txt"), SMALL);
    const input = commands.map((command) => run(folder, command)).at(-1);
    const diff = (input) =>
      JSON.parse(run(folder, [TORNADO, "diff", "input.txt", "-", "--json"], { input }));
    assert.deepEqual([diff(input).verdict, diff(input).understood.boards], ["match", 8]);
    assert.throws(() => diff(input.replace("lost: 1373", "lost: 1374")), { status: 1 });
  });
}
