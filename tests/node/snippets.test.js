// Each print snippet goes into a program with each layout of array, and its output must be
// understood as right.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isSnippet, SNIPPETS } from "../../www/js/code/snippets.js";
import { STARTERS } from "../../www/js/code/starters.js";
import { languageOf } from "../../www/js/state/recognise.js";
import { run, SMALL, scratch, TORNADO } from "./support.js";

// The positions, totals and boards come from the independent Python solution.
const student = ["python3", "tests/programs/student.py", "-", "nested", "step", "position"];
const states = [...run(".", student, { input: SMALL }).matchAll(/(\d) (\d) (\d+)\n.*?(\[.*)/g)].map(
  ([, row, col, lost, board]) => ({ row, col, lost, cells: JSON.parse(board).flat() }),
);

/** Statements, valid in all three languages, that fill the array and print it for each step. */
const body = (first) =>
  states
    .flatMap(({ row, col, lost, cells }) => [
      ...cells.map(
        (cell, at) => `a[${first + Math.floor(at / 3)}][${first + (at % 3)}] = ${cell};`,
      ),
      `dump(a, ${first}, 3, ${row} + ${first}, ${col} + ${first}, ${lost});`,
    ])
    .join("\n");

const LANGUAGES = {
  Python: {
    file: "main.py",
    commands: [["python3", "main.py"]],
    wrap: (code, statements) => `${code}\n${statements}`,
    arrays: [
      [0, "a = [[0] * 3 for _ in range(3)]"],
      [1, "a = [[9] * 4 for _ in range(4)]"],
      [2, "a = [[9] * 7 for _ in range(7)]"],
    ],
  },
  Java: {
    file: "Main.java",
    commands: [
      ["javac", "Main.java"],
      ["java", "-cp", ".", "Main"],
    ],
    wrap: (code, statements) =>
      `class Main { ${code} public static void main(String[] _a) { ${statements} } }`,
    arrays: [
      [0, "int[][] a = new int[500][500];"],
      [1, "int[][] a = new int[4][4];"],
    ],
  },
  "C++": {
    file: "main.cpp",
    commands: [["g++", "-Wall", "-Werror", "main.cpp", "-o", "main"], ["./main"]],
    wrap: (code, statements) => `#include <vector>\n${code}\nint main() { ${statements} }`,
    arrays: [
      [0, "int N = 3; int a[N][N];"],
      [1, "static long long a[501][501];"],
      [2, "std::vector<std::vector<int>> a(7, std::vector<int>(7));"],
    ],
  },
};

for (const [language, code] of Object.entries(SNIPPETS)) {
  const { file, commands, wrap, arrays } = LANGUAGES[language];
  for (const [first, declaration] of arrays) {
    test(`the ${language} snippet with ${declaration}`, (t) => {
      const folder = scratch(t);
      writeFileSync(join(folder, file), wrap(code, `${declaration}\n${body(first)}`));
      writeFileSync(join(folder, "input.txt"), SMALL);
      const output = commands.map((command) => run(folder, command)).at(-1);
      const diff = (input) =>
        JSON.parse(run(folder, [TORNADO, "diff", "input.txt", "-", "--json"], { input }));
      const { verdict, understood, checked } = diff(output);
      assert.deepEqual([verdict, understood.boards, checked.totals], ["match", 8, 8]);
      assert.throws(() => diff(output.replace("lost: 1373", "lost: 1374")), { status: 1 });
    });
  }
}

test("each snippet is known for what it is, and its output is not", () => {
  assert.deepEqual(Object.values(SNIPPETS).map(isSnippet), [true, true, true]);
  assert.equal(isSnippet("tornado: 1 0\n1 2 3\nlost: 4"), false);
});

for (const [language, name] of Object.entries({ python: "Python", java: "Java", cpp: "C++" })) {
  test(`the ${name} starter reads the input, and prints 0`, (t) => {
    const [folder, { file, commands }] = [scratch(t), LANGUAGES[name]];
    const starter = STARTERS[language]("TASK");
    assert.equal(languageOf(starter), language);
    const printed = (source) => {
      writeFileSync(join(folder, file), source);
      return commands.map((command) => run(folder, command, { input: SMALL })).at(-1);
    };
    assert.equal(printed(starter), "0\n");
    assert.equal(printed(starter.replace(/(#|\/\/) TASK/, "lost = board[2][1];")), "990\n");
  });
}
