// The wasm package beside `baselines/plain.mjs`, and then the page in Chromium.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Cases, initSync, Simulator } from "../www/pkg/sand_tornado.js";
import { medians, report, timed, times } from "./measure.js";
import { measurePage } from "./page.js";

const { lostSand } = await import(new URL("baselines/plain.mjs", import.meta.url).href);
initSync({ module: readFileSync("dist/site/pkg/sand_tornado_bg.wasm") });

/** @param {string} text */
function solve(text) {
  const sim = new Simulator(text);
  const answer = sim.run();
  sim.free();
  return answer;
}

/**
 * The judge's longest input: 1,000 on every cell but the centre.
 * @param {number} size
 */
function full(size) {
  const rows = Array.from({ length: size }, () => Array(size).fill(1_000));
  rows[size >> 1][size >> 1] = 0;
  return `${size}\n${rows.map((row) => row.join(" ")).join("\n")}\n`;
}

const random = (/** @type {number} */ size) => Cases.random(size, 1).text(0);
const [small, large] = [random(499), random(1_579)];
const grids = Object.entries({ random: small, full: full(499) }).map(([name, text]) => ({
  name,
  text,
  answer: lostSand(text),
}));

for (const { name, text, answer } of grids) {
  const [ours, theirs] = await medians(
    101,
    timed(() => assert.equal(solve(text), answer)),
    timed(() => assert.equal(lostSand(text), answer)),
  );
  const ratio = theirs / ours;
  report(`wasm against plain.mjs, ${name}`, times(ours, theirs, ratio), "≥ 9×", ratio >= 9);
}

assert.equal(solve(large), lostSand(large));
const [slow, quick] = await medians(
  31,
  timed(() => solve(large)),
  timed(() => solve(small)),
);
report("wasm, N=1579 against N=499", times(slow, quick, slow / quick), "≤ 15×", slow / quick <= 15);

await measurePage(grids);
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
