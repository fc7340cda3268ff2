import axe from "axe-core";
import {
  boardImage,
  dumpFile,
  expect,
  loadSmall,
  newTab,
  OFF_CENTRE,
  openCode,
  PYTHON_STARTS,
  paste,
  pasteOver,
  press,
  shows,
  test,
} from "./support.js";

/** Visits every tab and dialog, with something in each. */
async function tour(page, inspect) {
  const first = await newTab(page.context(), page.url());
  await first.emulateMedia({
    colorScheme: await page.evaluate(() => document.documentElement.dataset.theme),
  });
  await expectNoViolation(first);
  await first.close();
  await paste(page, dumpFile("input"));
  await shows(page, { answer: 11913 });
  await inspect();
  await press(page, "l");
  await inspect();
  await press(page, "w");
  await inspect();
  await openCode(page);
  await inspect();
  await page.fill("#my-answer", "11997");
  await press(page, "Enter");
  await page.fill("#output", dumpFile("position-and-total"));
  await page.locator("#output-report .findings").waitFor();
  await pasteOver(page, "#source", OFF_CENTRE);
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  await page.click("#fix button");
  await page.locator("#fix .diff").waitFor(PYTHON_STARTS);
  await page.click("#run-on-grid");
  await page.locator("#printout pre").waitFor();
  await page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
  await inspect();
  await page.focus("#verdict");
  for (const open of [() => paste(page, "1 2 3"), () => page.click("#share")]) {
    await open();
    await page.locator("dialog[open]").waitFor();
    await inspect();
    await press(page, "Escape");
  }
  await page.click("#to-watch");
  for (const name of ["how", "keys", "export"]) {
    // A phone has no keys, and no button for them.
    if (name === "keys") await press(page, "Shift+Slash");
    else await page.click(`#${name}`);
    await page.locator(`#${name}-dialog`).waitFor();
    await inspect();
    await press(page, "Escape");
  }
  await paste(page, "3\n1 2 x");
  await page.getByRole("alert").waitFor();
  await inspect();
}

async function expectNoViolation(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(page, () => expectNoViolation(page));
  });
}

test("the theme is remembered, and the desktop page does not scroll", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.click("#theme");
  await page.reload();
  await expect.poll(background).not.toBe(light);
  expect(
    await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]),
  ).toEqual([1440, 900]);
});

test.describe("a Korean phone", () => {
  test.use({
    locale: "ko-KR",
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    hasTouch: true,
  });

  test("everything is in Korean and nothing scrolls sideways", async ({ page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await tour(page, async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      const text = await page.evaluate(() => {
        const codes = document.querySelectorAll("pre, .cm-content, .suspect :is(code, small)");
        for (const code of codes) code.style.visibility = "hidden";
        // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
        const { innerText } = document.body;
        for (const code of codes) code.style.visibility = "";
        return innerText;
      });
      expect(
        text.replace(
          /Sand Tornado|English|Python|Java|dump|first|Space|Shift|Home|Ctrl|Enter|Esc|Tab/g,
          "",
        ),
      ).not.toMatch(/[a-z]{3}/);
      await expectNoViolation(page);
    });
    await expect(page.locator("#play")).toBeInViewport();
  });

  test("the choice of language is remembered, and errors follow it", async ({ page }) => {
    await paste(page, "4\n1 1 1 1");
    await expect(page.getByRole("alert")).toContainText("짝수");
    await page.click("#language");
    await expect(page.getByRole("alert")).toContainText("is even");
    await page.reload();
    await expect(page.locator("#share")).toHaveText("Share");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("the canvas has the screen's pixels, at any window size", async ({ page }) => {
    const pixels = () =>
      page
        .locator("#board")
        .evaluate((canvas) => [canvas.width / canvas.clientWidth, canvas.clientWidth > 400]);
    expect(await pixels()).toEqual([3, false]);
    await page.setViewportSize({ width: 1000, height: 700 });
    await expect.poll(pixels).toEqual([3, true]);
  });
});

test("every word that the HTML names exists", async ({ page }) => {
  const missing = await page.evaluate(async () => {
    const [watch, code] = await Promise.all([
      import("./locales/en.js"),
      import("./locales/code.en.js"),
    ]);
    const nodes = [...document.querySelectorAll("[data-text], [data-label], [data-placeholder]")];
    const unknown = nodes.flatMap((node) => {
      const { messages } = node.closest("#code") ? code : watch;
      return Object.values(node.dataset).filter((key) => typeof messages[key] !== "string");
    });
    return [nodes.length > 50, unknown];
  });
  expect(missing).toEqual([true, []]);
});

test("the keyboard works in Hangul mode, speaks, and stays out of fields", async ({ page }) => {
  await loadSmall(page);
  const hangul = (key, code) => page.dispatchEvent("body", "keydown", { key, code });
  await hangul("ㅣ", "KeyL");
  await expect(page.locator("#spoken")).toHaveText(
    "Step 1. Left from x(2,2) to y(2,1), lifting 250. Lost sand 212.",
  );
  await hangul("ㅈ", "KeyW");
  await hangul("ㅈ", "KeyW");
  await expect(page.locator("#spoken")).toHaveText("Row 1, column 1 holds 57");
  await press(page, "Shift+Slash");
  await expect(page.locator("#key-list")).toContainText("Next loss");
  await press(page, "Escape");

  await page.focus("#tab-cell");
  await press(page, "ArrowRight", "Tab", "End", "ArrowLeft", "Home");
  await expect(page.locator("#input")).toBeFocused();
  await shows(page, { step: 1 });
  await page.focus("#end");
  await press(page, "Space");
  await shows(page, { step: 8 });
});

test("reduced motion shows each step at rest", async ({ page }) => {
  const glides = async () => {
    await press(page, "Home");
    await page.clock.runFor(100);
    await press(page, "ArrowRight");
    const first = await boardImage(page);
    await page.clock.runFor(1000);
    return first !== (await boardImage(page));
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await glides()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await glides()).toBe(false);
});
