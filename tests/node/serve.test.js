import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";

test("cargo xtask serve gives out www and nothing above it", async (t) => {
  const server = spawn("cargo", ["xtask", "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const { hostname, port } = new URL(String(await once(server.stdout, "data")).match(/http\S+/)[0]);
  const ask = async (path) => {
    const [response] = await once(get({ hostname, port, path, agent: false }), "response");
    return [response.resume().statusCode, response.headers["content-type"].split(";")[0]];
  };
  assert.equal(hostname, "127.0.0.1");
  assert.deepEqual(await ask("/?embed=1"), [200, "text/html"]);
  assert.deepEqual(await ask("/pkg/sand_tornado_bg.wasm"), [200, "application/wasm"]);
  assert.deepEqual(await ask("/../Cargo.toml"), [404, "text/plain"]);
});
