// Checking a source, with the real Pyodide, g++ and python3.

import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  copied,
  expect,
  expectSource,
  loadSmall,
  OFF_CENTRE,
  openCode,
  PYTHON_STARTS,
  paste,
  pasteOver,
  press,
  program,
  RIGHT,
  shows,
  test,
  visit,
} from "./support.js";

const marked = (page) =>
  page
    .locator("[data-line]")
    .evaluateAll((lines) => lines.map((line) => Number(line.dataset.line)));

async function runCopy(page, file, command) {
  const source = await copied(page.getByRole("button", { name: "Copy the traced copy" }));
  const cwd = mkdtempSync(join(tmpdir(), "ide-"));
  writeFileSync(join(cwd, file), source);
  const printed = execSync(command, { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  return printed;
}

test("Python gets its line, is mended in place, and never replaces the grid", async ({ page }) => {
  const verdict = page.locator("#verdict");
  await loadSmall(page);
  await paste(page, OFF_CENTRE.replace("range(2 * n - 1)", "range(2 * n - 2)"));
  await expect(page.locator("#findings > li")).toHaveCount(2, PYTHON_STARTS);
  await expect(page.locator("#running")).toBeHidden();
  await expect(verdict).toHaveAttribute("data-verdict", "wrong");
  await expect(verdict).toContainText("On a 7×7");
  await expect(verdict).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#findings .suspect:visible")).toHaveText([/^Line 26nr, nc = /]);
  // The first step lifts row 3, column 2, counting from 0 as this program does.
  await expect(page.locator("#findings")).toContainText("lifts 100 from (3,2)");
  await expect(page.locator("[data-line='26']")).toHaveAttribute("data-note", /j = /);
  expect((await marked(page)).length).toBeLessThanOrEqual(5);
  await expect(page.locator("#replay td.wrong").first()).toBeVisible();

  await page.getByRole("button", { name: "the last leg is missing" }).click();
  await expect.poll(() => marked(page)).toContain(39);
  await expect(page.locator("#replay-title")).toContainText("step 43 of 48");
  await page.fill("#source", OFF_CENTRE);
  await expect(verdict).toContainText("has changed");
  await press(page, "Control+Enter");
  await expect(page.locator(".gone")).toContainText("the last leg is missing");
  await expect(page.locator("#findings > li")).toHaveCount(1);

  await pasteOver(page, "#source", RIGHT);
  await expect(verdict).toHaveAttribute("data-verdict", "rejected", PYTHON_STARTS);
  await expect(verdict).toContainText(/right on all 33.*Line 2 reads a file/);
  expect(await marked(page)).toEqual([2]);
  await page.click("#to-watch");
  await shows(page, { answer: 1373 });
});

test("a mark follows its line through edits, and goes with it", async ({ page }) => {
  await paste(page, OFF_CENTRE);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  await page.focus("#source");
  await press(page, "Control+Home", "Enter", "Enter");
  await page.getByRole("button", { name: "Line 26" }).click();
  await expect(page.locator(".likeliest")).toHaveAttribute("data-line", "28");
  await expect(page.locator(".likeliest")).toContainText("c + j - 1");
  await press(page, "Shift+End", "Delete");
  await expect(page.locator(".likeliest")).toHaveCount(0);
});

test("a student starts from code that reads, and sees what it prints for their grid", async ({
  page,
}) => {
  await loadSmall(page);
  await openCode(page);
  await page.locator("#starters").getByRole("button", { name: "Python" }).click();
  await press(page, "Control+End");
  await page.keyboard.type("for row in board:\nprint('<b>', *row)\nboard[9]");
  await page.click("#run-on-grid");
  await expect(page.locator("#printout pre")).toHaveText("0\n<b> 40 0 130\n", PYTHON_STARTS);
  await expect(page.locator("#printout")).toContainText("3×3 in Watch, whose answer is 1373");
  await expect(page.locator("#printout .error")).toContainText("line 10: IndexError");
  await page.click("#close-printout");
  await expect(page.locator("#run-on-grid")).toBeFocused();

  await page.fill("#source", "print('모래')\nwhile True: pass");
  await page.click("#run-on-grid");
  await expect(page.locator("#printout pre")).toHaveText("모래\n", PYTHON_STARTS);
  await page.click("#close-printout");
  await expect(page.locator("#printout")).toContainText(/Stopped.*모래/s);
});

test("Share in Code asks which grid, and a link holds no code", async ({ page, context }) => {
  await loadSmall(page);
  await paste(page, OFF_CENTRE);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  const expected = (await page.textContent("#verdict")).match(/the answer is (\d+)/)[1];
  const other = await context.newPage();
  for (const [name, answer] of [
    ["7×7 that my code fails on", expected],
    ["3×3 in Watch", 1373],
  ]) {
    await page.bringToFront();
    await page.click("#share");
    const link = await copied(page.getByRole("button", { name }));
    expect(link).toMatch(/#grid=[\w-]{1,250}&step=\d+&v=1$/);
    await visit(other, link);
    await expect(other.locator("#board")).toBeVisible();
    await shows(other, { answer });
  }
});

test("a reload keeps the source and does not run it, and a removal can be undone", async ({
  page,
}) => {
  await paste(page, OFF_CENTRE);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.reload({ waitUntil: "networkidle" });
  await expectSource(page, OFF_CENTRE);
  await expect(page.locator("#verdict")).toContainText("Press Run");
  expect(fetched.filter((url) => url.includes("pyodide"))).toEqual([]);
  await page.click("#remove-source");
  await expectSource(page, "");
  await press(page, "Control+z");
  await expectSource(page, OFF_CENTRE);
  await page.click("#remove-source");
  await page.reload();
  await page.getByRole("button", { name: "Bring back Code 1" }).click();
  await expectSource(page, OFF_CENTRE);
});

test("if Python cannot be fetched, Code says so and Run tries again", async ({ page }) => {
  await page.route("**/manifest.json", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await paste(page, OFF_CENTRE);
  await expect(page.locator("#verdict")).toContainText("no fault of your code");
  await page.click("#run");
  await page.locator("#findings").waitFor(PYTHON_STARTS);
});

test("a paste while the page loads is kept, and may read its input in the fastest way", async ({
  page,
}) => {
  let resolve;
  const pasted = new Promise((done) => {
    resolve = done;
  });
  await page.route("**/main.js", (route) => pasted.then(() => route.continue()));
  await page.reload({ waitUntil: "domcontentloaded" });
  await paste(
    page,
    OFF_CENTRE.replace(
      'sys.stdin = open("input.txt")',
      "import io, os; input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline",
    ),
  );
  resolve();
  await expect(page.locator("#findings")).toContainText("Line 26", PYTHON_STARTS);
});

test("errors, an endless loop and a memory hog leave the page alive", async ({ page }) => {
  const says = (words) => expect(page.locator("#verdict")).toContainText(words, PYTHON_STARTS);
  await paste(page, RIGHT.replace("used = 0", "used = = 0"));
  await says(/see line 21.*SyntaxError/s);
  expect(await marked(page)).toEqual([21]);
  await paste(page, RIGHT.replace("0 <= ar < n and", "0 <= ar and"));
  await says("at line 33, in step 30: IndexError");
  await paste(page, `${RIGHT}hog = [bytes(10**8) + b"x" for _ in range(9)]\n`);
  await says("MemoryError");
  await paste(page, RIGHT.replace("    used = 0", "    while r == 0: used = 0\n    used = 0"));
  await says("stopped at line 21, after lifting the sand of step 42");
  await paste(page, `import time\n${RIGHT}time.sleep(99)\n`);
  await page.getByRole("button", { name: "Stop" }).click();
  await says("Stopped");
  await paste(page, `${RIGHT}${"# long\n".repeat(20_000)}`);
  await expect(page.locator("#problem")).toContainText("at most 100,000 characters");
});

test("a program in the page reaches no other origin", async ({ context, site }) => {
  const requests = [];
  const other = createServer((request, response) => requests.push(request.url) && response.end());
  await new Promise((listening) => other.listen(0, "127.0.0.1", listening));
  const page = await context.newPage();
  await visit(page, site);
  await paste(page, OFF_CENTRE);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  await paste(page, program("border_sum.cpp"));
  await page.click("#run");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass", PYTHON_STARTS);
  const sandboxes = page.workers().filter((worker) => worker.url().startsWith("blob:"));
  // A sandbox's own `fetch` only hands out what the page has downloaded, so this is the browser's.
  const attempt = (url) =>
    WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }).then(
      () => "reached",
      () => `blocked, ${typeof Worker}, ${typeof caches}`,
    );
  const url = `http://127.0.0.1:${other.address().port}/`;
  expect(await Promise.all(sandboxes.map((it) => it.evaluate(attempt, url)))).toEqual(
    Array(3).fill("blocked, undefined, undefined"),
  );
  other.close();
  expect(requests).toEqual([]);
});

test("in the single file, C++ goes through a copy whose output checks itself", async ({ page }) => {
  await visit(page, pathToFileURL("dist/tornado.html").href);
  const wrong = program("one_based.cpp").replace("0, 0, 1, 1, 2}", "0, 0, 1, -1, 2}");
  await page.setInputFiles("#open-file", {
    name: "a.cpp",
    mimeType: "text/plain",
    buffer: Buffer.from([
      0x2f,
      0x2f,
      0xb8,
      0xf0,
      0xb7,
      0xa1,
      0x20,
      ...Buffer.from(wrong.replace("#include", "\n#include").replace("std;\n\n", "std;\n")),
    ]),
  });
  await expect(page.locator("#source")).toContainText("//모래");
  const printed = await runCopy(page, "a.cpp", "g++ -std=c++14 a.cpp && ./a.out");
  await page.click("#trace");
  await paste(page, printed.slice(0, 5_000));
  await expect(page.locator("#verdict")).toContainText("The end of the trace is cut off");
  await pasteOver(page, "#trace", printed);
  await expect(page.locator("#findings")).toContainText("Line 11 goes into that row");
  await expect(page.locator("#findings")).toContainText("from 1, as in your array");
  await expect(page.locator("#trace")).toBeHidden();
  await expect(page.locator("#verdict")).toBeFocused();
  await page.click("#language");
  await expect(page.locator("#findings")).toContainText("그 행을 정하는 데 11번째 줄");
  await page.reload();
  await expect(page.locator("[data-line='11']")).toBeVisible();
  await paste(page, program("one_based.cpp"));
  await expect(page.locator("#findings")).toHaveCount(0);
  await page.focus("#trace");
  for (const [text, cause] of [
    [printed, "고치기 전 소스"],
    ["a.cpp:3:1: error: x", "컴파일 오류"],
  ]) {
    await pasteOver(page, "#trace", text);
    await expect(page.locator("#verdict")).toContainText(cause);
  }
  // Outside the box, a trace finds its own source.
  await page.focus("#verdict");
  await paste(page, printed);
  await expect(page.locator("#source-title")).toHaveText("a.cpp");
  await expect(page.locator("#findings")).toContainText("그 행을 정하는 데 11번째 줄");
});

test("in the single file, Python takes the traced copy too", async ({ page }) => {
  await visit(page, pathToFileURL("dist/tornado.html").href);
  await paste(page, OFF_CENTRE);
  await expect(page.locator("#verdict")).toContainText("one run in your own IDE");
  await paste(page, await runCopy(page, "a.py", "python3 a.py"));
  await expect(page.locator("#findings")).toContainText("Line 26");
  await paste(page, RIGHT);
  await paste(page, await runCopy(page, "a.py", "python3 a.py"));
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "incomplete");
  await expect(page.locator("#verdict")).toContainText(/no pass.*tornado check/);
});

test("the debugger's tour ends in what the page says", async ({ page }) => {
  const tour = readFileSync("docs/debugger-tour.md", "utf8");
  const [, said] = [...tour.matchAll(/```text\n(.*?)\n```/gs)].at(-1);
  await paste(page, readFileSync("docs/example/my.py", "utf8"));
  for (const sentence of said.split("\n"))
    await expect(page.locator("#findings")).toContainText(sentence, { timeout: 120_000 });
});

test("a source keeps its Hangul however it was saved, or the cause is named", async ({ page }) => {
  const open = (name, buffer) =>
    page.setInputFiles("#open-file", { name, mimeType: "text/plain", buffer });
  const code = "int main() {} // ";
  for (const [word, buffer] of [
    ["모래", Buffer.from([...Buffer.from(code), 0xb8, 0xf0, 0xb7, 0xa1, 0x0a])],
    ["바람", Buffer.from(`\ufeff${code}바람\n`)],
    ["나선", Buffer.from(`\ufeff${code}나선\n`, "utf16le")],
  ]) {
    // Its name does not say that it is a source, and it is opened in Watch.
    await page.click("#to-watch");
    await open(`${word}.txt`, buffer);
    await expect.poll(() => page.locator("#source").textContent()).toBe(code + word);
  }
  for (const name of ["a.cpp", "grid.txt"]) {
    await page.click("#to-watch");
    await open(name, Buffer.from(name === "a.cpp" ? code : "3 0 0 0 0 0 0 0 0 0", "utf16le"));
    await expect(page.getByRole("alert")).toContainText("UTF-16 without a byte order mark");
  }
});
