// The page's owners, one action at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { amountFont } from "../../www/js/geometry.js";
import { Browser, tabWith } from "./browser.js";
import { filled, OTHER, SMALL } from "./support.js";

test("an edit changes one number of the text, and the warnings follow it", async () => {
  const tab = await tabWith(`# mine\n[[40, 0, 130], [250, 0, 70], [0, 990, 15]]\n=> 1373\n`);
  const warnings = () => tab.input.shown.cases.warnings(0).map(({ cause }) => cause.kind);
  tab.playback.goTo(3);
  tab.input.editCell({ row: 1, col: 1 }, 5);
  assert.equal(tab.box.value, "# mine\n[[40, 0, 130], [250, 5, 70], [0, 990, 15]]\n=> 1373\n");
  assert.deepEqual([warnings(), tab.playback.step], [["sandInCentre"], 3]);
  tab.input.editCell({ row: 0, col: 0 }, 140);
  assert.deepEqual(warnings(), ["sandInCentre", "answerDiffers"]);
});

test("an edited generated grid gets warnings, and is saved at any size", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  tab.input.add({ size: 1_201, seed: 5 });
  tab.input.editCell({ row: 0, col: 1 }, 2_000);
  tab.save();
  const { input } = await browser.open();
  const warnings = input.shown.cases.warnings(0).map(({ cause }) => cause.kind);
  assert.deepEqual(warnings, ["sizeAboveJudge", "amountAboveJudge"]);
  assert.equal(input.amountAt({ row: 0, col: 1 }), 2_000);
});

test("a keystroke that changes no number leaves the run where it is", async () => {
  const tab = await tabWith(SMALL + OTHER);
  tab.input.chooseCase(1);
  tab.playback.goTo(4);
  for (const text of [`${SMALL + OTHER} `, `${SMALL}${OTHER}1 x`, SMALL + OTHER])
    tab.box.type(text);
  assert.deepEqual([tab.input.run.answer, tab.playback.step], [1533, 4]);
});

test("a large text is mended where the user looks, and every line can be reached", async () => {
  const whole = filled(499, 123);
  const lines = whole.split("\n");
  const tab = await tabWith(
    lines
      .with(7, `l${lines[7].slice(1)}`)
      .with(400, `${lines[400]}x`)
      .join("\r\n"),
  );
  tab.box.type(lines[7].slice(1));
  assert.deepEqual([tab.input.error.line, tab.box.value], [401, lines[7].slice(1)]);
  tab.box.type(lines[7]);
  const caret = tab.box.showError();
  assert.equal(tab.box.value.slice(caret), "123x");
  tab.box.type(lines[400]);
  assert.deepEqual([tab.input.error, tab.input.run.answer], [null, lostSand(whole)]);

  tab.box.showLine(1);
  const seen = [tab.box.value];
  while (tab.box.excerpt.to < tab.box.text.length) {
    tab.box.showNext();
    seen.push(tab.box.value);
  }
  assert.equal(seen.join("\n"), whole);
  for (let page = seen.length - 2; page > 0; page--) {
    tab.box.showPrevious();
    assert.equal(tab.box.value, seen[page]);
  }
});

test("a paste into the box takes the place of the selection, whatever it holds", async () => {
  const [nine, row] = [`my grid\n${filled(9, 5)}`, "1 2 3 4 5 6 7 8 9"];
  for (const [text, pasted, selected] of [
    [nine, row, "5 5 5 5 5 5 5 5 5"],
    [SMALL, "77", "990"],
    [SMALL, "print(input())", "250"],
    [SMALL + SMALL.replace("40", "41"), OTHER, SMALL],
    ["3\n", OTHER.slice(2), ""],
    [SMALL, filled(201, 7), ""],
  ]) {
    const from = selected ? text.indexOf(selected) : text.length;
    const { box, input } = await tabWith(text);
    box.paste(pasted, { from, to: from + selected.length });
    assert.equal(box.text, text.slice(0, from) + pasted + text.slice(from + selected.length));
    assert.ok(box.value.length <= 30_000);
    input.undo();
    assert.equal(box.text, text);
  }
});

test("the box is empty beside an example, until its text is asked for", async () => {
  const { box, input } = await new Browser().open();
  assert.equal(box.value, "");
  box.paste(SMALL, { from: 0, to: 0 });
  assert.deepEqual([box.value, input.run.answer], [SMALL, 1373]);
  input.undo();
  assert.equal(box.value, "");
  box.reveal();
  assert.equal(box.value, input.gridText());
});

test("typing another amount keeps the step, and another size starts again", async () => {
  const { box, playback } = await tabWith(SMALL);
  playback.goTo(4);
  for (const amount of ["", "7", "77"]) box.type(SMALL.replace("990", amount));
  assert.equal(playback.step, 4);
  box.type(filled(5, 1));
  assert.equal(playback.step, 0);
});

