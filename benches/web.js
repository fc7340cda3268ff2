// The wasm package beside `baselines/plain.mjs`, and then the page in Chromium.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Cases, initSync, Simulator } from "../www/pkg/sand_tornado.js";
import { medians, report, timed, times } from "./measure.js";
import { measurePage } from "./page.js";

const { lostSand } = await import(new URL("baselines/plain.mjs", import.meta.url).href);
initSync({ module: readFileSync("www/pkg/sand_tornado_bg.wasm") });

/** @param {string} text */
function solve(text) {
  const sim = new Simulator(text);
  const answer = sim.run();
  sim.free();
  return answer;
}

const [small, large] = [499, 1_579].map((size) => Cases.random(size, 1).text(0));
assert.equal(solve(small), lostSand(small));

const [ours, theirs] = await medians(
  101,
  timed(() => solve(small)),
  timed(() => lostSand(small)),
);
report("wasm against plain.mjs", times(ours, theirs, theirs / ours), "≥ 8×", theirs / ours >= 8);
const [slow, quick] = await medians(
  31,
  timed(() => solve(large)),
  timed(() => solve(small)),
);
report("wasm, N=1579 against N=499", times(slow, quick, slow / quick), "≤ 15×", slow / quick <= 15);

await measurePage(small, solve(small));
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
