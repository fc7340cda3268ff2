// The judge on the page, with the real clang and Pyodide.

import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { onPath } from "../../xtask/js/browser.js";
import { copied, drop, expect, loadSmall, PYTHON_STARTS, paste, test, visit } from "./support.js";

const caseOf = (name) => readFileSync(`tests/cases/verdicts/${name}`, "utf8");
const ROWS = readFileSync("tests/cases/verdicts.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));
const CPP = caseOf("label.cpp").replace("#1 ", "");
const PYTHON = caseOf("prompt.py").replace('"N: "', "");
/** Its verdict comes from the small cases, and so comes soon. */
const WRONG_PYTHON = PYTHON.replace("(2, 0, 5)", "(2, 0, 6)");

/** Opens a source and runs it. Returns its verdict, its text and the marked lines. */
async function judged(page, name, text) {
  await drop(page, "body", [[name, text]]);
  await expect(page.locator("#source-title")).toContainText(name);
  await page.click("#run");
  await expect(page.locator("#running")).toBeHidden(PYTHON_STARTS);
  return {
    verdict: await page.getAttribute("#verdict", "data-verdict"),
    said: await page.textContent("#outcome"),
    lines: await page.locator("[data-line]").evaluateAll((all) => all.map((it) => it.dataset.line)),
  };
}

for (const extension of [".cpp", ".py"]) {
  test(`each ${extension} case has its true verdict and its line`, async ({ page }) => {
    test.setTimeout(400_000);
    const rows = ROWS.filter(([name]) => name.endsWith(extension));
    expect(rows.length).toBeGreaterThan(7);
    for (const [name, verdicts, line] of rows) {
      const { verdict, said, lines } = await judged(page, name, caseOf(name));
      // Only a terminal measures time and memory, so the page gives these two no verdict.
      const expected = ["slow.cpp", "hungry.cpp"].includes(name) ? "incomplete" : verdicts;
      expect(expected.split(" or "), `${name}: ${said}`).toContain(verdict);
      if (line !== "-") expect(lines, name).toContain(line);
      if (verdict === "pass") expect(said).toMatch(/N=499 [\d.]+ s, limit \d s/);
      if (name === "true_division.py") expect(said).toContain("percent // 100");
    }
  });
}

test("clang is fetched only on the student's word, and once", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => request.url().includes("llvm") && fetched.push(request.url()));
  await paste(page, CPP);
  await expect(page.locator("#verdict")).toContainText("27 MB");
  expect(fetched).toEqual([]);
  await page.getByRole("button", { name: "Download 27 MB and run" }).click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass", PYTHON_STARTS);
  expect(fetched.splice(0).length).toBe(5);

  await page.reload();
  await page.click("#to-watch");
  await loadSmall(page);
  await paste(page, CPP.replace("10, 10, 5}", "10, 10, 6}"));
  await expect(page.locator("#findings")).toContainText("gets 6%", PYTHON_STARTS);
  await page.click("#run-on-grid");
  await expect(page.locator("#printout pre")).toHaveText(/^\d+\n$/, PYTHON_STARTS);
  expect(fetched).toEqual([]);
});

