import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { geometry } from "../../www/js/geometry.js";
import { initSync } from "../../www/pkg/sand_tornado.js";
import { serve } from "../../xtask/js/browser.js";

// The geometry asks the wasm for the width of the gutter.
initSync({ module: readFileSync("www/pkg/sand_tornado_bg.wasm") });

export { expect };
export const SMALL = "3\n40 0 130\n250 0 70\n0 990 15\n";
export const dumpFile = (name) => readFileSync(`tests/cases/dumps/${name}.txt`, "utf8");
export const filled = (size, amount) => `${size}\n${`${`${amount} `.repeat(size)}\n`.repeat(size)}`;

/** `page` starts paused at step 0, and any script error or outside request fails the test. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const server = await serve("www");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => /^http(?!:\/\/127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
    await visit(page, site);
    await press(page, "Home");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator("body:not(.loading)").waitFor();
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function loadSmall(page) {
  await paste(page, SMALL);
  await shows(page, { answer: 1373, step: 0 });
}

export async function shows(page, numbers) {
  for (const [id, value] of Object.entries(numbers))
    await expect(page.locator(`#${id}`)).toHaveText(String(value));
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The text that a button copies. It arrives after the click, so the old text is cleared first. */
export async function copied(button) {
  const page = button.page();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button.click();
  await expect.poll(read).not.toBe("");
  return read();
}

export const boardImage = (page) => page.locator("#board").evaluate((canvas) => canvas.toDataURL());

/** A point inside a cell of a fitted small grid, in the canvas's CSS pixels, counting from 0. */
export async function pointOf(page, size, row, col) {
  const { width, height } = await page.locator("#board").boundingBox();
  const [x, y] = geometry(size, { width, height, density: 1 }, null).middle({ row, col });
  return { x, y };
}

/** The colour just above a cell's middle, where its heap stands. */
export async function colourOf(page, size, row, col) {
  return page
    .locator("#board")
    .evaluate(
      (canvas, { x, y }) => [
        ...canvas
          .getContext("2d")
          .getImageData((x - 2) * devicePixelRatio, (y - 4) * devicePixelRatio, 1, 1).data,
      ],
      await pointOf(page, size, row, col),
    );
}

export async function downloaded(page, button) {
  const download = page.waitForEvent("download", { timeout: 100_000 });
  await page.click(button);
  return readFileSync(await (await download).path());
}

export const program = (name) => readFileSync(`tests/cases/programs/${name}`, "utf8");
export const RIGHT = program("turned_matrix.py");
export const OFF_CENTRE = RIGHT.replace("c + j - 2", "c + j - 1");
export const PYTHON_STARTS = { timeout: 90_000 };

export async function openCode(page) {
  await page.click("#to-code");
  await page.locator("#source").waitFor();
}

export async function newTab(context, url) {
  const tab = await context.newPage();
  await visit(tab, url);
  return tab;
}

/** Pastes over all that a field holds. */
export async function pasteOver(page, selector, text) {
  await page.focus(selector);
  await press(page, "ControlOrMeta+A");
  await paste(page, text);
}

/** All of the source on show. The editor draws only the lines that are in view. */
export const sourceOf = (page) =>
  page.evaluate(async () => {
    const { EditorView } = await import("./pkg/codemirror.js");
    return EditorView.findFromDOM(document.getElementById("editor"))?.state.doc.toString();
  });

export const expectSource = (page, text) => expect.poll(() => sourceOf(page)).toBe(text);

/** Each file is `[name, text]`, and may have a type after those. */
export async function drop(page, selector, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text, type] of files) transfer.items.add(new File([text], name, { type }));
    return transfer;
  }, files);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let length = 1 << 23, key = 0; length > 0; ) {
      try {
        localStorage.setItem(key++, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
