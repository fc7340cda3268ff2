// `cargo xtask release`, against a `gh` that only prints its arguments.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { run, scratch } from "./support.js";

const [, version] = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m);
const FILES = [
  "tornado.html",
  `sand-tornado-${version}.tgz`,
  "tornado.exe",
  "tornado-third-party.txt",
  "tornado-macos.tar.gz",
  "tornado-linux.tar.gz",
];

function prepare(t) {
  const folder = scratch(t);
  for (const name of FILES) writeFileSync(join(folder, name), "");
  writeFileSync(join(folder, "gh"), '#!/bin/sh\nprintf "%s\\n" "$@"\n', { mode: 0o755 });
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  const release = (tag) => run(".", ["cargo", "xtask", "release", tag, "--from", folder], { env });
  return { folder, release };
}

test("a release attaches the page, the npm package and three binaries", (t) => {
  const { folder, release } = prepare(t);
  const words = release(`v${version}`).trim().split("\n");
  assert.deepEqual(
    words.filter((word) => !word.startsWith("--")),
    ["release", "create", `v${version}`, ...FILES.map((name) => join(folder, name))],
  );
});

test("nothing is released under a wrong tag or without a file", (t) => {
  const { folder, release } = prepare(t);
  assert.throws(() => release("v99.0.0"), { stdout: "", stderr: /Cargo.toml says/ });
  rmSync(join(folder, "tornado.exe"));
  assert.throws(() => release(`v${version}`), { stdout: "", stderr: /tornado.exe is missing/ });
});
