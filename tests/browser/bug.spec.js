import { execFileSync } from "node:child_process";
import { clipboard, dumpFile, expect, paste, press, shows, test } from "./support.js";

const student = (input, ...settings) =>
  execFileSync("python3", ["tests/programs/student.py", ...settings], {
    input,
    maxBuffer: 1 << 28,
  }).toString();

test.beforeEach(async ({ page }) => {
  await paste(page, dumpFile("input"));
  await shows(page, { answer: 11913 });
  await page.click("#tab-bug");
  await page.locator("#snippets pre").first().waitFor({ state: "attached" });
});

async function answer(page, typed) {
  await page.fill("#my-answer", typed.trim());
  await press(page, "Enter");
}

test("a dump leads to the step, the cells and the mistake", async ({ page }) => {
  await page.click("#dump");
  await paste(page, dumpFile("position-and-total"));
  const report = page.locator("#dump-report");
  await expect(report).toContainText("first wrong board is at step 5");
  await expect(report).toContainText("Heading up, the 1% entry has a wrong sign");
  await expect(report.locator(".wrong")).toHaveText(["0", "+14", "+7", "+7"]);
  await shows(page, { step: 5, answer: 11913 });
  const marked = await page.locator("#board").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff6d4dff);
  });
  expect(marked).toBe(true);
  await page.click("#language");
  await expect(report).toContainText("위쪽 표에서 1% 칸의 부호가 틀림");
});

test("the other things that a dump can show", async ({ page }) => {
  const report = page.locator("#dump-report");
  for (const [dump, words] of [
    [dumpFile("correct-uncleared"), /Every board is right.*harmless/],
    [dumpFile("correct-rows").split("\n").slice(0, 27).join("\n"), /Incomplete.*step 4/],
    [student(dumpFile("input"), "unknown-double-count", "rows"), /boards agree.*No known mistake/],
    [dumpFile("once-per-leg"), /between steps 4 and 6.*after each leg/],
  ]) {
    await page.fill("#dump", dump);
    await expect(report).toContainText(words);
  }
  await page.getByText("Change how the output is read").click();
  await page.selectOption("#override-cadence", "after each step");
  await expect(report).toContainText("at step 3");
  await page.fill("#dump", "hello");
  await expect(report).toContainText("no boards");
});

test("a wrong answer lists what fits, and our input tells which", async ({ page }) => {
  const report = page.locator("#answer-report");
  for (const [typed, words] of [
    ["11,913", "right answer"],
    ["3", "No known mistake"],
    ["abc", "whole number"],
  ]) {
    await answer(page, typed);
    await expect(report).toContainText(words);
  }
  await answer(page, student(dumpFile("input"), "alpha-55"));
  await expect(report).toContainText("α is taken as 55%");
  await page.getByRole("button", { name: "Copy the 7×7" }).click();
  await page.getByRole("button", { name: "Load the 7×7" }).click();
  await expect(report).toBeEmpty();
  await answer(page, student(await clipboard(page), "copied-table"));
  await expect(report.locator("li b")).toHaveText(["The right table is a copy of the left table"]);
});

test("a large dump, pasted beside the box, stays out of it", async ({ page }) => {
  await page.selectOption("#examples", "dune");
  const dump = student(await page.inputValue("#input"), "last-leg-missing", "rows");
  await paste(page, dump);
  await expect(page.locator("#dump-report")).toContainText(
    /stop at step 210.*The last leg is missing/,
  );
  await expect(page.locator("#dump")).toHaveValue("");
});
