// Plays random visits against a model that knows only lists of cells, and holds the page to three
// promises: the answer is that of the input on show, whatever replaces the input can be undone, and
// only the user's own change alters their saved work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { Browser } from "./browser.js";
import { random, SCALE } from "./support.js";

const next = random();
const pick = (items) => items[next(items.length)];

// An input in the model is `{ cases, spaces, index, link, shared }`, and a case is a list of words.
const sizeOf = (cells) => Math.sqrt(cells.length);
const rowsOf = (cells, size = sizeOf(cells)) =>
  Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(" "));
const caseText = (cells) => `${sizeOf(cells)}\n${rowsOf(cells).join("\n")}\n`;
const textOf = ({ cases, spaces }) => cases.map(caseText).join("") + " ".repeat(spaces);
const isReadable = ({ cases }) => cases.flat().every((word) => /^\d+$/.test(word));
const anyCase = () => Array.from({ length: pick([9, 25]) }, () => String(next(1_001)));
const anyInput = (count) => ({
  cases: Array.from({ length: count }, anyCase),
  spaces: 0,
  index: 0,
});

function withWord(input, index, cell, word) {
  const cases = input.cases.with(index, input.cases[index].with(cell, word));
  return { cases, spaces: input.spaces, index: input.index };
}

function withTypo(input) {
  const index = next(input.cases.length);
  return withWord(input, index, next(input.cases[index].length), "1O");
}

class ModelTab {
  /** `shared.versions` is what a new tab opens: the history behind the latest change. */
  constructor(shared) {
    this.shared = shared;
    this.versions = structuredClone(shared.versions);
    this.at = shared.at;
    this.change = shared.change;
    this.links = new Map();
  }

  get present() {
    return this.versions[this.at];
  }

  get ownAt() {
    return this.versions.findLastIndex((version, at) => at <= this.at && !version.link);
  }

  push(version) {
    this.versions = [...this.versions.slice(0, ++this.at), version];
  }

  /** Saves if the user has changed their own input, or has moved about in the latest work. */
  acted(ownBefore) {
    if (this.versions[this.ownAt] !== ownBefore) {
      if (this.change !== this.shared.change) this.shelve(this.shared.versions[this.shared.at]);
      this.change = ++this.shared.change;
    }
    if (this.change === this.shared.change) Object.assign(this.shared, structuredClone(this.own()));
  }

  /** Another tab's work becomes the oldest version here. */
  shelve(other) {
    if (this.versions.some((version) => !version.link && textOf(version) === textOf(other))) return;
    this.versions.unshift({ ...structuredClone(other), shared: undefined });
    this.at++;
  }

  own() {
    const at = this.ownAt;
    return { at, versions: this.versions.filter((version, index) => index <= at || !version.link) };
  }

  arriveAt(hash) {
    if (hash === (this.present.link ?? this.present.shared ?? "")) return;
    if (hash && hash !== this.versions[this.ownAt].shared) {
      const undone = this.versions.slice(this.at + 1).filter((version) => !version.link);
      this.push({ ...this.links.get(hash), link: hash });
      return this.versions.push(...undone);
    }
    if (this.present.link) Object.assign(this, this.own());
    this.present.shared = hash || undefined;
  }
}

