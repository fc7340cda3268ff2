// Plays random visits in several tabs, and holds the page to its promises: the answer is that of the
// input on show, every change can be undone, a tab writes only what it changed, and no tab's change
// is lost to another's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { Browser } from "./browser.js";
import { random, SCALE } from "./support.js";
import { caseText, inputOf, isReadable, ModelTab, sizeOf, textOf, World } from "./visits-model.js";

const next = random();
const pick = (items) => items[next(items.length)];
let written = 0;
const freshText = (kind) => `${kind} ${++written}`;

const anyCase = () => Array.from({ length: pick([9, 25]) }, () => String(next(1_001)));
const anyInput = (count) => ({
  cases: Array.from({ length: count }, anyCase),
  spaces: 0,
  index: 0,
});

function withWord(input, index, cell, word) {
  return { ...input, cases: input.cases.with(index, input.cases[index].with(cell, word)) };
}

function withTypo(input) {
  const index = next(input.cases.length);
  return withWord(input, index, next(input.cases[index].length), "1O");
}

const GRID_ACTIONS = {
  paste(tab, model) {
    const input = anyInput(1 + next(3));
    model.add(next(3) ? input : withTypo(input));
    if (next(2)) tab.input.add({ text: textOf(model.input) });
    else tab.box.paste(textOf(model.input), { from: 0, to: tab.box.value.length });
  },
  pasteAnotherCase(tab, model) {
    if (!isReadable(model.input)) return;
    const [{ cases, spaces }, added] = [model.input, anyCase()];
    const index = next(cases.length + 1);
    const caret = cases.slice(0, index).map(caseText).join("").length;
    tab.box.paste(caseText(added), { from: caret, to: caret });
    model.edit({ cases: cases.toSpliced(index, 0, added), spaces, index });
  },
  type(tab, model) {
    const { input } = model;
    const mended = input.cases.map((cells) => cells.map((word) => word.replace("O", "0")));
    // One burst of keystrokes is one version.
    const burst = [
      { ...input, spaces: input.spaces + 1 },
      withTypo(input),
      { ...input, cases: mended },
    ];
    const keystrokes = Array.from({ length: 1 + next(2) }, () => pick(burst));
    for (const typed of keystrokes) tab.box.type(textOf(typed));
    tab.input.pauseTyping();
    model.edit(keystrokes.at(-1));
  },
  editCell(tab, model) {
    const { cases, index } = model.input;
    const [cell, size] = [next(cases[index].length), sizeOf(cases[index])];
    const word = String(Number(cases[index][cell]) + 1 + next(50));
    tab.cellEdit.openOnBoard({ row: Math.floor(cell / size), col: cell % size });
    tab.cellEdit.type(word);
    tab.cellEdit.leave();
    if (isReadable(model.input)) model.edit(withWord(model.input, index, cell, word));
  },
  pickCase(tab, model) {
    const [index, { versions, at }] = [next(model.input.cases.length), model.stop.grid];
    tab.input.chooseCase(index);
    if (isReadable(model.input))
      model.revise({ versions: versions.with(at, { ...model.input, index }) });
  },
  openSaved(tab, model) {
    const place = next(model.world.grids.size);
    tab.input.open(tab.grids.all[place]);
    model.show({ grid: [...model.world.grids.values()][place] });
  },
  undo(tab, model) {
    tab.input.undo();
    model.undo();
  },
  redo(tab, model) {
    tab.input.redo();
    model.redo();
  },
};

const LOOKS = {
  step: (tab) => tab.playback.goTo(next(9)),
  async link(tab, model) {
    const input = anyInput(1);
    const hash = `#grid=${deflateSync(textOf(input)).toString("base64url")}&step=3&v=1`;
    model.world.links.set(hash, input);
    await tab.go(hash);
    model.arriveAt(hash);
    assert.equal(tab.playback.step, 3);
  },
  async share(tab, model) {
    assert.equal(await tab.links.share(), isReadable(model.input));
    if (!isReadable(model.input)) return;
    const { cases, index } = model.input;
    model.world.links.set(tab.hash, { cases: [cases[index]], spaces: 0, index: 0 });
    model.stop.hash = tab.hash;
  },
  async back(tab, model) {
    if (tab.addresses.length < 2) return;
    model.arriveAt(tab.addresses.at(-2));
    await tab.back();
  },
  async bareAddress(tab, model) {
    await tab.go("");
    model.reload();
    model.stop.hash = "";
  },
  async reload(tab, model) {
    const [{ step }, { hash = "" }] = [tab.playback, model.stop];
    await tab.reload();
    model.reload();
    model.arriveAt(hash);
    if (isReadable(model.input)) assert.equal(tab.playback.step, step);
  },
};

