// What a text is taken for, when it is pasted outside any field.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  isCompilerError,
  isCrash,
  kindOf,
  languageOf,
  linkIn,
} from "../../www/js/state/recognise.js";
import { scratch } from "./support.js";

const filesIn = (folder) =>
  readdirSync(`tests/cases/${folder}`).map((name) => ({
    name,
    text: readFileSync(`tests/cases/${folder}/${name}`, "utf8"),
  }));

test("every program is a source in its own language, and no input or dump is one", () => {
  const languages = { py: "python", java: "java", cpp: "cpp", c: "cpp" };
  for (const { name, text } of ["programs", "students", "varied"].flatMap(filesIn))
    assert.equal(languageOf(text), languages[name.split(".").at(-1)], name);
  for (const { name, text } of ["inputs", "dumps"].flatMap(filesIn))
    assert.equal(kindOf(text), "other", name);
});

test("what the real compilers say of a broken source is no source, though it quotes one", (t) => {
  const cwd = scratch(t);
  for (const [file, source, command, isNamed] of [
    ["a.cpp", "int main() { for (int i = 0; i < n; i++) {} }", "g++ a.cpp", isCompilerError],
    ["a.cpp", "#include <nothing>", "g++ a.cpp", isCompilerError],
    ["a.cpp", "void f(); int main() { f(); }", "g++ a.cpp", isCompilerError],
    [
      "A.java",
      "class A { public static void main(String[] a) { x } }",
      "javac A.java",
      isCompilerError,
    ],
    ["a.py", "n = int(input()\n", "python3 a.py", isCompilerError],
    ["a.py", "n = int(input())\n", "python3 a.py", isCrash],
    [
      "A.java",
      "class A { public static void main(String[] a) { a[0] = null; } }",
      "java A.java",
      isCrash,
    ],
  ]) {
    writeFileSync(join(cwd, file), source);
    const { stderr } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
    assert.deepEqual([isNamed(stderr), kindOf(stderr)], [true, "other"], stderr);
  }
  for (const message of [
    "C:\\풀이\\main.cpp(12,5): error C2065: 'n': 선언되지 않은 식별자입니다.\n  int main() {",
    "Main.java:7: 오류: ';'이(가) 필요합니다.\n    for (int i = 0; i < n; i++)",
  ])
    assert.deepEqual([isCompilerError(message), kindOf(message)], [true, "other"], message);
});

test("a link is found alone, in a sentence and in the embed code", () => {
  const hash = "#size=5&seed=1&step=2&v=1";
  for (const text of [
    ` https://example.org/t/?lang=ko${hash}\n`,
    `이거 봐 (https://example.org/${hash}) 신기하다`,
    `<iframe src="https://example.org/?embed=1${hash.replaceAll("&", "&amp;")}"></iframe>`,
  ])
    assert.equal(linkIn(text), hash, text);
  assert.equal(kindOf(`# from https://example.org/${hash}\nn = int(input())\n`), "source");
});
