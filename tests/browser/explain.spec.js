import { PNG } from "pngjs";
import {
  boardImage,
  copied,
  downloaded,
  expect,
  loadSmall,
  pointOf,
  press,
  shows,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const clickCell = async (page, row, col) =>
  page.click("#board", { position: await pointOf(page, 3, row, col) });

test("the panel shows the step's arithmetic, linked with the board", async ({ page }) => {
  await loadSmall(page);
  await press(page, "ArrowRight");
  await expect(page.locator("#step-headline")).toHaveText(
    "Left from x(2,2) to y(2,1), lifting 250",
  );
  const tile = page.locator("#pattern button").nth(7);
  await expect(tile).toHaveText("7%+1740→57");
  await expect(page.locator("#pattern .off")).toHaveCount(6);
  await expect(page.locator("#step-sums")).toContainText("α = 250 − 110 = 140");
  await expect(page.locator("#step-sums")).toContainText("= 212");

  const plain = await boardImage(page);
  await tile.hover();
  const pointed = await boardImage(page);
  expect(pointed).not.toBe(plain);
  await page.hover("#board", { position: await pointOf(page, 3, 0, 0) });
  await expect(tile).toHaveClass(/pointed/);
  expect(await boardImage(page)).toBe(pointed);

  await page.click("#origin");
  await expect(page.locator("#step-headline")).toContainText("x(1,1) to y(1,0)");
  expect(await copied(page.locator("#copy-board"))).toBe("3\n57 2 130\n0 0 70\n17 992 15\n");
});

test("a cell lists the steps that change it, in the gutter too", async ({ page }) => {
  await loadSmall(page);
  await clickCell(page, 2, 0);
  const rows = page.locator("#changes button");
  await expect(rows).toHaveText([
    /Step 1\+17, 7% of 2500 → 17/,
    /Step 2lifted17 → 0/,
    /Step 8\+1, 2% of 99/,
  ]);
  await rows.nth(1).click();
  await shows(page, { step: 2 });
  await clickCell(page, 1, -2);
  await expect(rows).toHaveText([/Step 1\+12, 5% of 250/]);
  await expect(page.locator("#cell-amount")).toHaveValue("");
});

test("editing a cell changes the answer, and can be undone", async ({ page }) => {
  await loadSmall(page);
  // Only the last step lifts the corner, and all but 1% + 2% + 7% of it leaves the grid.
  await page.dblclick("#board", { position: await pointOf(page, 3, 0, 0) });
  await page.keyboard.type("-5");
  await press(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("“-5” is not an amount");
  await page.fill("#board-editor", "140");
  await press(page, "Enter");
  await shows(page, { answer: 1373 + 90 });
  await page.fill("#cell-amount", "240");
  await press(page, "Enter");
  await shows(page, { answer: 1373 + 180 });
  await page.click("#undo");
  await shows(page, { answer: 1373 + 90 });
  await press(page, "Control+z");
  await shows(page, { answer: 1373 });
});

test("wheel, drag, pinch and keys frame the field", async ({ page }) => {
  await page.selectOption("#examples", "largest");
  const rowUnder = async (x, y) => {
    await page.mouse.click(x, y);
    return Number(await page.inputValue("#cell-row"));
  };
  // Both points clear the margin that the zoom keys may leave beside the grid.
  const rowsInView = async () => (await rowUnder(480, 650)) - (await rowUnder(480, 250));
  const [whole, anchor] = [await rowsInView(), await rowUnder(400, 300)];
  await page.mouse.wheel(0, -1500);
  await expect.poll(rowsInView).toBeLessThan(12);
  const zoomed = await rowUnder(400, 300);
  expect(Math.abs(zoomed - anchor)).toBeLessThanOrEqual(1);

  await page.mouse.down();
  await page.mouse.move(400, 600, { steps: 4 });
  await page.mouse.up();
  expect(await rowUnder(400, 600)).toBe(zoomed);
  await press(page, "Shift+S");
  expect(await rowUnder(400, 600)).toBeGreaterThan(zoomed);
  await press(page, "0");
  expect(await rowsInView()).toBe(whole);
  await press(page, "Equal", "Equal", "Minus");
  expect(await rowsInView()).toBeCloseTo(whole / 1.5, -1);
  await page.click("#fit");

  const touch = await page.context().newCDPSession(page);
  for (const [type, spread] of [
    ["touchStart", 40],
    ["touchMove", 100],
    ["touchMove", 160],
    ["touchEnd", 0],
  ]) {
    const touchPoints = spread ? [-1, 1].map((side) => ({ x: 480 + side * spread, y: 400 })) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(rowsInView).toBeCloseTo(whole / 4, -1);

  await press(page, "f", "End");
  // It stops following at the board's edge, so the last cell is near the corner.
  await page.click("#board", { position: { x: 100, y: 115 } });
  await expect(page.locator("#cell-headline")).toHaveText("Row 1, column 1 holds 0");
});

test("how it works answers to touch, and its figures save on white", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.click("#how");
  const says = (part, words) => expect(page.locator(`#how-${part} .outcome`)).toContainText(words);
  await page.getByLabel("Size N").fill("7");
  await says("spiral", "Leg 13: left 6. This last leg is the odd one out");
  await page.locator("#how-spiral text", { hasText: /^5$/ }).click();
  await says("spiral", "Leg 4: up 2.");
  await page.locator("#how-pattern text", { hasText: "5%" }).click();
  await says("pattern", "5%: ← (0, −2), ↓ (2, 0), → (0, 2), ↑ (−2, 0)");
  await page.getByLabel("Sand on y").fill("100");
  await press(page, "Home", "Delete", "2");
  await expect(page.getByLabel("Sand on y")).toHaveValue("200");
  // 2 × (2 + 5 + 18 + 25) + 12 = 112
  await page.getByLabel("Sand on y").fill("259");
  await says("rounding", "α is 147. Taking 55% would give 142");
  // On the last step, only one 1%, one 2% and one 7% stay on the grid.
  await page.locator("#how-edge input").fill("24");
  await says("edge", `this step loses ${259 - 2 - 5 - 18}`);

  const { data } = PNG.sync.read(await downloaded(page, "#how-pattern .quiet"));
  const reds = data.filter((_, index) => index % 4 === 0);
  expect(reds[0]).toBe(255);
  expect(reds.filter((red) => red > 200).length).toBeGreaterThan(0.8 * reds.length);
  expect(reds.filter((red) => red < 80).length).toBeGreaterThan(10_000);

  const toCode = page.getByRole("button", { name: "Go to Code" });
  await toCode.scrollIntoViewIfNeeded();
  await expect(page.locator("#how-dialog").getByLabel("Close")).toBeInViewport({ ratio: 1 });
  await toCode.click();
  await expect(page.locator("#source")).toBeVisible();
});
