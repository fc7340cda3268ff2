import { execFileSync } from "node:child_process";
import { lostSand } from "../../benches/baselines/plain.mjs";
import {
  copied,
  dumpFile,
  expect,
  filled,
  openCode,
  paste,
  pasteOver,
  press,
  SMALL,
  shows,
  test,
} from "./support.js";

const student = (input, ...settings) =>
  execFileSync("python3", ["tests/programs/student.py", ...settings], {
    input,
    maxBuffer: 1 << 28,
  }).toString();

test.beforeEach(async ({ page }) => {
  await paste(page, dumpFile("input"));
  await shows(page, { answer: 11913 });
  await openCode(page);
});

async function answer(page, typed, field = "#my-answer") {
  await page.fill(field, typed.trim());
  await press(page, "Enter");
}

test("a dump leads to the step, the pattern and the mistake", async ({ page }) => {
  await page.click("#output");
  await paste(page, dumpFile("position-and-total"));
  const report = page.locator("#output-report");
  await expect(report).toContainText("first goes wrong at step 5");
  await expect(page.locator("#output-report .findings > li")).toHaveText([
    /Step 5, heading up: the 1% share lands/,
  ]);
  await expect(report).toContainText("Heading up, the 1% entry has a wrong sign");
  await expect(report.locator(".wrong")).toHaveText(["+0", "2×1%+14", "1%+7", "1%+7"]);
  await page.getByRole("button", { name: "Show it on the board" }).click();
  await shows(page, { step: 5, answer: 11913 });
  const isMarked = () =>
    page.locator("#board").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff2f12c4);
    });
  await expect.poll(isMarked).toBe(true);

  await expect(report).toContainText("from (3,4)");
  await press(page, "End");
  await page.click("#to-code");
  await report.getByRole("button", { name: "Coordinates" }).click();
  await expect(report).toContainText("from (2,3)");
  await page.click("#language");
  await expect(report).toContainText("위쪽 방향 비율 표에서 1% 칸의 부호가 틀림");
  await shows(page, { step: 24 });
});

test("the other things that a dump can show", async ({ page }) => {
  const report = page.locator("#output-report");
  for (const [dump, words] of [
    ["hello", /no boards/],
    [dumpFile("correct-uncleared"), /Every board and total is right.*y keeps its sand/],
    [dumpFile("correct-rows").split("\n").slice(0, 27).join("\n"), /up to step 4.*cut off/],
    [student(dumpFile("input"), "unknown-double-count", "rows"), /boards agree.*miscounted/],
    [dumpFile("once-per-leg"), /between steps 4 and 6.*after each leg/],
  ]) {
    await page.fill("#output", dump);
    await expect(report).toContainText(words);
  }
  await page.getByText("Change how the output is read").click();
  await page.selectOption("#override-cadence", "after each step");
  await expect(report).toContainText("at step 3");
  await pasteOver(page, "#output", dumpFile("once-per-leg"));
  await expect(report).toContainText("between steps 4 and 6");
  await expect(page.locator("#override-cadence")).toHaveValue("automatic");
});

test("an output is asked about, and stays with its own grid", async ({ page }) => {
  const report = page.locator("#output-report");
  await paste(page, student(dumpFile("input"), "-", "rows", "final"));
  await page.click("#ask-output");
  await expect(report).toContainText("Every board is right, and so is the answer");
  await paste(page, SMALL);
  await page.click("#ask-grid");
  await shows(page, { answer: 1373 });
  await expect(page.locator("#board")).toBeVisible();
  await page.click("#to-code");
  await expect(page.locator("#output-grid :checked")).toHaveText(/earlier grid.*5×5/);
  await expect(report).toContainText("Every board is right");
  await page.getByRole("button", { name: "Compare it with the grid in Watch" }).click();
  await expect(page.locator("#output-grid :checked")).toHaveText("For the 3×3 in Watch");
  await expect(report).not.toContainText("Every board is right");
  await page.selectOption("#output-grid", { index: 1 });
  await expect(report).toContainText("Every board is right");
});

test("an answer that fits no known mistake leads on to the editor", async ({ page }) => {
  await answer(page, "3");
  await page.getByRole("button", { name: "Paste my code" }).click();
  await expect(page.locator("#source")).toBeFocused();
  await paste(page, "int main() {}");
  await expect(page.locator("#my-answer")).toBeHidden();
  await expect(page.locator("#output")).toBeHidden();
  await expect(page.locator("#my-answer")).toHaveValue("3");
});

test("one answer gives candidates, and a further input the name", async ({ page }) => {
  const report = page.locator("#answer-report");
  for (const [typed, words] of [
    ["11,913", "right answer"],
    ["3", /No single known mistake.*Paste my code/],
    ["abc", "whole number"],
    [student(dumpFile("input"), "copied-table"), "Not confirmed"],
  ]) {
    await answer(page, typed);
    await expect(report).toContainText(words);
  }
  await expect(report.locator(".named")).toHaveCount(0);
  const further = await copied(report.getByRole("button", { name: "Copy input" }));
  expect(further).toMatch(/^25\n/);
  await answer(page, student(further, "copied-table"), "#next-answer");
  await expect(report.locator(".answers li")).toHaveCount(2);
  await page.reload();
  await expect(report.locator(".named b")).toHaveText([
    "The right table is a copy of the left table",
  ]);
  await shows(page, { answer: 11913 });
});

test("the counterexamples come with their answers", async ({ page }) => {
  await page.getByText("Counterexamples to try").click();
  const all = await copied(page.getByRole("button", { name: "Copy all" }));
  expect(all).toContain("=>");
  const cases = [...all.matchAll(/([\d\s]+)=> (\d+)/g)];
  expect(cases.length).toBe(await page.locator("#counterexamples li").count());
  for (const [, input, answer] of cases) expect(Number(answer)).toBe(lostSand(input.trim()));
});

test("a large dump stays out of the box, and its search off the page's thread", async ({
  page,
}) => {
  await paste(page, filled(49, 500));
  await page.click("#ask-grid");
  await page.click("#to-code");
  const dump = student(filled(49, 500), "last-leg-missing", "rows", "leg");
  await pasteOver(page, "#output", dump);
  await expect(page.locator("#output-report")).toContainText(/last leg is missing/);
  await expect(page.locator("#output")).toHaveValue("");
  expect(page.workers().length).toBeGreaterThan(0);
});

test("on a phone, the report and then the board come into view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.click("#output");
  await paste(page, "no boards here");
  await expect(page.locator("#output-report .verdict")).toBeInViewport({ ratio: 1 });
  await pasteOver(page, "#output", dumpFile("position-and-total"));
  await page.getByRole("button", { name: "Show it on the board" }).click();
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
  await page.click("#to-code");
  await page.getByText("Code that prints the board").click();
  const overflow = await page
    .locator("#code")
    .evaluate((panel) => panel.scrollWidth - panel.clientWidth);
  expect(overflow).toBe(0);
});
