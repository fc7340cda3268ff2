import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { scratch } from "./support.js";

/** Starts a server that lasts as long as the test. */
async function serve(t, env = process.env) {
  const server = spawn("cargo", ["xtask", "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
    env,
  });
  const { hostname, port } = new URL(String(await once(server.stdout, "data")).match(/http\S+/)[0]);
  const address = { hostname, port };
  // Stopping it in the middle of building Code would leave half a file for the other tests.
  t.after(() => ask({ ...address, path: "/pkg/debugger.js" }).finally(() => server.kill()));
  return { server, address };
}

async function ask(request) {
  const [response] = await once(get({ agent: false, ...request }), "response");
  await once(response.resume(), "end");
  return response;
}

test("cargo xtask serve gives out www and nothing above it", async (t) => {
  const { address } = await serve(t);
  assert.equal(address.hostname, "127.0.0.1");
  for (const [path, type] of [
    ["/?embed=1", "text/html"],
    ["/js/main.js", "text/javascript"],
    ["/pkg/sand_tornado_bg.wasm", "application/wasm"],
  ]) {
    const { statusCode, headers } = await ask({ ...address, path });
    assert.deepEqual(
      [statusCode, headers["content-type"].split(";")[0], headers["cache-control"]],
      [200, type, "no-cache"],
    );
  }
  for (const path of ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/js/..%2f..%2fCargo.toml"]) {
    assert.equal((await ask({ ...address, path })).statusCode, 404, path);
  }
});

test("Watch is served while Code is being built, and Code's files wait for that", {
  skip: process.platform === "win32" && "the stand-in for Node is a shell script",
}, async (t) => {
  // Building Code runs Node, and this one does not start until it is told to.
  const folder = scratch(t);
  const script = `until [ -e "${folder}/go" ]; do sleep 0.1; done; exec "${process.execPath}" "$@"`;
  writeFileSync(join(folder, "node"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const { address } = await serve(t, {
    ...process.env,
    PATH: folder + delimiter + process.env.PATH,
  });

  const served = [];
  const note = async (path) => served.push([(await ask({ ...address, path })).statusCode, path]);
  const code = note("/pkg/debugger.js");
  await Promise.race([note("/pkg/sand_tornado_bg.wasm"), setTimeout(20_000, null, { ref: false })]);
  writeFileSync(join(folder, "go"), "");
  await code;
  assert.deepEqual(served, [
    [200, "/pkg/sand_tornado_bg.wasm"],
    [200, "/pkg/debugger.js"],
  ]);
});

// A browser opens six connections for a page and keeps them all. A server that hands them to a
// pool of threads can leave one queued behind the others. That is a race, and it shows only while
// the pool is small, so each round meets a new server, which is held still until all six wait.
test("six kept-alive connections that arrive together are all answered", {
  skip: process.platform === "win32" && "Windows cannot pause a process",
}, async (t) => {
  for (let round = 1; round <= 5; round++) {
    const { server, address } = await serve(t);
    const agent = new Agent({ keepAlive: true });
    t.after(() => agent.destroy());
    const request = { ...address, path: "/", agent, signal: AbortSignal.timeout(10_000) };
    await setTimeout(20);
    server.kill("SIGSTOP");
    const asked = Promise.all(Array.from({ length: 6 }, () => ask(request)));
    await setTimeout(20);
    server.kill("SIGCONT");
    const statuses = (await asked).map((response) => response.statusCode);
    assert.deepEqual(statuses, Array(6).fill(200));
  }
});
