// Saved work: what is kept when storage is short, and the records of every release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { textOfOutput } from "../../www/js/code/state/outputs.js";
import { Browser, tabWith } from "./browser.js";
import { filled, OTHER, random, SMALL } from "./support.js";

const OLD_KEY = "sand-tornado.work";
const outputOf = ({ outputs }) => textOfOutput(outputs.shown);

function browserWith(records) {
  const browser = new Browser();
  for (const [key, record] of Object.entries(records)) browser.local.setItem(key, record);
  return browser;
}

test("an output keeps its grid, though that is someone's link and Watch has moved on", async () => {
  const browser = new Browser();
  const tab = await browser.open("#size=5&seed=1&step=2&v=1");
  tab.outputs.give("1 2 3");
  tab.input.add({ text: SMALL });
  tab.save();
  const later = await browser.open();
  assert.deepEqual([outputOf(later), later.outputs.shown.about.size], ["1 2 3", 5]);
  assert.deepEqual([later.outputs.forWatch, later.input.run.answer], [undefined, 1373]);
});

test("outputs and answers stay with their source, and with the code that fills their page", async () => {
  const tab = await tabWith(SMALL);
  const own = () => [tab.sources.shown.text, outputOf(tab), tab.answers.forWatch?.typed];
  tab.outputs.give("1 2 3");
  tab.answers.give("7");
  const [first] = tab.sources.add([{ name: "a.py", text: "a" }]);
  assert.deepEqual(own(), ["a", "1 2 3", "7"]);
  tab.sources.add([{ name: "b.py", text: "b" }]);
  assert.deepEqual(own(), ["b", "", undefined]);
  tab.sources.show(first.id);
  assert.deepEqual(own(), ["a", "1 2 3", "7"]);
});

test("a source that another tab removes can be brought back where it was on show", async () => {
  const browser = new Browser();
  const first = await browser.open();
  first.sources.add(["a", "b", "c"].map((text) => ({ name: "", text })));
  first.outputs.give("1 2 3");
  first.save();
  const second = await browser.open();
  second.settle();
  first.bin.removeShown();
  first.save();
  second.hear();
  assert.deepEqual(
    second.sources.list.all.map(({ number }) => number),
    [2, 3],
  );
  await second.reload();
  second.bin.restoreLatest();
  assert.deepEqual([second.sources.shown.text, outputOf(second)], ["a", "1 2 3"]);
});

test("full storage is reported, keeps the other documents, and spoils no record", async () => {
  const browser = new Browser();
  const tab = await tabWith(SMALL, browser);
  tab.sources.add([{ name: "", text: "short" }]);
  tab.save();
  browser.local.quota = browser.local.used + 200;
  const saved = async () => {
    tab.save();
    const later = await browser.open();
    return [tab.notices.unsaved, later.sources.shown.text, later.box.value];
  };
  tab.sources.edit("long".repeat(500));
  tab.box.type(OTHER);
  assert.deepEqual(await saved(), ["full", "short", OTHER]);
  tab.sources.edit("brief");
  assert.deepEqual(await saved(), [null, "brief", OTHER]);
  tab.input.add({ text: filled(49, 7) });
  assert.deepEqual(await saved(), ["full", "brief", OTHER]);
  await tab.reload();
  assert.equal(tab.box.value, filled(49, 7));
});

test("the oldest grids make room, with a remark, and Undo still leads to them", async () => {
  const browser = new Browser();
  const texts = [1, 2, 3, 4].map((amount) => filled(49, amount));
  browser.local.quota = 3.5 * texts[0].length;
  const tab = await browser.open();
  for (const text of texts) {
    assert.equal(tab.notices.toast, null);
    tab.input.add({ text });
    tab.save();
  }
  assert.match(tab.notices.toast.say(tab.preferences.t), /made room/);
  const { grids } = await browser.open();
  assert.deepEqual(
    grids.all.map(({ history }) => history.present.content.text),
    texts.slice(1),
  );
  for (const _ of texts.slice(1)) tab.input.undo();
  tab.save();
  assert.deepEqual([tab.notices.unsaved, (await browser.open()).box.value], [null, texts[0]]);
});

test("many edits of the largest grid cost its record little", async () => {
  const browser = new Browser();
  const tab = await tabWith(filled(499, 500), browser);
  for (let col = 0; col < 20; col++) tab.input.editCell({ row: 200, col }, col);
  tab.save();
  assert.ok(browser.local.used < 1.02 * filled(499, 500).length);
  const { input } = await browser.open();
  for (let undone = 0; undone < 20; undone++) input.undo();
  assert.equal(input.content.text, filled(499, 500));
});

// Released records. Never change or remove one.
const RECORD_1 = String.raw`{"source":{"text":"3\n40 0 130\n250 0 70\n0 990 15\n3\n0 0 0\n19 0 0\n0 0 0"},"index":1,"edits":[{"index":0,"row":0,"col":0,"before":40,"after":140},{"index":1,"row":1,"col":0,"before":19,"after":9}],"step":3,"draft":{"head":"3\n","shown":"1 2 x","tail":"\n"},"dump":"0 0 0","myAnswer":"7","tab":"bug","hash":"","v":1}`;
const GENERATED_1 = `{"source":{"size":3,"seed":1234567},"index":0,"edits":[{"index":0,"row":2,"col":2,"before":188,"after":1}],"step":8,"draft":null,"dump":"","myAnswer":"","tab":"cell","hash":"","v":1}`;
const RECORD_2 = readFileSync("tests/cases/saved/work-2.json", "utf8");
const RECORDS_3 = JSON.parse(readFileSync("tests/cases/saved/work-3.json", "utf8"));

