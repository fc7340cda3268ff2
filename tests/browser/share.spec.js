import { deflateSync } from "node:zlib";
import {
  copied,
  downloaded,
  expect,
  loadSmall,
  paste,
  pointOf,
  press,
  SMALL,
  shows,
  test,
  visit,
} from "./support.js";

const link = (text, step) => `#grid=${deflateSync(text).toString("base64url")}&step=${step}&v=1`;

test("a shared link restores the input and the step", async ({ page, context }) => {
  await loadSmall(page);
  await press(page, "ArrowRight", "ArrowRight");
  const shared = await copied(page.locator("#share"));
  await expect(page.locator("#toast")).toHaveText("Link copied.");
  expect(shared).toBe(page.url());
  const other = await context.newPage();
  await visit(other, shared);
  await shows(other, { answer: 1373, step: 2, lost: 228 });
  await other.evaluate((hash) => location.assign(hash), link("3\n0 0 0\n19 0 0\n0 0 0", 7));
  await shows(other, { answer: 19, step: 7 });
});

test("a generated grid travels as its seed, and an edited large one as a file", async ({
  page,
}) => {
  await page.selectOption("#examples", "largest");
  await page.click("#share");
  await expect(page).toHaveURL(/#size=499&seed=1&step=0&v=1$/);
  await press(page, "w", "e", "7", "Enter");
  await expect(page).not.toHaveURL(/#/);
  await page.click("#share");
  await expect(page.getByRole("alert")).toContainText("too long to send");
  const rows = (await downloaded(page, "#problem-action")).toString().split("\n");
  expect([rows[0], rows[250].split(" ")[249]]).toEqual(["499", "7"]);
});

test("a bad link gets a message and a working page", async ({ page, site }) => {
  await loadSmall(page);
  for (const [hash, words] of [
    [link(SMALL, 1).slice(0, -9), "cut off or damaged"],
    ["#size=5&seed=1&step=0&v=2", "newer version"],
    [link(Buffer.alloc(200e6, 32), 0), "unpacks to more"],
    [link(SMALL, 9), "cut off or damaged"],
  ]) {
    await page.evaluate((hash) => location.assign(hash), hash);
    await expect(page.getByRole("alert")).toContainText(words);
    await shows(page, { answer: 1373 });
  }
  await visit(page, `${site}#size=4&seed=1&step=0&v=1`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await press(page, "End");
  await shows(page, { lost: 1373 });
});

test("a reload keeps the input, the step, the edits and a text being mended", async ({ page }) => {
  await loadSmall(page);
  await page.click("#share");
  await expect(page).toHaveURL(/step=0/);
  await press(page, "End");
  await page.reload();
  await shows(page, { step: 8 });
  await page.dblclick("#board", { position: await pointOf(page, 3, 0, 0) });
  await page.keyboard.type("140\n");
  await paste(page, "3\n1 2");
  await page.getByRole("alert").waitFor();
  await page.reload();
  await shows(page, { answer: 1463, step: 8 });
  await expect(page.locator("#input")).toHaveValue("3\n1 2");
  await press(page, "Control+z", "Control+z");
  await shows(page, { answer: 1373 });
});

test("a version 1 record opens, and a damaged one is passed over", async ({ browser, site }) => {
  const frozen =
    '{"source":{"text":"3\\n40 0 130\\n250 0 70\\n0 990 15"},"index":0,"edits":[{"index":0,"row":0,"col":0,"before":40,"after":140}],"step":3,"draft":null,"dump":"","myAnswer":"7","tab":"bug","hash":"","v":1}';
  for (const [record, step] of [
    [frozen, 3],
    ['{"v":1,"source":7}', 0],
    ["{", 0],
  ]) {
    const tab = await browser.newPage();
    await tab.addInitScript((record) => localStorage.setItem("sand-tornado.work", record), record);
    await tab.emulateMedia({ reducedMotion: "reduce" });
    await tab.goto(site);
    await shows(tab, step ? { step, answer: 1463 } : { step });
    await tab.click("#to-code");
    await expect(tab.locator("#my-answer")).toHaveValue(step ? "7" : "");
    await tab.close();
  }
});

test("the page works with storage blocked", async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await page.click("#language");
  await loadSmall(page);
  await expect(page.locator("#share")).toHaveText("공유");
  await page.reload();
});

test("an embedded page shows only the board and its controls", async ({ page, site }) => {
  await visit(page, `${site}?embed=1${link(SMALL, 1)}`);
  await page.setViewportSize({ width: 560, height: 640 });
  await page.click("#forward");
  await press(page, "Control+z");
  await shows(page, { lost: 228, answer: 1373 });
  for (const hidden of ["header", "#side"]) await expect(page.locator(hidden)).toBeHidden();
  for (const shown of ["#board", "#play"])
    await expect(page.locator(shown)).toBeInViewport({ ratio: 0.99 });
});
