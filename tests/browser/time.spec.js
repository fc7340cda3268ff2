import {
  boardImage,
  colourOf,
  expect,
  filled,
  loadSmall,
  paste,
  press,
  shows,
  test,
} from "./support.js";

const stepOf = async (page) => Number(await page.textContent("#step"));

test("playing to the end moves the sand into the gutter", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await loadSmall(page);
  const [heap, gutter] = [() => colourOf(page, 3, 2, 1), () => colourOf(page, 3, 2, 3)];
  const full = (await heap())[1];
  expect(full).toBeGreaterThan(190);
  expect((await gutter())[2]).toBeLessThan(60);
  await page.locator("#speed").fill("4");
  await page.click("#play");
  await shows(page, { step: 8, lost: 1373 });
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  expect((await colourOf(page, 3, 0, 1))[1]).toBeLessThan(full - 30);
  expect((await gutter())[2]).toBeGreaterThan(170);
});

test("keys and buttons move through time", async ({ page }) => {
  await loadSmall(page);
  for (const [key, button, from, step, lost] of [
    ["ArrowRight", "forward", 0, 1, 212],
    ["ArrowLeft", "back", 3, 2, 228],
    ["Shift+ArrowRight", "leg-forward", 2, 4, 985],
    ["Shift+ArrowLeft", "leg-back", 6, 4, 985],
    ["End", "end", 1, 8, 1373],
    ["Home", "reset", 5, 0, 0],
  ]) {
    for (const move of [() => press(page, key), () => page.click(`#${button}`)]) {
      await page.fill("#go", String(from));
      await press(page, "Enter");
      await move();
      await shows(page, { step, lost });
    }
  }
  // The button just clicked does not swallow Space.
  await press(page, "Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await press(page, "Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
});

test("holding a step button repeats", async ({ page }) => {
  await page.hover("#forward");
  await page.mouse.down();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(4);
  await page.mouse.up();
});

test("scrubbing a large run is exact, and Next loss skips the quiet part", async ({ page }) => {
  await paste(page, filled(499, 1000));
  await shows(page, { answer: 2203346 });
  await expect(page.locator("#scrubber")).toHaveAttribute("max", "249000");
  await page.waitForTimeout(500);
  const start = await boardImage(page);
  await page.click("#next-loss");
  await shows(page, { step: 495 ** 2 });
  await press(page, "ArrowLeft");
  await shows(page, { lost: 0 });
  await page.locator("#scrubber").fill("249000");
  await shows(page, { lost: 2203346 });
  await page.locator("#scrubber").fill("0");
  await expect.poll(async () => (await boardImage(page)) === start).toBe(true);
  const inked = await page
    .locator("#loss-chart")
    .evaluate((canvas) =>
      [0.35, 0.85].map(
        (at) =>
          canvas.getContext("2d").getImageData(at * canvas.width, canvas.height * 0.9, 1, 1)
            .data[3] > 0,
      ),
    );
  expect(inked).toEqual([false, true]);
});

test("playback follows the clock, slows for the losses, and slows again to follow", async ({
  page,
}) => {
  await page.clock.install();
  await page.selectOption("#examples", "largest");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Space");
  const wait = async (seconds) => {
    for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000);
    return stepOf(page);
  };
  // Half of the inner laps, which take 12 of the 30 seconds.
  expect(Math.abs((await wait(6)) - 495 ** 2 / 2)).toBeLessThan(22_000);
  await wait(9);
  expect(Number(await page.textContent("#lost"))).toBeGreaterThan(0);
  const late = await wait(10);
  expect(late).toBeLessThan(249_000);
  await press(page, "f");
  expect((await wait(2)) - late).toBeLessThan(8);
});

test("a paused page draws nothing, and a new input stops the player", async ({ page }) => {
  await press(page, "Space");
  await loadSmall(page);
  const calls = await page.evaluate(async () => {
    let count = 0;
    CanvasRenderingContext2D.prototype.drawImage = window.requestAnimationFrame = () => count++;
    await new Promise((resume) => setTimeout(resume, 500));
    return count;
  });
  expect(calls).toBe(0);
  await shows(page, { step: 0 });
});
