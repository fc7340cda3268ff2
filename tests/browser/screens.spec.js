// The first screen, on phones and small laptops, and in someone's iframe.

import {
  boardImage,
  colourOf,
  copied,
  expect,
  loadSmall,
  press,
  shows,
  test,
  visit,
} from "./support.js";

const inView = async (page, ...selectors) => {
  for (const selector of selectors)
    await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
};

test("the first screen names the puzzle and offers Watch and Code", async ({ page }) => {
  await expect(page.locator("header")).toContainText("Baekjoon 20057");
  await inView(page, "#rule", "#how", "#to-code", "#paste");
  await page.click("#to-code");
  await inView(page, "#welcome", "#editor");
});

test("the board follows the theme, and the table is one click away", async ({ page }) => {
  await loadSmall(page);
  expect((await colourOf(page, 3, -1, -1))[2]).toBeGreaterThan(90);
  await page.click("#theme");
  expect((await colourOf(page, 3, -1, -1))[2]).toBeLessThan(50);
  const sand = await boardImage(page);
  await page.click("#table");
  expect(await boardImage(page)).not.toBe(sand);

  // The page's own modules never arrive, so the theme is that of the first paint.
  await page.route("**/boot.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 15, 20)");
});

test("a choice of language beats an old ?lang=", async ({ page, site }) => {
  await visit(page, `${site}?lang=en#size=5&seed=1&step=3&v=1`);
  await page.click("#language");
  await expect(page.locator("#share")).toHaveText("공유");
  await page.reload();
  await expect(page.locator("#share")).toHaveText("공유");
  await shows(page, { step: 3 });
});

test("a small laptop shows the whole of a step's arithmetic", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.click("#next-loss");
  await inView(page, "#pattern", "#step-sums", "#copy-board", "#play");
});

test.describe("a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

  test("has the board and Play on its first screen, and no hint of keys", async ({ page }) => {
    await inView(page, "#board", "#play");
    expect((await page.locator("#board").boundingBox()).width).toBe(390);
    await expect(page.locator("#panel-step")).not.toContainText("Space");
    await expect(page.locator("#board")).toHaveCSS("touch-action", "pan-y");
    await page.setViewportSize({ width: 844, height: 390 });
    await inView(page, "#board", "#play");
  });

  test("shows the whole promise that code stays on the device", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.click("#language");
    await page.click("#to-code");
    await inView(page, ".promise");
    await expect(page.locator(".promise")).toContainText("나가지 않습니다");
  });

  test("never scrolls sideways", async ({ page }) => {
    await page.selectOption("#examples", "full");
    await page.click("#end");
    await page.click("#more");
    for (const width of [360, 568, 320, 360, 568, 320]) {
      await page.setViewportSize({ width, height: width === 568 ? 320 : 640 });
      for (const tab of ["#to-code", "#to-watch", "#tab-step", "#tab-cell", "#tab-input"]) {
        await page.click(tab);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(width);
      }
      if (width === 320) await page.click("#language");
    }
  });
});

test("a link keeps the zoom, and survives the end of a sentence", async ({ page, context }) => {
  await page.selectOption("#examples", "dune");
  await press(page, "End", "Equal", "Equal");
  const link = await copied(page.locator("#share"));
  await expect(page.locator("#toast")).toHaveText("Link copied.");
  const other = await context.newPage();
  for (const ending of [".", ").", "%29"]) {
    await visit(other, link + ending);
    await shows(other, { step: 224 });
    await expect
      .poll(async () => (await boardImage(other)) === (await boardImage(page)))
      .toBe(true);
  }
});

test("the embed code gives a board that fits its frame and links to the page", async ({
  page,
  site,
}) => {
  await loadSmall(page);
  await copied(page.locator("#share"));
  const code = (await copied(page.locator("#copy-embed"))).replace('height="480"', 'height="315"');
  await page.route(`${site}blog`, (route) =>
    route.fulfill({ contentType: "text/html", body: `${code}<p style="height: 3000px">` }),
  );
  await page.setViewportSize({ width: 520, height: 700 });
  await page.goto(`${site}blog`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(520);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#answer")).toHaveText("1373");
  expect((await frame.locator("#board").boundingBox()).height).toBeGreaterThanOrEqual(200);
  await expect(frame.locator("#full-page")).toHaveAttribute("href", /\/#grid=/);
  await frame.locator("#forward").click();
  await frame.locator("#board").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("a damaged embed leaves its host page where it is", async ({ page, site }) => {
  const body = `<p style="height: 3000px"></p><iframe src="${site}?embed=1#size=5&se"></iframe>`;
  await page.route(`${site}blog`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}blog`);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("damaged");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a link keeps the Table view, and a reload after Share keeps the zoom", async ({
  page,
  browser,
}) => {
  await page.selectOption("#examples", "dune");
  await page.click("#table");
  await press(page, "Equal", "Equal");
  const [link, framed] = [await copied(page.locator("#share")), await boardImage(page)];
  const other = await browser.newPage({ viewport: page.viewportSize() });
  await visit(other, link);
  await page.reload();
  for (const tab of [page, other])
    await expect.poll(async () => (await boardImage(tab)) === framed).toBe(true);
  await other.close();
});
