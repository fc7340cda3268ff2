// Just enough of a browser to open the page's state in: storage, tabs and their histories.

import { readFileSync } from "node:fs";
import { Slot } from "../../www/js/formats/storage.js";
import { Links } from "../../www/js/jobs/links.js";
import { Saving } from "../../www/js/jobs/saving.js";
import { createState } from "../../www/js/state/state.js";
import { messages } from "../../www/locales/en.js";
import { initSync } from "../../www/pkg/sand_tornado.js";

initSync({ module: readFileSync("www/pkg/sand_tornado_bg.wasm") });

class Area {
  item = null;
  quota = Number.POSITIVE_INFINITY;
  getItem = () => this.item;
  setItem = (_key, item) => {
    if (item.length > this.quota) throw new DOMException("full", "QuotaExceededError");
    this.item = item;
  };
}

export class Browser {
  local = new Area();
  time = 1_000_000;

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
    this.browser.time += 10;
    this.changes.flush();
  }

  async load(how) {
    const state = createState({ t: messages, theme: null, origin: 1 }, () => false);
    Object.assign(this, state);
    const slots = { tab: new Slot(() => this.session), shared: new Slot(() => this.browser.local) };
    this.saving = new Saving(state, slots, () => this.browser.time);
    const left = this.saving.restore();
    this.links = new Links(state, {
      read: () => this.hash,
      replace: (hash) => this.addresses.splice(-1, 1, hash),
    });
    await this.links.start(how === "navigate" ? undefined : left);
    this.saving.watch(() => {});
  }

  save() {
    this.settle();
    this.saving.save();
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