test("a cell takes an amount as people write it, and nothing else", async () => {
  const { cellEdit, input } = await tabWith(SMALL);
  const corner = { row: 0, col: 0 };
  for (const [typed, amount] of [
    ["1,000", 1000],
    [" ７５ ", 75],
    ["1,00", 75],
    ["-1", 75],
    ["1.5", 75],
    ["1,000,001", 75],
  ]) {
    cellEdit.fillInTab(corner, typed);
    cellEdit.apply();
    assert.equal(input.amountAt(corner), amount, typed);
  }
});

test("undo leaves the same lines of a large text open", async () => {
  const { box, input } = await tabWith(filled(499, 123));
  box.showLine(402);
  const line = box.value;
  box.type(`x${line}`);
  input.undo();
  box.type(`7${line.slice(3)}`);
  assert.equal(input.amountAt({ row: 400, col: 0 }), 7);
});

test("an open editor never writes into another grid", async () => {
  const tab = await tabWith(SMALL);
  tab.cellEdit.openOnBoard({ row: 0, col: 0 });
  tab.cellEdit.type("999");
  tab.input.add({ text: OTHER });
  tab.cellEdit.apply();
  assert.equal(tab.box.value, OTHER);
});

test("a 7×7 keeps its amounts in an embed, and a table zooms until long amounts fit", async () => {
  const { camera, input } = await tabWith(filled(7, 1000));
  const font = () => amountFont(camera.geometry, input.run.largest);
  camera.resize({ width: 480, height: 240, density: 1 });
  assert.equal(font(), 9);
  input.add({ text: filled(5, 1_000_000) });
  assert.equal(font(), 0);
  camera.reveal({ row: 2, col: 2 }, { readably: true });
  assert.ok(font() >= 9);
});

test("zooming in keeps a tornado at the edge in view, on a screen of any shape", async () => {
  const { camera, playback } = await tabWith(filled(199, 1000));
  const [laptop, phone] = [
    { width: 900, height: 410, density: 1 },
    { width: 300, height: 400, density: 1 },
  ];
  // On the right edge, and then on the top one.
  for (const step of [199 ** 2 - 300, 199 ** 2 - 100]) {
    playback.goTo(step);
    camera.fit();
    for (let press = 0; press < 9; press++) {
      camera.resize(laptop);
      camera.zoomIn(null);
      for (const surface of [laptop, phone]) {
        camera.resize(surface);
        const [left, top] = camera.geometry.middle(playback.current.to);
        const room = Math.min(left, top, surface.width - left, surface.height - top);
        assert.ok(room > 40, `step ${step}, press ${press}: ${room} pixels`);
      }
    }
  }
});

test("a jump brings the tornado into a zoomed view, and Follow keeps the board on stage", async () => {
  const { camera, input, playback } = await tabWith(filled(199, 1000));
  const surface = { width: 900, height: 700, density: 1 };
  camera.resize(surface);
  for (const jump of ["toNextLoss", "toEnd"]) {
    playback.goTo(0);
    camera.reveal({ row: 99, col: 99 }, { readably: true });
    playback[jump]();
    const [left, top] = camera.geometry.middle(playback.current.to);
    assert.ok(Math.min(left, top, 900 - left, 700 - top) > 0, jump);
  }
  input.add({ text: filled(7, 1000) });
  const fitted = camera.geometry.middle({ row: 0, col: 0 });
  camera.toggleFollow();
  playback.toEnd();
  assert.deepEqual(camera.geometry.middle({ row: 0, col: 0 }), fitted);
});

test("a stroke is one undo, stays within the judge's limits, and spares a text's other cases", async () => {
  const { box, brush, input } = await tabWith(SMALL + OTHER);
  const stroke = (tool, ...cells) => {
    brush.choose(tool);
    for (const [row, col] of cells) brush.touch([{ row: row + 0.5, col: col + 0.5, radius: 0.4 }]);
    brush.lift();
  };
  stroke("pour", [0, 0], [1, 1], [2, 1], [0, 0], [-1, 0]);
  const poured = "3\n340 0 130\n250 0 70\n0 1000 15\n";
  assert.deepEqual([box.value, input.run.answer], [poured, lostSand(poured)]);
  stroke("dig", [0, 2], [1, 0]);
  assert.equal(box.value, "3\n340 0 0\n100 0 70\n0 1000 15\n");
  stroke("dig", [0, 1]);
  input.undo();
  assert.equal(box.value, poured);
  input.undo();
  assert.equal(box.value, SMALL + OTHER);
});

test("zooming out returns to the view before the last zoom in", async () => {
  const { camera } = await tabWith(filled(199, 1000));
  const nearTheTop = { row: 20, col: 90 };
  camera.resize({ width: 900, height: 600, density: 1 });
  camera.zoomIn(nearTheTop);
  const before = camera.framing;
  camera.zoomIn(nearTheTop);
  camera.zoomOut(nearTheTop);
  for (const key of ["zoom", "row", "col"]) {
    assert.ok(Math.abs(camera.framing[key] - before[key]) < 1e-6, key);
  }
});
