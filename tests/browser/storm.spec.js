// The first visit, the brush, the classroom, and the drawing itself.

import { lostSand } from "../../benches/baselines/plain.mjs";
import {
  boardImage,
  copied,
  expect,
  loadSmall,
  newTab,
  paste,
  pointOf,
  press,
  SMALL,
  shows,
  test,
} from "./support.js";

const stepOf = async (page) => Number(await page.textContent("#step"));

test("a first visit opens on the storm, with few controls and no answer", async ({
  context,
  site,
}) => {
  const page = await newTab(context, site);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(0);
  await shows(page, { "total-steps": "/ 2400" });
  const controls = page.locator(":is(button, input, select, textarea, a, [tabindex='0']):visible");
  expect(await controls.count()).toBeLessThanOrEqual(14);
  await expect(page.locator("#invitation")).toContainText(/grid.*code/);
  for (const hidden of ["#answer", "#pattern", "#legend"])
    await expect(page.locator(hidden)).toBeHidden();
  const [first, last] = await Promise.all([0, 48].map((at) => pointOf(page, 49, at, at)));
  expect(((last.y - first.y) * 49) / 48).toBeGreaterThanOrEqual(700);

  await page.click("#play");
  for (const shown of ["#pattern", "#legend", "#next-loss"])
    await expect(page.locator(shown)).toBeVisible();
  await shows(page, { answer: "?" });
  await press(page, "Home");
  const answer = lostSand(await copied(page.locator("#copy-board")));
  await press(page, "End");
  await shows(page, { answer, lost: answer });
  await page.reload();
  await shows(page, { step: 2400 });
});

test("the storm plays once through, and not at all under reduced motion", async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  await page.clock.install();
  await page.goto(site);
  await page.locator("body.intro").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let second = 0; second < 25; second++) await page.clock.fastForward(1000);
  await shows(page, { step: 2400 });
  await expect(page.locator("#play")).toHaveAccessibleName("Play");

  const still = await context.newPage();
  await still.emulateMedia({ reducedMotion: "reduce" });
  await still.goto(site);
  await expect(still.locator("#invitation")).toBeVisible();
  await expect(still.locator("#play")).toHaveAccessibleName("Play");
  await shows(still, { step: 0 });
});

test("a stroke changes the answer as it goes, is one undo, and can be shared", async ({
  page,
  context,
}) => {
  const box = await page.locator("#board").boundingBox();
  const moveTo = async (row, col) => {
    const { x, y } = await pointOf(page, 49, row, col);
    await page.mouse.move(box.x + x, box.y + y, { steps: 5 });
  };
  const before = await copied(page.locator("#copy-board"));
  await page.click("#pour");
  await moveTo(1, 5);
  await page.mouse.down();
  await moveTo(1, 30);
  await expect
    .poll(async () => Number(await page.textContent("#answer")))
    .toBeGreaterThan(lostSand(before));
  await page.mouse.up();
  const answer = lostSand(await copied(page.locator("#copy-board")));
  await shows(page, { answer });
  await shows(await newTab(context, await copied(page.locator("#share"))), { answer });
  await page.bringToFront();
  await press(page, "Control+z");
  expect(await copied(page.locator("#copy-board"))).toBe(before);
});

