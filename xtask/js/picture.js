// Remakes the manual's pictures with the page itself.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "./browser.js";

const server = await serve("www");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, colorScheme: "dark" });

await page.goto(`${server.url}?lang=en`);
await page.click("#play");
await page.click("#export");
await page.fill("#range-from", "0");
await page.fill("#range-to", "2400");
const download = page.waitForEvent("download", { timeout: 120_000 });
await page.click("#save-gif");
await (await download).saveAs("docs/tornado.gif");

// What a chat shows beside a link: a first visit, near the end of its storm.
const visit = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  colorScheme: "dark",
});
await visit.goto(`${server.url}?lang=ko`);
await visit.waitForFunction(() => Number(document.getElementById("step")?.textContent) >= 2275);
await visit.screenshot({ path: "www/preview.jpg", quality: 82 });
await visit.close();

await page.goto("about:blank");
await page.goto(`${server.url}?lang=en#size=7&seed=28&step=27&v=1`);
await page.getByText("/ 48").waitFor();
await page.screenshot({ path: "docs/page.png" });

const program = readFileSync("tests/cases/programs/turned_matrix.py", "utf8");
const source = program.slice(program.indexOf("n = int(input())"));
await page.setViewportSize({ width: 1440, height: 1020 });
await page.goto(`${server.url}?lang=en`);
await page.click("#to-code");
await page.fill("#source", source.replace("c + j - 2", "c + j - 1"));
await page.click("#run");
await page.locator("#findings").waitFor({ timeout: 120_000 });
await page.locator("#running").waitFor({ state: "hidden", timeout: 120_000 });
await page.click("#fix button");
await page.locator("#fix .diff").waitFor({ timeout: 120_000 });
await page.screenshot({ path: "docs/source.png" });

await browser.close();
server.close();
