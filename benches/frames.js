// The frame rate while playing and scrubbing, against that of the idle page.

import { fittedCell } from "../www/js/geometry.js";
import { medians, report, VIEWPORT } from "./measure.js";

/** @import { Browser, Page } from "@playwright/test" */

/** @type {(page: Page, url: string, size: number, view?: string) => Promise<void>} */
async function open(page, url, size, view = "") {
  await page.goto("about:blank");
  await page.goto(`${url}#size=${size}&seed=1&step=0&${view}v=1`, { waitUntil: "networkidle" });
}

/** @type {(browser: Browser, url: string, deviceScaleFactor: number) => Promise<void>} */
export async function measureFrameRates(browser, url, deviceScaleFactor) {
  const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor });
  for (const size of [9, 49, 499]) {
    await open(page, url, size);
    const { width = 0, height = 0 } = (await page.locator("#board").boundingBox()) ?? {};
    const fitted = fittedCell(size, { width, height, density: deviceScaleFactor });
    const zoomTo = (/** @type {number} */ cell) =>
      `zoom=${Math.max(1.5, cell / fitted)}&row=${size / 2}&col=${size / 2}&`;
    const framings = {
      fitted: "",
      following: `${zoomTo(56)}follow=1&`,
      // The costliest sizes of cell: the longest shadows of dunes, and the most numbers ever shown.
      ...(size === 49 && {
        dunes: zoomTo(29),
        dense: zoomTo(30.6),
        table: `${zoomTo(30.6)}table=1&`,
      }),
    };
    for (const [framing, view] of Object.entries(framings)) {
      await open(page, url, size, view);
      const rates = ["idle", "play", "scrub"].map(
        (activity) => () => page.evaluate(framesPerSecond, activity),
      );
      const [idle, playing, scrubbing] = await medians(3, ...rates);
      const [play, scrub] = [playing, scrubbing].map((rate) => Math.round((100 * rate) / idle));
      const figures = `idle ${idle.toFixed(0)} fps, playing ${play}%, scrubbing ${scrub}%`;
      report(
        `frame rate ${deviceScaleFactor}×, N=${size} ${framing}`,
        figures,
        "≥ 90%",
        Math.min(play, scrub) >= 90,
      );
    }
  }
  await page.close();
}

/**
 * Runs in the page for two seconds. Scrubbing sweeps the whole timeline once a second.
 * @param {string} activity
 */
async function framesPerSecond(activity) {
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
  const scrubTo = (/** @type {number} */ part) => {
    scrubber.valueAsNumber = Math.round(part * Number(scrubber.max));
    scrubber.dispatchEvent(new Event("input"));
  };
  scrubTo(0.5);
  if (activity === "play") document.getElementById("play")?.click();
  const start = await new Promise(requestAnimationFrame);
  let [now, frames] = [start, 0];
  for (; now - start < 2000; frames++) {
    if (activity === "scrub") scrubTo(Math.abs((now - start) / 1000 - 1));
    now = await new Promise(requestAnimationFrame);
  }
  scrubTo(0.5);
  return (1000 * frames) / (now - start);
}
