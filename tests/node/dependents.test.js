// What a crate that depends on ours has to compile, and what it gets.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { run, scratch, TARGET } from "./support.js";

const WASM = "wasm32-unknown-unknown";

function dependent(t, { hasDefaults }) {
  const folder = scratch(t);
  mkdirSync(join(folder, "src"));
  writeFileSync(
    join(folder, "Cargo.toml"),
    `[package]
     name = "dependent"
     edition = "2024"
     [lib]
     crate-type = ["cdylib"]
     [dependencies]
     sand-tornado = { path = ${JSON.stringify(resolve("."))}, default-features = ${hasDefaults} }`,
  );
  writeFileSync(
    join(folder, "src/lib.rs"),
    `#[unsafe(no_mangle)]
     pub extern "C" fn answer() -> u32 {
         sand_tornado::Simulator::new("3 40 0 130 250 0 70 0 990 15").unwrap().run() as u32
     }`,
  );
  // The same versions as ours, so that nothing new is fetched.
  cpSync("Cargo.lock", join(folder, "Cargo.lock"));
  return folder;
}

function buildWasm(folder) {
  const target = join(TARGET, "install");
  run(folder, ["cargo", "build", "--target", WASM, "--target-dir", target]);
  return new WebAssembly.Module(readFileSync(join(target, WASM, "debug/dependent.wasm")));
}

const functionsOf = (module) =>
  WebAssembly.Module.exports(module).flatMap(({ kind, name }) => (kind === "function" ? name : []));

test("without default features, a dependent compiles at most 12 crates", (t) => {
  const folder = dependent(t, { hasDefaults: false });
  const tree = run(folder, ["cargo", "tree", "--target", "all", "--prefix", "none"]);
  const crates = new Set(tree.match(/^\S+ v\S+/gm));
  assert.ok(crates.size <= 12 && tree.includes("sand-tornado"), tree);
});

test("without default features, a wasm dependent has only its own exports", (t) => {
  const module = buildWasm(dependent(t, { hasDefaults: false }));
  assert.deepEqual(functionsOf(module), ["answer"]);
  assert.equal(new WebAssembly.Instance(module).exports.answer(), 1373);
});

test("with default features, a wasm dependent has our exports too", (t) => {
  const names = functionsOf(buildWasm(dependent(t, { hasDefaults: true })));
  assert.ok(names.includes("answer") && names.some((name) => name.startsWith("simulator_run")));
});