test("C and C++ mean what they mean on the judge, or the page says that it cannot tell", async ({
  page,
}) => {
  test.setTimeout(300_000);
  const inMain = (code) => CPP.replace("int main() {", `int main() { ${code}`);
  const walk =
    "int walk(int d) { volatile int one = 1; return d ? walk(d - 1) * one + one : 0; }\nint main() {";
  for (const [name, text, verdict, words] of [
    [
      "c.c",
      inMain("int class = 0, *new = malloc(4);").replace(
        "<cstdio>",
        "<stdio.h>\n#include <stdlib.h>",
      ),
      "pass",
      "",
    ],
    [
      "long.cpp",
      CPP.replace("int v = s * P[i] / 100", "long v = s * 10000000L * P[i] / 1000000000"),
      "pass",
      "",
    ],
    [
      "all.cpp",
      inMain("int k = 2; int z[k][k] = {0,};").replace("<cstdio>", "<bits/stdc++.h>"),
      "pass",
      "",
    ],
    [
      "pause.cpp",
      inMain('system("pause");').replace("<cstdio>", "<cstdio>\n#include <cstdlib>"),
      "pass",
      "",
    ],
    [
      "memset.cpp",
      inMain("memset(a, 0, 4);").replace("<cstdio>", "<iostream>"),
      "crash",
      "#include <cstring>",
    ],
    [
      "rows.c",
      inMain("int **rows = malloc(9 * sizeof(int));").replace(
        "<cstdio>",
        "<stdio.h>\n#include <stdlib.h>",
      ),
      "incomplete",
      "sizeof(int *)",
    ],
    ["i64.cpp", CPP.replace('printf("%d', 'printf("%I64d'), "rejected", "Line 33 prints more"],
    ["typo.cpp", inMain("nothing();"), "crash", "see line 20"],
    [
      "rope.cpp",
      CPP.replace("<cstdio>", "<ext/rope>"),
      "incomplete",
      "<ext/rope> is not available",
    ],
    ["throw.cpp", inMain("if (n) throw 1;"), "incomplete", "a reason of its own"],
    [
      "deep.cpp",
      CPP.replace("int main() {", walk).replace("int r = n / 2,", "walk(n * n); int r = n / 2,"),
      "incomplete",
      "deeper than a browser allows",
    ],
    [
      "zero.cpp",
      CPP.replace("a[r][c] = 0;", "a[r][c] = 0; volatile int z = 0; if (n == 499) rest /= z;"),
      "crash",
      "at line 12",
    ],
    [
      "loop.cpp",
      CPP.replace("a[r][c] = 0;", "a[r][c] = 0;\nvolatile int on = 1; while (on) rest++;"),
      "timeout",
      "at line 13",
    ],
  ]) {
    const seen = await judged(page, name, text);
    expect([name, seen.verdict], seen.said).toEqual([name, verdict]);
    expect(seen.said).toContain(words);
  }
});

test("Python behaves as CPython does, and works again after anything", async ({ page }) => {
  test.setTimeout(300_000);
  const reading = (how) => `import io, os, sys\n${how}\n${WRONG_PYTHON}`;
  const recursion =
    "import sys, functools\nsys.setrecursionlimit(10**8)\n@functools.lru_cache(None)\ndef f(n): return f(n + 1)\nf(0)";
  for (const [text, verdict, words] of [
    ["import os\ninput()\nos._exit(3)", "crash", "exit code 3"],
    ["input()\nraise KeyboardInterrupt", "crash", "line 2: KeyboardInterrupt"],
    [recursion, "crash", /stack overflow|RecursionError/],
    ["def f(a: List[int]): pass\ninput()", "crash", "line 1: NameError"],
    ["import tkinter\ninput()", "incomplete", "tkinter is not available"],
    [
      reading("from os import read\nsys.stdin = io.StringIO(read(0, 10**7).decode())"),
      "wrong",
      "gets 6%",
    ],
    [reading("sys.stdin = io.StringIO(open(sys.stdin.fileno()).read())"), "wrong", "gets 6%"],
    [
      reading("import pathlib\nsys.stdin = pathlib.Path('my.txt').open()"),
      "wrong",
      /gets 6%.*Line 3 reads a file/s,
    ],
  ]) {
    const seen = await judged(page, "a.py", text);
    expect(seen.verdict, `${text}: ${seen.said}`).toBe(verdict);
    expect(seen.said).toMatch(words);
  }
});

