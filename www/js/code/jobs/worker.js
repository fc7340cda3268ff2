// The worker in which the debugger runs, so that no search blocks the page.

import * as exported from "../../../pkg/debugger.js";

/** @typedef {Omit<typeof exported, "default" | "initSync">} Calls */

/** @param {MessageEvent<{ module: WebAssembly.Module, name: keyof Calls, args: unknown[] }>} event */
self.onmessage = ({ data: { module, name, args } }) => {
  try {
    exported.initSync({ module });
    self.postMessage({ result: Reflect.apply(Reflect.get(exported, name), undefined, args) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
