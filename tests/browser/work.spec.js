// The user's work and its answer, through the real address bar, storage and keyboard.

import { PNG } from "pngjs";
import { lostSand } from "../../benches/baselines/plain.mjs";
import {
  downloaded,
  dumpFile,
  expect,
  filled,
  loadSmall,
  newTab,
  openCode,
  paste,
  pasteOver,
  pointOf,
  press,
  SMALL,
  shows,
  test,
} from "./support.js";

const OTHER = "3\n120 35 410\n260 0 90\n75 640 18\n";
const LINK = "#size=5&seed=1&step=2&v=1";

const leave = (tab) => tab.goto("about:blank");

test("a link never takes the place of the user's grid", async ({ page, context, site }) => {
  await loadSmall(page);
  for (const goBack of [() => page.goBack(), () => page.goto(site), () => page.click("#undo")]) {
    await page.goto(site + LINK);
    await expect(page.locator("#input-name")).toHaveText("5×5 grid from a link");
    await press(page, "ArrowRight");
    await page.reload();
    await shows(page, { step: 3 });
    await shows(await newTab(context, site), { answer: 1373 });
    await goBack();
    await shows(page, { answer: 1373 });
    await page.reload();
    await shows(page, { answer: 1373 });
  }
});

test("an idle tab does not save over a later one", async ({ page, context, site }) => {
  const other = await newTab(context, site);
  await loadSmall(other);
  await leave(other);
  await press(page, "ArrowRight");
  await leave(page);
  await shows(await newTab(context, site), { answer: 1373 });
});

test("the dump and the step are kept, after Share too", async ({ page, context, site }) => {
  await paste(page, dumpFile("input"));
  await page.click("#share");
  await openCode(page);
  await pasteOver(page, "#output", dumpFile("position-and-total"));
  await page.getByRole("button", { name: "Show it on the board" }).click();
  await shows(page, { step: 5 });
  await page.locator("#scrubber").fill("20");
  await page.reload();
  await openCode(page);
  await expect(page.locator("#output-report")).toContainText("step 5");
  await shows(page, { step: 20 });
  await leave(page);
  const later = await newTab(context, site);
  await expect(later.locator("#output-report")).toContainText("step 5");
  await shows(later, { answer: 11913, step: 20 });
});

test("a first paste into the box is the whole input, and its error survives a reload", async ({
  page,
}) => {
  await page.click("#tab-input");
  await page.click("#input");
  await paste(page, SMALL.replace("990", "99O"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText('"99O" is not a number');
  await expect(page.locator("#answer-label")).toHaveText("Earlier input's answer");
  await expect(page.locator("#outdated")).toBeVisible();
  await page.click("#problem-action");
  await press(page, "9", "9", "0");
  await shows(page, { answer: 1373, "answer-label": "Answer" });
  await pasteOver(page, "#input", OTHER);
  await expect(page.locator("#input")).toHaveValue(OTHER);
  await press(page, "Control+z");
  await shows(page, { answer: 1373 });
  await press(page, "Control+Shift+z");
  await shows(page, { answer: 1533 });
});

test("two typos in a large grid are mended where the caret is", async ({ page }) => {
  const lines = filled(499, 123).split("\n");
  await paste(
    page,
    lines
      .with(0, "49")
      .with(9, `l${lines[9].slice(1)}`)
      .with(300, `${lines[300]}x`)
      .join("\n"),
  );
  await page.fill("#line", "1");
  await press(page, "Enter", "Control+Home", "End", "9");
  await expect(page.getByRole("alert")).toContainText("Line 10,");
  await page.click("#problem-action");
  await page.keyboard.type("123");
  await expect(page.getByRole("alert")).toContainText("Line 301,");
  await page.click("#problem-action");
  await press(page, "Delete");
  await shows(page, { answer: lostSand(filled(499, 123).replaceAll(" \n", "\n")) });
});

test("cases survive edits and typing, and the picker tells of each", async ({ page }) => {
  await paste(page, SMALL + OTHER + SMALL.replace("250 0", "250 8"));
  await expect(page.locator("#cases option")).toHaveText([
    "Case 1 of 3: 3×3, answer 1373",
    "Case 2 of 3: 3×3, answer 1533",
    "Case 3 of 3: 3×3, answer 1373 ⚠ sand in the centre",
  ]);
  await page.focus("#cases");
  await press(page, "ArrowDown", "ArrowRight");
  await shows(page, { answer: 1533, step: 1 });
  await press(page, "Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await page.dblclick("#board", { position: await pointOf(page, 3, 0, 0) });
  await page.keyboard.type("7");
  await page.click("#tab-input");
  await page.click("#input");
  await press(page, "Control+End", "Space");
  await shows(page, { answer: lostSand(OTHER.replace("120", "7")) });
  await expect(page.locator("#cases option")).toHaveCount(3);
});

test("the board's editor has a button, and closes when the grid is replaced", async ({ page }) => {
  await loadSmall(page);
  const edit = async (amount) => {
    await page.dblclick("#board", { position: await pointOf(page, 3, 0, 0) });
    await page.keyboard.type(amount);
  };
  await edit("140");
  await page.click("#board-form button");
  await shows(page, { answer: 1463 });
  await edit("5");
  await press(page, "Escape");
  await shows(page, { answer: 1463 });
  await edit("999");
  await page.evaluate((hash) => location.assign(hash), LINK);
  await shows(page, { step: 2 });
  await expect(page.locator("#board-editor")).toBeHidden();
  await expect(page.locator("#input-name")).toHaveText("5×5 grid from a link");
});

test("an open Export ignores Ctrl+Z, and follows a new grid", async ({ page }) => {
  const picture = async () => PNG.sync.read(await downloaded(page, "#save-png")).data;
  await loadSmall(page);
  await page.click("#export");
  const small = await picture();
  await press(page, "Control+z");
  await shows(page, { answer: 1373 });
  await page.evaluate((hash) => location.assign(hash), LINK);
  await shows(page, { step: 2 });
  expect((await picture()).equals(small)).toBe(false);
  await page.goBack();
  await shows(page, { answer: 1373 });
  expect((await picture()).equals(small)).toBe(true);
});

test("the Paste button and Examples give the keys back to the player", async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), SMALL);
  await page.focus("#paste");
  await press(page, "Enter");
  await shows(page, { answer: 1373 });
  await press(page, "Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await press(page, "Home");
  await page.focus("#examples");
  await press(page, "ArrowRight", "4", "PageDown", "ArrowDown", "Escape");
  await shows(page, { answer: 1373, step: 2 });
});