test("a download that is cut off or missing ends in a message, and Run tries again", async ({
  context,
}) => {
  test.setTimeout(300_000);
  const files = sirv("www", { dev: true });
  let fault;
  const server = createServer((request, response) => {
    if (!fault || !request.url.includes(fault.file)) return files(request, response);
    response
      .writeHead(fault.status, fault.headers)
      .write("x".repeat(5_000), () => (fault.headers ? response.destroy() : response.end()));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const page = await context.newPage();
  await visit(page, `http://127.0.0.1:${server.address().port}/`);
  for (const [name, text, data, script] of [
    ["a.py", WRONG_PYTHON, "pyodide.asm.wasm", "pyodide.asm.mjs"],
    ["a.cpp", caseOf("raw_string.cpp"), "llvm.core.wasm", "clang/bundle.js"],
  ]) {
    for (fault of [
      { file: data, status: 200, headers: { "content-length": 9_000_000 } },
      { file: data, status: 200 },
      { file: data, status: 404 },
      { file: script, status: 404 },
    ])
      expect((await judged(page, name, text)).said).toContain("no fault of your code");
    fault = undefined;
    expect((await judged(page, name, text)).said).toContain("gets 6%");
  }
  server.close().closeAllConnections();
});

test("Java's copy is saved beside the student's own file, and judges every case", async ({
  page,
}) => {
  const source = caseOf("SmallArray.java");
  await drop(page, "body", [["Main.java", source]]);
  await expect(page.locator("#save-traced")).toBeEnabled();
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#save-traced")]);
  const cwd = mkdtempSync(join(tmpdir(), "ide-"));
  await saved.saveAs(join(cwd, saved.suggestedFilename()));
  writeFileSync(join(cwd, "Main.java"), source);
  const printed = execSync("javac *.java && java SandCheck", { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  await paste(page, printed);
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "crash");
  await expect(page.locator("#verdict")).toContainText("N=101");
  await expect(page.locator(".likeliest")).toHaveAttribute("data-line", "26");
});

test("a class is grouped by its mistakes, and copies as cells that stay text", async ({ page }) => {
  await drop(page, "body", [
    ["lee.py", caseOf("true_division.py")],
    ["=SUM(1).py", WRONG_PYTHON],
    ["Main.java", caseOf("SmallArray.java")],
    ["kim.cpp", CPP],
    ["-2\t.py", caseOf("walrus.py")],
  ]);
  await expect(page.locator("#class-table")).toContainText("It needs the compiler", PYTHON_STARTS);
  await page.click("#check-all");
  await expect(page.locator("#class-title")).toHaveText(
    "All 5 sources: 1 passed, 1 not checked yet",
    PYTHON_STARTS,
  );
  await expect(page.locator("#class-table tbody th")).toHaveText([
    /gets 6% 2$/,
    /fraction is kept in every share 1$/,
    "pass 1",
    "Not checked yet 1",
  ]);
  const rows = (await copied(page.locator("#copy-class")))
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  expect(rows.map((row) => row.length)).toEqual([5, 5, 5, 5, 5, 5]);
  expect(rows.map(([name]) => name)).toEqual([
    "File",
    "'=SUM(1).py",
    "'-2 .py",
    "lee.py",
    "kim.cpp",
    "Main.java",
  ]);
  expect(rows[1][2]).toContain("See line 6");
  expect(rows[4][3]).toMatch(/^N=499/);
  await page.locator("#class-table").getByRole("button", { name: "kim.cpp" }).click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass");
});

test("Python and C++ are judged in Firefox", async ({ site }) => {
  const executablePath = onPath("firefox-esr", "firefox");
  test.skip(!executablePath, "Firefox is not on PATH");
  test.setTimeout(400_000);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(site);
    await page.waitForSelector("body:not(.loading)");
    const text = (selector) => page.$eval(selector, (node) => node.textContent);
    for (const [name, words] of [
      ["walrus.py", "gets 6%"],
      ["raw_string.cpp", "gets 6%"],
      ["one_step_more.cpp", "Right on all 33"],
    ]) {
      await (await page.$("#open-file")).uploadFile(resolve("tests/cases/verdicts", name));
      await expect.poll(() => text("#source-title")).toBe(name);
      await page.click("#run");
      await expect.poll(() => text("#outcome"), { timeout: 150_000 }).toContain(words);
    }
  } finally {
    await browser.close();
  }
});