/** Shows one of the sources, and returns the model's. */
function showAnySource(tab, { world }) {
  const place = next(world.sources.length);
  tab.sources.show(tab.sources.list.all[place].id);
  return world.sources[place];
}

const SOURCE_ACTIONS = {
  openSources(tab, { world }) {
    const texts = Array.from({ length: 1 + next(3) }, () => freshText("source"));
    tab.sources.add(texts.map((text) => ({ name: "main.py", text })));
    world.sources.push(...texts.map((text) => ({ text, outputs: [] })));
  },
  editSource(tab, model) {
    const source = showAnySource(tab, model);
    source.text = freshText("source");
    tab.sources.edit(source.text);
  },
};

const OUTPUT_ACTIONS = {
  giveOutput(tab, model) {
    if (!isReadable(model.input)) return;
    const [source, text] = [showAnySource(tab, model), freshText("output")];
    const grid = caseText(model.input.cases[model.input.index].map(Number));
    const { texts = [""], at = 0 } = source.outputs.find((output) => output.grid === grid) ?? {};
    const output = { grid, texts: [...texts.slice(0, at + 1), text], at: at + 1 };
    source.outputs = [...source.outputs.filter((other) => other.grid !== grid), output];
    tab.outputs.give(text);
  },
  undoOutput(tab, model) {
    const source = showAnySource(tab, model);
    const place = next(source.outputs.length || 1);
    if (!source.outputs[place]?.at) return;
    tab.outputs.pick(tab.outputs.ofSource[place].id);
    tab.outputs.undo();
    const [output] = source.outputs.splice(place, 1);
    source.outputs.push({ ...output, at: output.at - 1 });
  },
};

const REMOVALS = {
  removeSource(tab, model) {
    const { world } = model;
    if (world.sources.length < 2) return;
    const source = showAnySource(tab, model);
    tab.bin.removeShown();
    tab.save();
    if (next(2)) tab.bin.restoreLatest();
    else world.sources = world.sources.filter((other) => other !== source);
  },
};

/** Each group of actions, with the kinds of record that it may write. */
const ACTIONS = [
  [GRID_ACTIONS, ["grid"]],
  [LOOKS, []],
  [SOURCE_ACTIONS, ["source"]],
  [OUTPUT_ACTIONS, ["output"]],
  [REMOVALS, ["source", "output"]],
].flatMap(([group, kinds]) => Object.entries(group).map(([name, act]) => ({ name, act, kinds })));

function assertShows(tab, input) {
  assert.equal(tab.box.value, textOf(input));
  assert.equal(tab.input.error === null, isReadable(input));
  if (!isReadable(input)) return;
  assert.equal(tab.input.run.answer, lostSand(caseText(input.cases[input.index])));
  assert.equal(tab.input.shown.cases.count, input.cases.length);
}

const presentOf = ({ history }) => history.present;

function assertHolds(tab, world) {
  assert.deepEqual(
    tab.grids.all.map((grid) => presentOf(grid).content.text),
    [...world.grids.values()].map((grid) => textOf(inputOf(grid))),
  );
  const outputsOf = ({ id }) => tab.outputs.list.all.filter(({ source }) => source === id);
  assert.deepEqual(
    tab.sources.list.all.map((it) => [it.text, ...outputsOf(it).map((out) => presentOf(out).text)]),
    world.sources.map(({ text, outputs }) => [text, ...outputs.map(({ texts, at }) => texts[at])]),
  );
}

