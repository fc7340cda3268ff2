// The page's owners, one action at a time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { amountFont } from "../../www/js/geometry.js";
import { Browser } from "./browser.js";
import { random, SMALL } from "./support.js";

const OTHER = "3\n120 35 410\n260 0 90\n75 640 18\n";
const filled = (size, amount) =>
  `${size}\n${`${Array(size).fill(amount).join(" ")}\n`.repeat(size)}`;

async function tabWith(text, browser = new Browser()) {
  const tab = await browser.open();
  tab.input.replace({ text });
  return tab;
}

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
  tab.input.replace({ size: 1_201, seed: 5 });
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

test("a paste into the box is a new input if it is a grid, and else an edit", async () => {
  const [nine, row] = [filled(9, 5), "1 2 3 4 5 6 7 8 9"];
  for (const [text, pasted, selected, isEdit] of [
    [SMALL, OTHER, "", false],
    [SMALL, OTHER.replace("35", "3S"), "", false],
    [SMALL, "3 120 35 41O 260 0 90 75 640 18", "", false],
    [SMALL, "[[12O,35,410],[260,0,90],[75,640,18]]", "", false],
    [SMALL, "5\n1 2 3 4 5\n1 2 3 4 5\n", "", false],
    ["3\n1 x", OTHER, "", false],
    [SMALL, "77", "990", true],
    [SMALL, "1 2 3", "250 0 70", true],
    [SMALL + SMALL.replace("40", "41"), OTHER, SMALL, true],
    [nine, row, "5 5 5 5 5 5 5 5 5", true],
    [nine, `${row}\n`, "", true],
    ["9\n", `${row}\n${row}\n`, "", true],
    ["3\n", OTHER.slice(2), "", true],
    [`${SMALL}${SMALL}3\n`, OTHER.slice(2), "", true],
  ]) {
    const from = selected ? text.indexOf(selected) : text.length;
    const { box } = await tabWith(text);
    assert.equal(box.takesAsEdit(pasted, { from, to: from + selected.length }), isEdit, pasted);
  }
});

