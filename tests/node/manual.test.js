// Runs every `console` block of the manual, in order within its page, and compares the output.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { scratch, TORNADO } from "./support.js";

const pages = [
  "README.md",
  "README.ko.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const env = { ...process.env, PATH: dirname(TORNADO) + delimiter + process.env.PATH };

for (const page of pages) {
  test(page, (t) => {
    const [text, cwd] = [readFileSync(page, "utf8"), scratch(t)];
    cpSync("docs/example", cwd, { recursive: true });
    for (const [, block] of text.matchAll(/```console\n(.*?)```/gs)) {
      for (const [command, ...expected] of block
        .split(/^\$ /m)
        .slice(1)
        .map((part) => part.split("\n"))) {
        const { stdout, stderr } = spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
        assert.equal(stderr + stdout, expected.join("\n"), command);
      }
    }
    for (const [, target] of text.matchAll(/\]\((?!http|#)([^)#]+)/g))
      assert.ok(existsSync(join(dirname(page), target)), target);
  });
}