test("a finger digs, and a pinch does not", async ({ page, context }) => {
  await loadSmall(page);
  await page.click("#dig");
  const [box, touch] = [
    await page.locator("#board").boundingBox(),
    await context.newCDPSession(page),
  ];
  const send = async (type, ...cells) => {
    const points = await Promise.all(cells.map((cell) => pointOf(page, 3, ...cell)));
    const touchPoints = points.map(({ x, y }, id) => ({ x: box.x + x, y: box.y + y, id }));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await send("touchStart", [0, 2]);
  await send("touchEnd");
  const dug = SMALL.replace("130", "0");
  await expect(page.locator("#input")).toHaveValue(dug);
  await send("touchStart", [2, 1]);
  await expect(page.locator("#input")).not.toHaveValue(dug);
  await send("touchStart", [2, 1], [0, 0]);
  await send("touchEnd");
  await expect(page.locator("#input")).toHaveValue(dug);
});

test("Predict hides the answer and what comes next, and a clicker steps", async ({ page }) => {
  await paste(page, `${SMALL}=> 5\n${SMALL}`);
  await press(page, "PageDown", "PageDown", "PageUp", "w", "w");
  await shows(page, { step: 1, answer: 1373 });
  const withArrows = await boardImage(page);
  await page.click("#predict");
  expect(await boardImage(page)).not.toBe(withArrows);
  await expect(page.locator("#changes button:visible")).toHaveCount(1);
  await expect(page.locator("#loss-chart")).toBeHidden();
  await page.reload();
  await shows(page, { answer: "?" });
  expect(await page.locator("#watch").textContent()).not.toContain("1373");
  await shows(await newTab(page.context(), await copied(page.locator("#share"))), { answer: "?" });
  await page.bringToFront();
  await press(page, "End");
  await shows(page, { answer: 1373 });
});

test("in full screen the type grows with the screen", async ({ page }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  const type = () =>
    page
      .locator("#step-headline")
      .evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  const usual = await type();
  await page.click("#present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await type()).toBeGreaterThan(2 * usual);
  await expect(page.locator("header")).toBeHidden();
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.locator("header")).toBeVisible();
});

test("fast play shows no arithmetic, and a pause shows that of the board", async ({ page }) => {
  await press(page, "Space");
  await expect(page.locator("#step-headline")).toContainText("Pause to see");
  await expect(page.locator("#step-sums")).toBeEmpty();
  await press(page, "Space");
  await expect(page.locator("#spoken")).toContainText(await page.textContent("#step-headline"));
});

test("no amount of the arithmetic is clipped on a small screen", async ({ page }) => {
  await page.selectOption("#examples", "full");
  await press(page, "End", "ArrowLeft");
  await expect(page.locator("#pattern")).toContainText(/\d{4}.?→\d{4}/);
  const clipped = (tiles) =>
    tiles
      .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)
      .map((it) => it.textContent);
  for (const [width, height] of [
    [360, 640],
    [1280, 640],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.locator("#pattern button").evaluateAll(clipped), `${width}`).toEqual([]);
  }
});

for (const [name, view] of Object.entries({
  heaps: "size=9",
  dunes: "size=49",
  "dunes of tiny cells": "size=499",
  "a followed board": "size=49&zoom=3&row=9&col=9&follow=1",
  "the table": "size=15&table=1",
})) {
  test(`drawing only what changed gives the same picture of ${name} as drawing it all`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site}#${view}&seed=3&step=0&v=1`);
    await expect(page.locator("#input-name")).toContainText("from a link");
    const differences = (image) =>
      page.evaluate(async (url) => {
        const board = document.getElementById("board");
        const picture = Object.assign(new Image(), { src: url });
        await picture.decode();
        const copy = new OffscreenCanvas(board.width, board.height).getContext("2d");
        copy.drawImage(picture, 0, 0);
        const [then, now] = [copy, board.getContext("2d")].map(
          (it) => it.getImageData(0, 0, board.width, board.height).data,
        );
        return then.filter((value, at) => Math.abs(value - now[at]) > 6).length;
      }, image);
    for (const keys of [
      ["ArrowRight", "ArrowRight", "ArrowRight"],
      ["l", "Shift+ArrowRight", "ArrowRight"],
      ["End", "Shift+ArrowLeft"],
      ["Home"],
    ]) {
      await press(page, ...keys);
      await page.waitForTimeout(1_000);
      const patched = await boardImage(page);
      // Each change of theme starts the picture afresh.
      for (const _ of [1, 2]) await page.click("#theme");
      await expect.poll(() => differences(patched)).toBe(0);
    }
  });
}
