// A first visitor's paste, against the same paste into a bare textarea.

import assert from "node:assert";
import { medians, report, times, VIEWPORT } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @typedef {{ name: string, text: string, answer: number }} Grid */
/** @typedef {{ milliseconds: number, picture: string | undefined }} Frame */

/** About the least time that a person takes between seeing a page and pasting into it. */
const PAUSE_MS = 500;

/** @type {(browser: Browser, url: string, grid: Grid) => Promise<void>} */
export async function measurePaste(browser, url, { name, text, answer }) {
  await visit(browser, url, async (page) => {
    await page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  });

  const intoPage = () =>
    visit(browser, url, async (page) => {
      const { milliseconds, picture } = await paste(page, "#answer", String(answer).length);
      assert.equal(await page.textContent("#answer"), String(answer));
      await page.waitForTimeout(PAUSE_MS);
      const isFinished = picture === (await page.evaluate(boardPicture));
      assert(isFinished, "the frame with the answer must hold the finished board");
      return milliseconds;
    });
  const intoTextarea = () =>
    visit(browser, "data:text/html,<textarea autofocus></textarea>", async (page) => {
      return (await paste(page, "textarea", text.length)).milliseconds;
    });
  const [ours, bare] = await medians(15, intoPage, intoTextarea);
  const ratio = bare / ours;
  report(`paste against a textarea, ${name}`, times(ours, bare, ratio), "≥ 6×", ratio >= 6);
}

/**
 * Each visit has a process and a cache of its own, so no code is compiled or warm from the last.
 * @type {<T>(browser: Browser, url: string, use: (page: Page) => Promise<T>) => Promise<T>}
 */
async function visit(browser, url, use) {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: "ko" });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForTimeout(PAUSE_MS);
  return use(page).finally(() => page.close());
}

const boardPicture = () =>
  /** @type {HTMLCanvasElement} */ (document.getElementById("board")).toDataURL();

/**
 * Times from the key going down to the end of the first frame in which `selector` holds `length`
 * characters, and then notes what the board shows.
 * @type {(page: Page, selector: string, length: number) => Promise<Frame>}
 */
async function paste(page, selector, length) {
  const watch = await page.evaluateHandle(
    ({ selector, length }) => {
      const target = /** @type {HTMLTextAreaElement} */ (document.querySelector(selector));
      const board = /** @type {HTMLCanvasElement | null} */ (document.getElementById("board"));
      const isShown = () => (target.textLength ?? target.textContent?.length) === length;
      /** @type {Promise<Frame>} */
      const frame = new Promise((resolve) => {
        addEventListener("keydown", ({ code, timeStamp }) => {
          const end = () =>
            resolve({ milliseconds: performance.now() - timeStamp, picture: board?.toDataURL() });
          // A timer that is set during a frame fires once that frame is painted.
          const look = () => (isShown() ? setTimeout(end) : requestAnimationFrame(look));
          if (code === "KeyV") requestAnimationFrame(look);
        });
      });
      return { frame };
    },
    { selector, length },
  );
  await page.keyboard.press("ControlOrMeta+V");
  return watch.evaluate(({ frame }) => frame);
}
