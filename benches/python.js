// From a paste of Python to its first finding, beside a bare start of Pyodide.

import { readFileSync } from "node:fs";
import { medians, report, times } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */

const RIGHT = readFileSync("tests/cases/programs/turned_matrix.py", "utf8");
const FIRST = { source: RIGHT.replace("c + j - 2", "c + j - 1"), words: "wrong cell" };
const LATER = { source: RIGHT.replace("[5, 0,", "[6, 0,"), words: "6%" };

/** @type {(browser: Browser, url: string) => Promise<void>} */
export async function measurePython(browser, url) {
  /** @type {(task: (page: Page) => Promise<number>) => () => Promise<number>} With an empty cache. */
  const onFirstVisit = (task) => async () => {
    const page = await browser.newPage({ locale: "en" });
    await page.goto(url, { waitUntil: "networkidle" });
    return task(page).finally(() => page.close());
  };
  const [bare, first, later] = await medians(
    5,
    onFirstVisit((page) => page.evaluate(startPyodide)),
    onFirstVisit((page) => page.evaluate(timeFinding, FIRST)),
    onFirstVisit(async (page) => {
      await page.evaluate(timeFinding, FIRST);
      await page.locator("#running").waitFor({ state: "hidden" });
      return page.evaluate(timeFinding, LATER);
    }),
  );
  report(
    "first finding against Pyodide",
    times(first, bare, first / bare),
    "≤ 1.5×",
    first / bare <= 1.5,
  );
  report(
    "later finding against Pyodide",
    times(later, bare, later / bare),
    "≤ 0.25×",
    later / bare <= 0.25,
  );
}

async function startPyodide() {
  const start = performance.now();
  await (await import(new URL("pkg/pyodide/pyodide.mjs", location.href).href)).loadPyodide();
  return performance.now() - start;
}

/** @param {{ source: string, words: string }} wanted */
async function timeFinding({ source, words }) {
  const [start, clipboardData] = [performance.now(), new DataTransfer()];
  clipboardData.setData("text/plain", source);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  while (!document.getElementById("findings")?.textContent?.includes(words))
    await new Promise((resolve) => setTimeout(resolve, 20));
  return performance.now() - start;
}