async function startWorld() {
  const [browser, world, input] = [new Browser(), new World(), anyInput(1)];
  const work = {
    v: 2,
    sources: [{ head: 0, middle: textOf(input), tail: 0 }],
    present: { source: 0, index: 0, step: 0 },
    program: { code: { text: "first", language: "python" }, earlier: null, trace: "" },
    ...{ past: [], future: [], dumps: [], answers: [], tab: "step", changedAt: 1 },
  };
  browser.local.setItem("sand-tornado.work", JSON.stringify(work));
  world.lastGrid = world.save({ versions: [input], at: 0 }).number;
  world.sources.push({ text: "first", outputs: [] });
  return { browser, world };
}

async function playVisit(log) {
  const { browser, world } = await startWorld();
  const openTab = async () => ({ tab: await browser.open(), model: new ModelTab(world) });
  const tabs = [await openTab()];
  for (let turn = 0; turn < 40; turn++) {
    if (next(8) === 0) {
      log.push("another tab");
      tabs.push(await openTab());
    }
    const [{ name, act, kinds }, number] = [pick(ACTIONS), next(tabs.length)];
    const { tab, model } = tabs[number];
    log.push(`${number}: ${name}`);
    const { ownGrid } = model;
    browser.local.touched = [];
    await act(tab, model);
    tab.save();
    if (model.ownGrid !== ownGrid) world.lastGrid = model.ownGrid.number;
    for (const key of browser.local.touched)
      assert.ok(["place", ...kinds].includes(key.split(".")[1]), `it wrote ${key}`);

    for (const { tab, model } of tabs) {
      tab.hear();
      assertShows(tab, model.input);
      assertHolds(tab, world);
      assert.deepEqual([tab.hash, tab.input.canUndo], [model.stop.hash ?? "", model.canUndo]);
    }
    const later = await browser.open();
    assertShows(later, inputOf(world.grids.get(world.lastGrid)));
    assertHolds(later, world);
  }
}

/**
 * Tabs save late and seldom hear of each other, as frozen ones do. A text may then go only where a
 * tab that showed it has replaced or removed it.
 */
async function playRace(log) {
  const { browser, world } = await startWorld();
  const tabs = [await browser.open(), await browser.open(), await browser.open()];
  const live = new Set(["first", textOf(inputOf(world.grids.get(1)))]);
  const replace = (old, text) => {
    live.delete(old);
    live.add(text);
    return text;
  };
  const moves = {
    editGrid: ({ box }) => box.type(replace(box.value, textOf(anyInput(1)))),
    addSource: ({ sources }) => {
      sources.show(undefined);
      sources.add([{ name: "", text: replace("", freshText("source")) }]);
    },
    editSource: ({ sources }) => sources.edit(replace(sources.shown.text, freshText("source"))),
    editOutput: ({ outputs }) =>
      outputs.replace(replace(outputs.shown?.history.present.text, freshText("output"))),
    showSource: ({ sources }) => sources.show(pick([...sources.list.all, {}]).id),
    removeSource({ bin, outputs, sources }) {
      live.delete(sources.shown.text);
      for (const output of outputs.ofSource) live.delete(presentOf(output).text);
      bin.removeShown();
    },
    save: (tab) => tab.save(),
    hear: (tab) => tab.hear(),
    reload: (tab) => tab.reload(),
  };
  for (let turn = 0; turn < 40; turn++) {
    const [[name, move], number] = [pick(Object.entries(moves)), next(tabs.length)];
    log.push(`${number}: ${name}`);
    await move(tabs[number]);
  }
  for (const tab of tabs) tab.save();

  const { grids, outputs, sources } = await browser.open();
  const inReach = grids.all.map((grid) => presentOf(grid).content.text);
  for (const { id, text } of sources.list.all) {
    sources.show(id);
    inReach.push(text, ...outputs.ofSource.map((output) => presentOf(output).text));
  }
  // A version that was set aside in a conflict stays, even if its own tab has since moved on.
  assert.deepEqual(
    [...live].filter((text) => !inReach.includes(text)),
    [],
  );
}

for (const [title, play] of [
  ["random visits in several tabs keep the promises", playVisit],
  ["tabs that change the same documents at once lose none of them", playRace],
]) {
  test(title, async () => {
    for (let visit = 0; visit < 80 * SCALE; visit++) {
      const log = [];
      await play(log).catch((cause) => {
        throw new Error(`after ${log.join(", ")}`, { cause });
      });
    }
  });
}