const ACTIONS = {
  paste(tab, model) {
    const input = anyInput(1 + next(3));
    model.push(next(3) ? input : withTypo(input));
    tab.input.replace({ text: textOf(model.present) });
  },
  pasteInBox(tab, model) {
    const input = anyInput(1);
    model.push(next(3) ? input : withTypo(input));
    const caret = pick([0, tab.box.value.length]);
    assert.equal(tab.box.takesAsEdit(textOf(model.present), { from: caret, to: caret }), false);
    tab.input.replace({ text: textOf(model.present) });
  },
  type(tab, model) {
    const { cases, spaces, index } = model.present;
    const mended = cases.map((cells) => cells.map((word) => word.replace("O", "0")));
    // One burst of keystrokes is one version.
    const burst = [
      { cases, spaces: spaces + 1, index },
      withTypo(model.present),
      { cases: mended, spaces, index },
    ];
    const keystrokes = Array.from({ length: 1 + next(2) }, () => pick(burst));
    for (const typed of keystrokes) tab.box.type(textOf(typed));
    tab.input.pauseTyping();
    model.push(keystrokes.at(-1));
  },
  edit(tab, model) {
    const { cases, index } = model.present;
    const [cell, size] = [next(cases[index].length), sizeOf(cases[index])];
    const word = String(Number(cases[index][cell]) + 1 + next(50));
    tab.editor.open({ row: Math.floor(cell / size), col: cell % size }, "board");
    tab.editor.type(word);
    tab.editor.leave();
    if (isReadable(model.present)) model.push(withWord(model.present, index, cell, word));
  },
  pickCase(tab, model) {
    const index = next(model.present.cases.length);
    tab.input.chooseCase(index);
    if (isReadable(model.present)) Object.assign(model.present, { index, shared: undefined });
  },
  step: (tab) => tab.playback.goTo(next(9)),
  undo(tab, model) {
    tab.input.undo();
    model.at = Math.max(0, model.at - 1);
  },
  redo(tab, model) {
    tab.input.redo();
    model.at = Math.min(model.versions.length - 1, model.at + 1);
  },
  async link(tab, model) {
    const input = anyInput(1);
    const hash = `#grid=${deflateSync(textOf(input)).toString("base64url")}&step=3&v=1`;
    model.links.set(hash, input);
    await tab.go(hash);
    model.arriveAt(hash);
    assert.equal(tab.playback.step, 3);
  },
  async share(tab, model) {
    assert.equal(await tab.links.share(), isReadable(model.present));
    if (!isReadable(model.present)) return;
    const { cases, index, link } = model.present;
    model.links.set(tab.hash, { cases: [cases[index]], spaces: 0, index: 0 });
    model.present[link ? "link" : "shared"] = tab.hash;
  },
  async back(tab, model) {
    if (tab.addresses.length < 2) return;
    model.arriveAt(tab.addresses.at(-2));
    await tab.back();
  },
  async bareAddress(tab, model) {
    await tab.go("");
    model.arriveAt("");
    Object.assign(model, model.own());
  },
  async reload(tab, model) {
    const [{ step }, { link }] = [tab.playback, model.present];
    await tab.reload();
    Object.assign(model, model.own());
    if (link) model.arriveAt(link);
    if (isReadable(model.present)) assert.equal(tab.playback.step, step);
  },
};

function assertShows(tab, input) {
  assert.equal(tab.box.value, textOf(input));
  assert.equal(tab.input.error === null, isReadable(input));
  if (!isReadable(input)) return;
  assert.equal(tab.input.run.answer, lostSand(caseText(input.cases[input.index])));
  assert.equal(tab.input.shown.cases.count, input.cases.length);
}

async function playVisit(log) {
  const [browser, first] = [new Browser(), anyInput(1)];
  const shared = { versions: [first], at: 0, change: 0 };
  const source = { text: textOf(first) };
  browser.local.item = JSON.stringify({ source, index: 0, edits: [], step: 0, v: 1 });
  const links = new Map();
  const openTab = async () => {
    const [tab, model] = [await browser.open(), Object.assign(new ModelTab(shared), { links })];
    model.arriveAt("");
    return { tab, model };
  };

  const tabs = [await openTab()];
  for (let turn = 0; turn < 40; turn++) {
    if (next(10) === 0) {
      log.push("second tab");
      tabs.push(await openTab());
    }
    const [name, action] = pick(Object.entries(ACTIONS));
    const number = next(tabs.length);
    const { tab, model } = tabs[number];
    log.push(`${number}: ${name}`);
    // A tab keeps to its own work over a reload once anything has happened in it.
    tab.attention.openTab(tab.attention.tab === "step" ? "cell" : "step");
    const own = model.versions[model.ownAt];
    await action(tab, model);
    tab.save();
    model.acted(own);

    assertShows(tab, model.present);
    assert.equal(tab.hash, model.present.link ?? model.present.shared ?? "");
    assert.equal(tab.input.history.past.length, model.at);
    assertShows(await browser.open(), shared.versions[shared.at]);
  }
}

test("random visits keep the three promises", async () => {
  for (let visit = 0; visit < 80 * SCALE; visit++) {
    const log = [];
    await playVisit(log).catch((cause) => {
      throw new Error(`after ${log.join(", ")}`, { cause });
    });
  }
});
