// Just enough of a browser to open the page's state in: storage, tabs and their histories.

import { readFileSync } from "node:fs";
import { restoreCode } from "../../www/js/code/jobs/saving.js";
import { createCodeState } from "../../www/js/code/state/state.js";
import { Store } from "../../www/js/formats/storage.js";
import { Links } from "../../www/js/jobs/links.js";
import { Saving } from "../../www/js/jobs/saving.js";
import { createState } from "../../www/js/state/state.js";
import { messages } from "../../www/locales/en.js";
import { initSync } from "../../www/pkg/sand_tornado.js";

initSync({ module: readFileSync("www/pkg/sand_tornado_bg.wasm") });

class Area {
  items = new Map();
  quota = Number.POSITIVE_INFINITY;
  /** The keys that were set or removed, in order. */
  touched = [];

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items.values()].reduce((sum, item) => sum + item.length, 0);
  }

  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key) && this.touched.push(key);
  setItem = (key, item) => {
    const growth = item.length - (this.items.get(key)?.length ?? 0);
    if (growth > 0 && this.used + growth > this.quota)
      throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, item);
    this.touched.push(key);
  };
}

export class Browser {
  local = new Area();

  async open(hash = "") {
    const tab = new Tab(this, hash);
    await tab.load("navigate");
    return tab;
  }
}

class Tab {
  session = new Area();

  constructor(browser, hash) {
    this.browser = browser;
    /** The fragments that Back leads through, the present one last. */
    this.addresses = [hash];
  }

  get hash() {
    return this.addresses.at(-1);
  }

  /** Lets the watchers run, as the end of an event does. */
  settle() {
    this.changes.flush();
  }

  async load(how) {
    const state = createState({ t: messages, theme: null, origin: 1 }, () => false);
    const stores = {
      tab: new Store(() => this.session),
      shared: new Store(() => this.browser.local),
    };
    this.saving = new Saving(state, stores, () => {});
    await this.saving.restore();
    this.links = new Links(state, {
      read: () => this.hash,
      replace: (hash) => this.addresses.splice(-1, 1, hash),
    });
    await this.links.start(how === "navigate" ? undefined : this.saving.place.ofTab);
    const code = createCodeState(state);
    restoreCode(code, this.saving);
    Object.assign(this, code);
  }

  save() {
    this.settle();
    this.saving.save();
  }

  /** As a storage event does. */
  hear() {
    this.saving.refresh();
    this.settle();
  }

  async reload(how = "reload") {
    this.save();
    await this.load(how);
  }

  /** As typing an address does: only the bare one loads the page again. */
  async go(hash) {
    this.settle();
    if (hash !== this.hash) this.addresses.push(hash);
    await (hash ? this.links.follow() : this.reload("navigate"));
  }

  async back() {
    this.settle();
    this.addresses.pop();
    await this.links.follow();
  }
}

export async function tabWith(text, browser = new Browser()) {
  const tab = await browser.open();
  tab.input.add({ text });
  return tab;
}
