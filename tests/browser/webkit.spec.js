// The page in WebKitGTK, through WebDriver. It has Safari's engine, though not its stricter clipboard.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { onPath, serve } from "../../xtask/js/browser.js";
import { SMALL } from "./support.js";

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

test("the page works in WebKit", async () => {
  test.skip(!onPath("WebKitWebDriver") || !onPath("xvfb-run"), "WebKitWebDriver is not on PATH");
  const [site, port] = [await serve("www"), await freePort()];
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => send("/status", undefined, "GET")).toPass();
    const { sessionId } = await send("/session", { capabilities: {} });
    const run = (script, ...args) => send(`/session/${sessionId}/execute/sync`, { script, args });
    const shows = (selector) =>
      expect.poll(
        () => run("return document.querySelector(arguments[0])?.textContent ?? ''", selector),
        { timeout: 60_000 },
      );
    const click = (id) => run("document.getElementById(arguments[0]).click()", id);
    const paste = (text) =>
      run(
        `const event = new Event("paste", { bubbles: true });
         event.clipboardData = { getData: () => arguments[0], files: [] };
         document.body.dispatchEvent(event);`,
        text,
      );

    await send(`/session/${sessionId}/url`, { url: `${site.url}?lang=en` });
    await shows("#step").toMatch(/[1-9]/);
    await paste(SMALL);
    await click("end");
    await shows("#lost").toBe("1373");
    const colours = `const { width, height } = board = document.getElementById("board");
      return new Set(new Uint32Array(board.getContext("2d").getImageData(0, 0, width, height).data.buffer)).size`;
    expect(await run(colours)).toBeGreaterThan(500);
    await click("theme");
    await expect
      .poll(() => run("return getComputedStyle(document.body).backgroundColor"))
      .toBe("rgb(13, 15, 20)");
    await click("how");
    await shows("#how-rounding .outcome").toContain("α is 118");
    await paste(
      readFileSync("tests/cases/programs/turned_matrix.py", "utf8").replace("j - 2", "j - 1"),
    );
    // A WebKit that is too old for Pyodide says so, and offers the traced copy.
    await shows("#outcome").toMatch(/I ran a change at line 26|no fault of your code/);
  } finally {
    process.kill(-driver.pid);
    site.close();
  }
});