test("saved work 1 opens whole, at first and on the next visit", async () => {
  const browser = browserWith({ [OLD_KEY]: RECORD_1 });
  for (const tab of [await browser.open(), await browser.open()]) {
    const { answers, attention, box, input, playback } = tab;
    assert.deepEqual([box.value, input.error.line, playback.step], ["3\n1 2 x\n", 2, 3]);
    assert.deepEqual(
      [outputOf(tab), answers.forWatch.typed, attention.view],
      ["0 0 0", "7", "code"],
    );
    input.undo();
    assert.deepEqual(
      input.shown.cases.summaries().map(({ answer }) => answer),
      [1463, 9],
    );
    input.undo();
    assert.equal(input.run.answer, 19);
  }

  const { box, playback, attention } = await browserWith({ [OLD_KEY]: GENERATED_1 }).open();
  assert.deepEqual(
    [box.value, playback.step, attention.tab],
    ["3\n722 121 3\n738 0 284\n565 702 1\n", 8, "cell"],
  );
});

test("a source that saved work 2 kept with its byte order mark opens without it", async () => {
  const record = JSON.parse(RECORD_2);
  const { text } = record.program.code;
  record.program.code.text = `\ufeff${text}`;
  const { sources } = await browserWith({ [OLD_KEY]: JSON.stringify(record) }).open();
  assert.equal(sources.shown.text, text);
});

function assertHoldsRecord2(tab) {
  const { answers, attention, box, input, playback, sources } = tab;
  const { sources: texts, dumps, program } = JSON.parse(RECORD_2);
  assert.deepEqual([box.value, playback.step, attention.view], [texts[0].middle, 1, "code"]);
  assert.deepEqual([outputOf(tab), answers.forWatch.typed], [dumps[0].text, "4321"]);
  assert.deepEqual(
    sources.list.all.map(({ text, language }) => ({ text, language })),
    [program.earlier, program.code],
  );
  assert.equal(sources.shown.text, program.code.text);
  input.undo();
  assert.equal(box.value, "3\n1 2 3\n4 0 6\n7 8 9\n");
  input.undo();
  assert.deepEqual([input.content, input.canUndo], [{ size: 7, seed: 28 }, false]);
}

test("saved work 2 opens whole, and once only though a tab has its own copy", async () => {
  const browser = browserWith({ [OLD_KEY]: RECORD_2 });
  const tab = await browser.open();
  assert.equal(browser.local.getItem(OLD_KEY), null);
  tab.session.setItem(OLD_KEY, RECORD_2);
  await tab.reload();
  for (const opened of [tab, await browser.open()]) assertHoldsRecord2(opened);
});

test("saved work 2 opens whole however little room there is, and is never dropped", async () => {
  for (const room of [0, 100, 300, 600, 1_000]) {
    const browser = browserWith({ [OLD_KEY]: RECORD_2 });
    browser.local.quota = browser.local.used + room;
    (await browser.open()).save();
    assertHoldsRecord2(await browser.open());
  }
});

test("saved work 3 opens whole, and opening it writes nothing", async () => {
  const browser = browserWith(RECORDS_3);
  const tab = await browser.open();
  tab.save();
  assert.deepEqual(Object.fromEntries(browser.local.items), RECORDS_3);
  const { answers, box, input, outputs, playback, sources } = tab;
  assert.deepEqual([box.value, playback.step], [SMALL.replace("40", "140"), 3]);
  assert.deepEqual([sources.shown.name, sources.shown.text], ["풀이.py", "print(input())\n"]);
  assert.deepEqual([outputOf(tab), answers.forWatch.typed], ["4 5 6", "7"]);
  outputs.undo();
  input.undo();
  assert.deepEqual([outputOf(tab), box.value], ["1 2 3", SMALL]);
  input.undo();
  assert.equal(box.value, OTHER);
});

test("a later release's records are left as they are", async () => {
  const later = { "sand-tornado.source.x": '{"v":4,"text":"new"}' };
  const browser = browserWith(later);
  const tab = await tabWith(SMALL, browser);
  tab.save();
  assert.deepEqual(tab.sources.list.all, []);
  assert.equal(browser.local.getItem("sand-tornado.source.x"), later["sand-tornado.source.x"]);
});

test("a mangled record opens or is passed over, and the page then works", async () => {
  const next = random();
  const old = [RECORD_1, GENERATED_1, RECORD_2].map((record) => ({ [OLD_KEY]: record }));
  const values = ["null", "-1", "99", "0.5", '"x"', "[]", "{}", "true"];
  for (let round = 0; round < 800; round++) {
    const records = next(2) ? RECORDS_3 : old[next(old.length)];
    const [key, record] = Object.entries(records)[next(Object.keys(records).length)];
    const fields = [...record.matchAll(/(?<=":)(\d+|null|"[^"]*")/g)];
    const { index, 0: was } = fields[next(fields.length)];
    const mangled =
      record.slice(0, index) + values[next(values.length)] + record.slice(index + was.length);
    const tab = await browserWith({ ...records, [key]: mangled }).open();
    const { box, input, playback, sources } = tab;
    while (input.canUndo) input.undo();
    playback.toEnd();
    assert.equal(playback.current.totalLost, lostSand(input.gridText()), mangled);
    for (const text of [box.value, outputOf(tab), sources.shown.text])
      assert.equal(typeof text, "string", mangled);
    tab.save();
  }
});
