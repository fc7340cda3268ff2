// Fixes, stages and findings that are gone, with the real Pyodide and clang.

import { readFileSync } from "node:fs";
import {
  expect,
  expectSource,
  OFF_CENTRE,
  openCode,
  PYTHON_STARTS,
  paste,
  pasteOver,
  press,
  RIGHT,
  test,
} from "./support.js";

const student = (name) => readFileSync(`tests/cases/students/${name}`, "utf8");
const click = (page, name) => page.getByRole("button", { name, exact: true }).click(PYTHON_STARTS);
const standings = (page) =>
  page.locator("#stages li").evaluateAll((items) => items.map((item) => item.dataset.standing));

test("a fix is behind a click, is underlined, and is applied as one undo", async ({ page }) => {
  test.slow();
  const source = student("s04.py");
  await paste(page, source);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  await expect(page.locator("#fix .diff, .to-fix")).toHaveCount(0);
  await click(page, "Show me the fix");
  await expect(page.locator("#fix")).toContainText("On line 9, = → +=.", PYTHON_STARTS);
  await expect(page.locator("#fix")).toContainText("This mends the first finding; one remains.");
  await expect(page.locator(".to-fix")).toHaveText(["="]);
  await expect(page.locator("#fix button")).toBeInViewport();

  await click(page, "Apply");
  const once = source.replace("field[r][c] = amount", "field[r][c] += amount");
  await expectSource(page, once);
  await expect(page.locator(".gone")).toContainText("is replaced", PYTHON_STARTS);
  await click(page, "Show me the fix");
  await expect(page.locator("#fix")).toContainText("This passes every case.", PYTHON_STARTS);
  await expect(page.locator("#fix ins")).toHaveCount(3);
  await click(page, "Apply");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "pass", PYTHON_STARTS);

  await page.focus("#source");
  for (const earlier of [once, source]) {
    await press(page, "ControlOrMeta+Z");
    await expectSource(page, earlier);
  }
});

test("a line that is added is shown with the indentation that it needs", async ({ page }) => {
  const alpha = "    drop(r, c + s, v - sent)";
  await paste(page, student("s04.right.py").replace(`${alpha}\n`, ""));
  await click(page, "Show me the fix");
  await page.locator("#fix ins").waitFor(PYTHON_STARTS);
  expect(await page.locator("#fix ins code").textContent()).toMatch(/^ {4}\S.*v - sent\)$/);
});

test("C++ is fixed in the page, even after another source was checked", async ({ page }) => {
  test.slow();
  const wrong = student("s06.right.cpp").replace("0, 0, 0, -1, -1}", "0, 0, 0, 1, -1}");
  await paste(page, wrong);
  await click(page, "Download 27 MB and run");
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  await page.focus("#verdict");
  await paste(page, '#include <cstdio>\nint main() {\n  puts("0");\n  return 0;\n}\n');
  await expect(page.locator("#verdict")).toContainText("prints 0", PYTHON_STARTS);
  await page.locator("#source-list button").first().click();
  await click(page, "Show me the fix");
  await expect(page.locator("#fix")).toContainText("offY[1][7]: 1 → -1.", PYTHON_STARTS);
  await click(page, "Apply");
  await expectSource(page, student("s06.right.cpp"));
});

test("a crash with no wrong write gets the line of an edit, and no cause", async ({ page }) => {
  await paste(page, student("s01.right.py").replace("0 <= ar < size", "0 <= ar <= size"));
  const findings = page.locator("#findings");
  await expect(findings).toContainText("I saw no wrong write, so I cannot say why.", PYTHON_STARTS);
  await expect(page.locator(".likeliest")).toHaveAttribute("data-line", "44");
});

test("a search can be stopped, which keeps the verdict and claims nothing", async ({ page }) => {
  await paste(page, student("s09.right.py").replace("print(waste)", "print(waste % 977 * n + 5)"));
  await click(page, "Show me the fix");
  await expect(page.locator("#progress")).toContainText("small edits", PYTHON_STARTS);
  await page.click("#stop");
  await expect(page.locator("#running")).toBeHidden();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong");
  await expect(page.locator("#fix")).toHaveText("Show me the fix");
});

test("a finding is not gone if it only changed, or is no longer reached", async ({ page }) => {
  const run = async (source, said) => {
    await pasteOver(page, "#source", source);
    await expect(page.locator("#findings")).toContainText(said, PYTHON_STARTS);
    await expect(page.locator(".gone")).toHaveCount(0);
  };
  const withLegs = (source, legs) => source.replace("range(2 * n - 1)", `range(${legs})`);
  await openCode(page);
  await run(withLegs(RIGHT, "2 * n - 2"), "the last leg is missing");
  await run(withLegs(RIGHT, 3), "after (4,4)");
  await run(withLegs(OFF_CENTRE, 2), "after (4,2)");
  await run(withLegs(OFF_CENTRE.replace("c + j - 1", "c + j - 3"), 4), "after (2,4)");
});

test("a starter is told what is right so far, and what comes next", async ({ page }) => {
  await openCode(page);
  await page.locator("#starters").getByRole("button", { name: "Python" }).click();
  await page.click("#run");
  await expect(page.locator("#stages")).toContainText("Next: the spiral.", PYTHON_STARTS);
  expect(await standings(page)).toEqual(["right", ...Array(6).fill("unseen")]);
  await expect(page.locator("#fix button")).toHaveCount(0);
});
