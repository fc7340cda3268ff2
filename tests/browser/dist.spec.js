// What `cargo xtask dist` wrote, tried outside the checkout.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { onPath, serve } from "../../xtask/js/browser.js";
import { downloaded, expect, loadSmall, SMALL, shows, test, visit } from "./support.js";

let folder;
let server;
const editions = {
  "the site under a sub-path": () => `${server.url}deep/path/index.html`,
  "the single file": () => pathToFileURL(join(folder, "tornado.html")).href,
};

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "tornado-"));
  cpSync("dist/site", join(folder, "deep/path"), { recursive: true });
  cpSync("dist/tornado.html", join(folder, "tornado.html"));
  server = await serve(folder);
});
test.afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test("the single file shares no path of the sender's", async ({ page }) => {
  await visit(page, editions["the single file"]());
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await page.click("#share");
  await expect(page.getByRole("alert")).toContainText("would open for nobody else");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("before");
});

test("each edition carries the licences of what it is linked with", () => {
  for (const file of ["deep/path/pkg/THIRD-PARTY.txt", "tornado.html"]) {
    const text = readFileSync(join(folder, file), "utf8");
    for (const words of [
      "\nserde v",
      "\nencoding_rs v",
      "Permission is hereby granted",
      "dlmalloc",
    ])
      expect(text.includes(words), `${file}: ${words}`).toBe(true);
  }
  const python = readFileSync(join(folder, "deep/path/pkg/pyodide/LICENSE.txt"), "utf8");
  for (const name of ["Emscripten", "libffi", "zlib"])
    expect(python.includes(name), name).toBe(true);
});

for (const [name, url] of Object.entries(editions)) {
  test(`${name} works in Chromium`, async ({ page, context }) => {
    await context.setOffline(url().startsWith("file:"));
    await visit(page, url());
    await loadSmall(page);
    await page.click("#language");
    await page.click("#to-code");
    await expect(page.locator("#snippets")).toContainText("Python 복사");
    await page.fill("#my-answer", "1337");
    await page.keyboard.press("Enter");
    await expect(page.locator("#answer-report")).toContainText("α를 55%로 계산함");
    await page.click("#to-watch");
    await page.click("#export");
    expect((await downloaded(page, "#save-gif")).toString("latin1", 0, 6)).toBe("GIF89a");
  });

  test(`${name} runs no script but its own`, async ({ context }) => {
    const page = await context.newPage();
    await visit(page, url());
    const ran = await page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }),
      );
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });

  test(`${name} works in Firefox`, async () => {
    const executablePath = onPath("firefox-esr", "firefox");
    test.skip(!executablePath, "Firefox is not on PATH");
    // Without these, a page that is broken under file:// would pass.
    const extraPrefsFirefox = {
      "remote.prefs.recommended": false,
      "security.fileuri.strict_origin_policy": true,
    };
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox,
    });
    try {
      const page = await browser.newPage();
      await page.setViewport({ width: 1440, height: 900 });
      const reads = async (selector, text) =>
        expect.poll(() => page.$eval(selector, (node) => node.textContent)).toBe(text);
      await page.goto(url());
      await page.waitForSelector("body:not(.loading)");
      await page.keyboard.press("Home");
      await reads("#step", "0");
      await page.click("#tab-input");
      await page.$eval("#input", (box) => box.select());
      await page.type("#input", SMALL);
      await reads("#answer", "1373");
      await page.click("#end");
      await reads("#lost", "1373");
      await page.click("#to-code");
      await page.waitForSelector("#source");
      await page.type("#my-answer", "1337\n");
      await expect
        .poll(() => page.$eval("#answer-report", (node) => node.textContent))
        .toContain("55%");
      await page.type("#source", "if 1:\npass");
      await reads(".cm-line:last-child", "    pass");
      await page.click("#to-watch");
      await page.click("#share");
      await expect
        .poll(() => page.evaluate(() => location.hash))
        .toMatch(url().startsWith("file:") ? /^$/ : /^#grid=.*step=8/);
      const colours = await page.$eval(
        "#board",
        (canvas) =>
          new Set(
            new Uint32Array(
              canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
            ),
          ).size,
      );
      expect(colours).toBeGreaterThan(500);
    } finally {
      await browser.close();
    }
  });
}

test("the npm package works in a browser", async ({ page }) => {
  cpSync(
    join(
      "dist",
      readdirSync("dist").find((name) => name.endsWith(".tgz")),
    ),
    join(folder, "package.tgz"),
  );
  execSync("tar xzf package.tgz", { cwd: folder });
  const script = `import init, { Simulator } from "./package/index.js"; await init(); answer.textContent = new Simulator(\`${SMALL}\`).run();`;
  writeFileSync(
    join(folder, "npm.html"),
    `<p id="answer"></p><script type="module">${script}</script>`,
  );
  await page.goto(`${server.url}npm.html`);
  await shows(page, { answer: 1373 });
});
