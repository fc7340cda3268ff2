import { defineConfig } from "@playwright/test";
import { launchOptions } from "./xtask/js/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
