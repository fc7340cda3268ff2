// "Paste my code", with the real Pyodide, g++ and python3.

import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { copied, expect, loadSmall, paste, shows, test, visit } from "./support.js";

const PYTHON_STARTS = { timeout: 90_000 };
const program = (name) => readFileSync(`tests/cases/programs/${name}`, "utf8");
const RIGHT = program("turned_matrix.py");
const OFF_CENTRE = RIGHT.replace("c + j - 2", "c + j - 1");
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
  await loadSmall(page);
  await page.click("#tab-input");
  await page.click("#input");
  await paste(page, OFF_CENTRE.replace("range(2 * n - 1)", "range(2 * n - 2)"));
  await expect(page.locator("#findings > li")).toHaveCount(2, PYTHON_STARTS);
  await expect(page.locator("#findings")).toContainText("That column came from line 26");
  await expect(page.locator("[data-line='26']")).toContainText("j = ");
  expect((await marked(page)).length).toBeLessThanOrEqual(5);
  await expect(page.locator("#replay td.wrong").first()).toBeVisible();

  await page.getByRole("button", { name: "Line 39" }).click();
  expect(await marked(page)).toContain(39);
  await expect(page.locator("#replay-title")).toContainText("Step 43 of 48");
  await page.fill("#source", OFF_CENTRE);
  await expect(page.locator("#source-verdict")).toContainText("has changed");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".gone")).toContainText("the last leg is missing");
  await expect(page.locator("#findings > li")).toHaveCount(1);

  await paste(page, RIGHT);
  await expect(page.locator("#source-verdict")).toContainText("Right on all 33", PYTHON_STARTS);
  await expect(page.locator("#source-notes")).toContainText("Line 2 reads a file");
  expect(await marked(page)).toEqual([]);
  await page.click("#leave-source");
  await shows(page, { answer: 1373 });
});

test("a reload keeps the source, does not run it, and a link leaves it out", async ({ page }) => {
  const link = await copied(page.locator("#share"));
  await paste(page, OFF_CENTRE);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  expect(await copied(page.locator("#share"))).toBe(link);
  expect(link.length).toBeLessThan(200);
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.reload({ waitUntil: "networkidle" });
  await expect(page.locator("#source")).toHaveValue(OFF_CENTRE);
  await expect(page.locator("#source-verdict")).toContainText("Press Run");
  expect(fetched.filter((url) => url.includes("pyodide"))).toEqual([]);
  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("button", { name: "Bring back the earlier source" })).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(page.locator("#source")).toHaveValue(OFF_CENTRE);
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
  await expect(page.locator("#findings")).toContainText("line 26", PYTHON_STARTS);
});

test("errors, an endless loop and a memory hog leave the page alive", async ({ page }) => {
  const says = (words) =>
    expect(page.locator("#source-verdict")).toContainText(words, PYTHON_STARTS);
  await paste(page, RIGHT.replace("used = 0", "used = = 0"));
  await says("at line 21: SyntaxError");
  expect(await marked(page)).toEqual([21]);
  await paste(page, RIGHT.replace("0 <= ar < n and", "0 <= ar and"));
  await says("at line 33, in step 30: IndexError");
  await paste(page, `${RIGHT}hog = [bytes(10**8) + b"x" for _ in range(9)]\n`);
  await says("MemoryError");
  await paste(page, RIGHT.replace("    used = 0", "    while r == 0: used = 0\n    used = 0"));
  await says("stopped at line 21, in step 42");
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
  const python = page.workers().find((worker) => worker.url().startsWith("blob:"));
  const attempt = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "reached",
      () => `blocked, ${typeof Worker}`,
    );
  expect(await python.evaluate(attempt, `http://127.0.0.1:${other.address().port}/`)).toBe(
    "blocked, undefined",
  );
  other.close();
  expect(requests).toEqual([]);
});

test("C++ goes through a traced copy, whose output checks itself", async ({ page }) => {
  const wrong = program("one_based.cpp").replace("0, 0, 1, 1, 2}", "0, 0, 1, -1, 2}");
  await page.setInputFiles("#file", {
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
  await expect(page.locator("#lines-of-source")).toContainText("//모래");
  const printed = await runCopy(page, "a.cpp", "g++ -std=c++14 a.cpp && ./a.out");
  await page.click("#trace");
  await paste(page, printed.slice(0, 5_000));
  await expect(page.locator("#source-verdict")).toContainText("The end of the trace is cut off");
  await paste(page, printed);
  await expect(page.locator("#findings")).toContainText("That row came from line 11");
  await page.click("#language");
  await expect(page.locator("#findings")).toContainText("11번째 줄에서 나온 값");
  await page.reload();
  await expect(page.locator("[data-line='11']")).toBeVisible();
  await paste(page, program("one_based.cpp"));
  await paste(page, printed);
  await expect(page.locator("#source-verdict")).toContainText("고치기 전 소스");
});

test("in the single file, Python takes the traced copy too", async ({ page }) => {
  await visit(page, pathToFileURL("dist/tornado.html").href);
  await paste(page, OFF_CENTRE);
  await paste(page, await runCopy(page, "a.py", "python3 a.py"));
  await expect(page.locator("#findings")).toContainText("line 26");
});
