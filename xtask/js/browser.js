// Finding a browser and serving a folder, for the tests, the benchmark and the pictures.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import sirv from "sirv";

/** @type {(...names: string[]) => string | undefined} */
export const onPath = (...names) =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
    )
    .find((path) => existsSync(path));

/** Without a browser on PATH, Playwright uses its own. */
export const launchOptions = {
  executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
};

/**
 * Serves a folder on a free port of this machine.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}