test("a case that is cut from the box can be pasted elsewhere in it", async () => {
  const { box } = await tabWith(SMALL);
  box.cut(OTHER);
  assert.equal(box.takesAsEdit(OTHER, { from: 0, to: 0 }), true);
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

test("each grid keeps its own dump, and so does the work of a tab that is saved over", async () => {
  const browser = new Browser();
  const [older, newer] = [await browser.open(), await tabWith(SMALL, browser)];
  newer.hunt.giveDump("1 2 3");
  newer.save();
  older.input.replace({ text: OTHER });
  older.hunt.giveDump("4 5 6");
  older.save();
  const { hunt, input } = await browser.open();
  assert.equal(hunt.dumpOnShow.text, "4 5 6");
  while (input.history.past.length) input.undo();
  assert.deepEqual([input.run.answer, hunt.dumpOnShow.text], [1373, "1 2 3"]);
});

test("an open editor never writes into another grid", async () => {
  const tab = await tabWith(SMALL);
  tab.editor.open({ row: 0, col: 0 }, "board");
  tab.editor.type("999");
  tab.input.replace({ text: OTHER });
  tab.editor.apply();
  assert.equal(tab.box.value, OTHER);
});

test("an output belongs to its grid, and to the saved work even after Share", async () => {
  const browser = new Browser();
  const tab = await tabWith(SMALL, browser);
  await tab.links.share();
  tab.hunt.giveDump("1 2 3");
  tab.playback.goTo(6);
  tab.save();
  const { hunt, input, playback } = await browser.open();
  assert.deepEqual([hunt.dumpOnShow.text, playback.step], ["1 2 3", 6]);
  input.replace({ text: OTHER });
  assert.deepEqual([hunt.dumpOnShow, hunt.dump.text], [null, "1 2 3"]);
  input.undo();
  assert.deepEqual([hunt.dumpOnShow.text, playback.step], ["1 2 3", 6]);
});

test("debugging on someone's link makes it the saved work, with the old one an undo away", async () => {
  const browser = new Browser();
  (await tabWith(SMALL, browser)).save();
  const tab = await browser.open("#size=5&seed=1&step=2&v=1");
  tab.hunt.giveDump("1 2 3");
  tab.save();
  const { hunt, input } = await browser.open();
  assert.deepEqual([hunt.dumpOnShow.text, input.run.size], ["1 2 3", 5]);
  input.undo();
  assert.equal(input.run.answer, 1373);
});

test("full storage is reported, keeps what fits, and never spoils the earlier record", async () => {
  const browser = new Browser();
  const tab = await tabWith(SMALL, browser);
  browser.local.quota = 1_000;
  tab.hunt.giveDump("1 ".repeat(1_000));
  tab.save();
  assert.deepEqual([tab.notices.unsaved, (await browser.open()).box.value], ["output", SMALL]);
  tab.input.replace({ text: filled(49, 7) });
  tab.save();
  assert.deepEqual([tab.notices.unsaved, (await browser.open()).box.value], ["full", SMALL]);
  tab.hunt.giveDump("");
  tab.input.replace({ text: OTHER });
  tab.save();
  assert.deepEqual([tab.notices.unsaved, (await browser.open()).box.value], [null, OTHER]);
});

test("many edits of the largest grid cost the record little", async () => {
  const browser = new Browser();
  const tab = await tabWith(filled(499, 500), browser);
  for (let col = 0; col < 20; col++) tab.input.editCell({ row: 200, col }, col);
  tab.save();
  assert.ok(browser.local.item.length < 1.02 * filled(499, 500).length);
  const { input } = await browser.open();
  for (let undone = 0; undone < 20; undone++) input.undo();
  assert.equal(input.source.text, filled(499, 500));
});

// Released records. Never change or remove one.
const RECORD_1 = String.raw`{"source":{"text":"3\n40 0 130\n250 0 70\n0 990 15\n3\n0 0 0\n19 0 0\n0 0 0"},"index":1,"edits":[{"index":0,"row":0,"col":0,"before":40,"after":140},{"index":1,"row":1,"col":0,"before":19,"after":9}],"step":3,"draft":{"head":"3\n","shown":"1 2 x","tail":"\n"},"dump":"0 0 0","myAnswer":"7","tab":"bug","hash":"","v":1}`;
const GENERATED_1 = `{"source":{"size":3,"seed":1234567},"index":0,"edits":[{"index":0,"row":2,"col":2,"before":188,"after":1}],"step":8,"draft":null,"dump":"","myAnswer":"","tab":"cell","hash":"","v":1}`;

test("a version 1 record opens whole, before and after it is saved again", async () => {
  const browser = new Browser();
  browser.local.item = RECORD_1;
  const tab = await browser.open();
  tab.save();
  assert.equal(browser.local.item, RECORD_1);
  tab.attention.openTab("step");
  tab.save();
  assert.equal(JSON.parse(browser.local.item).v, 2);
  for (const { box, hunt, input, playback } of [tab, await browser.open()]) {
    assert.deepEqual([box.value, input.error.line, playback.step], ["3\n1 2 x\n", 2, 3]);
    assert.deepEqual([hunt.dumpOnShow.text, hunt.answerOnShow.typed], ["0 0 0", "7"]);
    input.undo();
    assert.deepEqual(
      input.shown.cases.summaries().map(({ answer }) => answer),
      [1463, 9],
    );
    input.undo();
    assert.equal(input.run.answer, 19);
  }

  browser.local.item = GENERATED_1;
  const { box, playback, attention } = await browser.open();
  assert.deepEqual(
    [box.value, playback.step, attention.tab],
    ["3\n722 121 3\n738 0 284\n565 702 1\n", 8, "cell"],
  );
});

test("a mangled record opens or is passed over, and the page then works", async () => {
  const [browser, next] = [new Browser(), random()];
  const tab = await tabWith(SMALL, browser);
  tab.hunt.giveDump("1 2 3");
  tab.input.replace({ text: "3\nx" });
  tab.save();
  const records = [browser.local.item, RECORD_1, GENERATED_1];
  const values = ["null", "-1", "99", "0.5", '"x"', "[]", "{}", "true"];
  for (let round = 0; round < 400; round++) {
    const record = records[next(records.length)];
    const fields = [...record.matchAll(/(?<=":)(\d+|null|"[^"]*")/g)];
    const { index, 0: old } = fields[next(fields.length)];
    browser.local.item =
      record.slice(0, index) + values[next(values.length)] + record.slice(index + old.length);
    const { box, input, playback } = await browser.open();
    while (input.history.past.length) input.undo();
    playback.toEnd();
    assert.equal(playback.current.totalLost, lostSand(input.gridText()), browser.local.item);
    assert.equal(typeof box.value, "string");
  }
});

test("a 7×7 keeps its amounts in an embed, and a table zooms until long amounts fit", async () => {
  const { camera, input } = await tabWith(filled(7, 1000));
  const font = () => amountFont(camera.geometry, input.run.largest);
  camera.resize({ width: 480, height: 240, density: 1 });
  assert.equal(font(), 9);
  input.replace({ text: filled(5, 1_000_000) });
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
