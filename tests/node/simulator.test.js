import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { Cases, initSync, Painter, Run, Simulator } from "../../www/pkg/sand_tornado.js";
import { random, SMALL } from "./support.js";

initSync({ module: readFileSync("www/pkg/sand_tornado_bg.wasm") });

function grid(size, next) {
  const row = () => Array.from({ length: size }, () => next(1001)).join(" ");
  return [size, ...Array.from({ length: size }, row)].join("\n");
}

test("a step is a plain object, and back undoes it", () => {
  const sim = new Simulator(SMALL);
  assert.deepEqual(
    [sim.size, sim.totalSteps, sim.stepIndex, sim.lost, sim.done, sim.back()],
    [3, 8, 0, 0, false, undefined],
  );
  const step = sim.step();
  const { shares, ...rest } = step;
  const [from, to] = [
    { row: 1, col: 1 },
    { row: 1, col: 0 },
  ];
  assert.deepEqual(rest, {
    index: 1,
    from,
    to,
    heading: "left",
    lifted: 250,
    lost: 212,
    totalLost: 212,
  });
  assert.deepEqual(shares[9], {
    to: { row: 1, col: -1 },
    percent: null,
    amount: 140,
    before: 0,
    after: 140,
    lost: true,
  });
  assert.deepEqual([...sim.cells()], [57, 2, 130, 0, 0, 70, 17, 992, 15]);
  assert.deepEqual(sim.back(), step);
  assert.deepEqual([sim.run(), sim.done, sim.step()], [1373, true, undefined]);
});

test("bad arguments throw, and leave the simulator usable", () => {
  const sim = new Simulator(SMALL);
  for (const step of [
    -1,
    9,
    1.5,
    Number.NaN,
    Number.POSITIVE_INFINITY,
    2 ** 32,
    "1",
    null,
    undefined,
    1n,
  ]) {
    assert.throws(() => sim.seek(step), RangeError);
  }
  sim.seek(3);
  assert.equal(sim.lost, 473);
  for (const text of [undefined, null, 3, {}]) assert.throws(() => new Simulator(text), TypeError);
  const expected = {
    name: "InputError",
    kind: "negative",
    line: 3,
    column: 3,
    message: /line 3, column 3/,
  };
  assert.throws(() => new Simulator("예제 \ud800\n3\n1 -2 3"), expected);
});

test("it takes rows, and names the cell that it refuses", () => {
  const rows = () => [
    [40, 0, 130],
    [250, 0, 70],
    [0, 990, 15],
  ];
  assert.equal(new Simulator(rows()).run(), 1373);
  assert.equal(new Simulator(rows().map((row) => Float64Array.from(row))).run(), 1373);
  for (const amount of [-1, 1.5, 1_000_001, Number.NaN, "7", null, undefined, [7]]) {
    const spoilt = rows();
    spoilt[1][2] = amount;
    assert.throws(() => new Simulator(spoilt), { name: "RangeError", message: /rows\[1\]\[2\]/ });
  }
  assert.throws(() => new Simulator(rows().with(2, [1, 2])), /rows\[2\] has length 2; expected 3/);
  assert.throws(() => new Simulator(rows().slice(1)), /the number of rows is 2/);
  assert.throws(() => new Simulator(rows().flat()), { name: "TypeError", message: /rows\[0\]/ });
});

test("its random grid is the generator's", () => {
  // SplitMix64's reference outputs for this seed, each modulo 1,001.
  assert.deepEqual([...Simulator.random(3, 1_234_567).cells().slice(0, 5)], [722, 121, 3, 738, 0]);
  assert.deepEqual(Simulator.random(5).cells(), Simulator.random(5, 1).cells());
  for (const [size, seed] of [
    [4, 1],
    [2003, 1],
    [-3, 1],
    ["3", 1],
    [3, -1],
    [3, 2 ** 53],
  ])
    assert.throws(() => Simulator.random(size, seed), RangeError);
});

test("random grids agree with the plain solver", () => {
  const next = random();
  for (const size of [3, 5, 7, 9, 21, 499]) {
    const text = grid(size, next);
    assert.equal(new Simulator(text).run(), lostSand(text));
  }
});

test("a cell's history and the losses agree with stepping", () => {
  for (const size of [3, 5, 9]) {
    const text = grid(size, random());
    const [sim, cases] = [new Simulator(text), Cases.read(text)];
    const [run, steps] = [
      new Run(cases, 0),
      Array.from({ length: sim.totalSteps }, () => sim.step()),
    ];
    let total = 0;
    for (const { index, lost } of steps) {
      total += lost;
      assert.equal(run.lostBy(index), total);
      const next = steps.find((step) => step.index >= index && step.lost > 0);
      assert.equal(run.lossAfter(index - 1), next?.index);
    }
    for (let row = -2; row < size + 2; row++) {
      for (let col = -2; col < size + 2; col++) {
        const expected = steps.flatMap(({ index, to, lifted, shares }) =>
          [...shares, { to, before: lifted, after: 0 }]
            .filter(
              (change) =>
                change.to.row === row && change.to.col === col && change.before !== change.after,
            )
            .map(({ before, after }) => [index, before, after]),
        );
        const changes = run.changes(row, col, cases.get(0, row, col));
        assert.deepEqual(
          changes.map(({ step, before, after }) => [step, before, after]),
          expected,
        );
      }
    }
  }
});

test("a panic's message and place reach the console", (t) => {
  const { mock } = t.mock.method(console, "error", () => {});
  // No input can ask for this: a tornado too large for any memory.
  const huge = { height: 20_000, radius: 4_000, lean: 0, load: 1, time: 0 };
  assert.throws(() => Painter.tornado(null, huge), WebAssembly.RuntimeError);
  assert.match(mock.calls[0].arguments[0], /^panicked at \S+\.rs:\d+:\d+:\ncapacity overflow/);
});
