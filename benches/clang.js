// From a paste of C++ to its verdict and to its first finding, beside a bare compile of that source.

import { readFileSync } from "node:fs";
import { medians, report, times } from "./measure.js";

/** @import { Browser } from "@playwright/test" */

const SMALL = readFileSync("tests/cases/verdicts/label.cpp", "utf8").replace("#1 ", "");
const SOURCES = {
  "<cstdio>": SMALL,
  "<bits/stdc++.h>": SMALL.replace("<cstdio>", "<bits/stdc++.h>"),
};

/** @type {(browser: Browser, url: string) => Promise<void>} */
export async function measureClang(browser, url) {
  const context = await browser.newContext({ locale: "en" });
  /** @type {<Given>(task: (given: Given) => Promise<number>, given: Given) => () => Promise<number>} */
  const onNewVisit = (task, given) => async () => {
    const page = await context.newPage();
    await page.goto(url, { waitUntil: "networkidle" });
    return page
      .evaluate(/** @type {any} */ (task), given)
      .then(Number)
      .finally(() => page.close());
  };
  // This visit agrees to the download, and the others find the compiler in the cache.
  await onNewVisit(timePaste, { source: SMALL, until: "[data-verdict=pass]" })();
  for (const [header, source] of Object.entries(SOURCES)) {
    const wrong = source.replace("10, 10, 5}", "10, 10, 6}");
    const [bare, verdict, finding] = await medians(
      3,
      onNewVisit(timeCompile, source),
      onNewVisit(timePaste, { source, until: "[data-verdict=pass]" }),
      onNewVisit(timePaste, { source: wrong, until: "#findings" }),
    );
    report(
      `C++ verdict, ${header}`,
      times(verdict, bare, verdict / bare),
      "≤ 1.5×",
      verdict / bare <= 1.5,
    );
    report(
      `C++ finding, ${header}`,
      times(finding, bare, finding / bare),
      "≤ 2.5×",
      finding / bare <= 2.5,
    );
  }
  await context.close();
}

/** @param {string} source is compiled with the judge's flags by a compiler that has yet to be loaded */
async function timeCompile(source) {
  const load = (/** @type {string} */ path) => import(new URL(path, location.href).href);
  const [wasm, { ClangRunner }] = await Promise.all([
    load("pkg/debugger.js"),
    load("js/code/jobs/runners/clang.js"),
  ]);
  await wasm.default();
  const build = { variant: "judged", language: "cpp", source, flags: ["-std=gnu++20", "-O2"] };
  const start = performance.now();
  const response = await new ClangRunner(wasm.runnerKit(), () => {}).build(
    build,
    new AbortController().signal,
  );
  if (response !== "built") throw new Error(response.refused);
  return performance.now() - start;
}

/** @param {{ source: string, until: string }} wanted */
async function timePaste({ source, until }) {
  const [start, clipboardData] = [performance.now(), new DataTransfer()];
  clipboardData.setData("text/plain", source);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  while (!document.querySelector(until)) {
    /** @type {HTMLElement | null} */ (document.querySelector("#verdict button.primary"))?.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return performance.now() - start;
}
