// The worker in which the diagnosis runs, so that no search blocks the page.

import * as hunt from "../../../pkg/hunt.js";

/** @typedef {Omit<typeof hunt, "default" | "initSync">} Calls */

/** @param {MessageEvent<{ module: WebAssembly.Module, name: keyof Calls, args: unknown[] }>} event */
self.onmessage = ({ data: { module, name, args } }) => {
  try {
    hunt.initSync({ module });
    self.postMessage({ result: Reflect.apply(Reflect.get(hunt, name), undefined, args) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
