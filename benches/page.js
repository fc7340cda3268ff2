// The page in Chromium: first load, paste, frame rate, Python and C++.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../xtask/js/browser.js";
import { measureClang } from "./clang.js";
import { measureFrameRates } from "./frames.js";
import { report, VIEWPORT } from "./measure.js";
import { measurePaste } from "./paste.js";
import { measurePython } from "./python.js";

/** @import { Browser } from "@playwright/test" */
/** @import { Grid } from "./paste.js" */

/** @param {Grid[]} grids */
export async function measurePage(grids) {
  const [server, browser] = await Promise.all([serve("dist/site"), chromium.launch(launchOptions)]);
  await measureFirstLoad(browser, server.url);
  for (const grid of grids) await measurePaste(browser, server.url, grid);
  for (const density of [1, 2]) await measureFrameRates(browser, server.url, density);
  await measurePython(browser, server.url);
  await measureClang(browser, server.url);
  console.log(`\nChromium ${browser.version()}`);
  await browser.close();
  server.close();
}

/** @type {(browser: Browser, url: string) => Promise<void>} */
export async function measureFirstLoad(browser, url) {
  // Korean is the longer of the two languages.
  const page = await browser.newPage({ viewport: VIEWPORT, locale: "ko" });
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const kilobytes =
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  const figures = `${kilobytes.toFixed(1)} KB in ${bodies.length} files`;
  report("first load, gzipped", figures, "≤ 150 in 6", kilobytes <= 150 && bodies.length <= 6);
  await page.close();
}
