// The page in Chromium at 1440×900: first load, paste and frame rate.

import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { fittedCell } from "../www/js/geometry.js";
import { launchOptions, serve } from "../xtask/js/browser.js";
import { medians, report, times } from "./measure.js";
import { measurePython } from "./python.js";

/** @import { Browser, Page } from "@playwright/test" */

/** @type {(text: string, answer: number) => Promise<void>} */
export async function measurePage(text, answer) {
  const [server, browser] = await Promise.all([serve("www"), chromium.launch(launchOptions)]);
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions,
    locale: "ko",
  });
  const page = await context.newPage();

  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await open(page, server.url, 9);
  page.removeAllListeners("response");
  const kilobytes =
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  report(
    "first load, gzipped",
    `${kilobytes.toFixed(1)} KB in ${bodies.length} files`,
    "≤ 200",
    kilobytes <= 200,
  );

  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  // Each paste goes into the page as a first visit finds it.
  await page.addInitScript(
    () => location.host && [localStorage, sessionStorage].map((area) => area.clear()),
  );
  const intoPage = async () => {
    await page.goto(server.url, { waitUntil: "networkidle" });
    return timePaste(page, "#answer", String(answer).length);
  };
  const intoTextarea = async () => {
    await page.goto("about:blank");
    await page.setContent("<textarea></textarea>");
    await page.focus("textarea");
    return timePaste(page, "textarea", text.length);
  };
  const [ours, bare] = await medians(15, intoPage, intoTextarea);
  report("paste against a bare textarea", times(ours, bare, bare / ours), "≥ 6×", bare / ours >= 6);

  for (const density of [1, 2]) await measureFrameRates(browser, server.url, density);
  await measurePython(browser, server.url);
  console.log(`\nChromium ${browser.version()}`);
  await browser.close();
  server.close();
}

/** @type {(page: Page, url: string, size: number, view?: string) => Promise<void>} */
async function open(page, url, size, view = "") {
  await page.goto("about:blank");
  await page.goto(`${url}#size=${size}&seed=1&step=0&${view}v=1`, { waitUntil: "networkidle" });
}

/** @type {(browser: Browser, url: string, deviceScaleFactor: number) => Promise<void>} */
export async function measureFrameRates(browser, url, deviceScaleFactor) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor });
  for (const size of [9, 49, 499]) {
    await open(page, url, size);
    const { width = 0, height = 0 } = (await page.locator("#board").boundingBox()) ?? {};
    const fitted = fittedCell(size, { width, height, density: deviceScaleFactor });
    const zoomTo = (/** @type {number} */ cell) =>
      `zoom=${Math.max(1.5, cell / fitted)}&row=${size / 2}&col=${size / 2}&`;
    const framings = {
      fitted: "",
      following: `${zoomTo(56)}follow=1&`,
      // The costliest sizes of cell: dunes under heaps, and the most numbers ever shown.
      ...(size === 49 && { blended: zoomTo(23), dense: zoomTo(26.2) }),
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
 * From the key going down to the end of the first frame in which `selector` holds the result.
 * @type {(page: Page, selector: string, length: number) => Promise<number>}
 */
async function timePaste(page, selector, length) {
  const watch = await page.evaluateHandle(
    ({ selector, length }) => {
      const target = /** @type {HTMLTextAreaElement} */ (document.querySelector(selector));
      const elapsed = new Promise((resolve) => {
        addEventListener("keydown", ({ code, timeStamp }) => {
          const isShown = () => (target.textLength ?? target.textContent?.length) === length;
          const look = () =>
            isShown()
              ? setTimeout(() => resolve(performance.now() - timeStamp))
              : requestAnimationFrame(look);
          if (code === "KeyV") requestAnimationFrame(look);
        });
      });
      return { elapsed };
    },
    { selector, length },
  );
  await page.keyboard.press("ControlOrMeta+V");
  return watch.evaluate(({ elapsed }) => elapsed);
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
