// Node cannot fetch a file, so here the module is loaded on import and `init()` does nothing more.

import { readFileSync } from "node:fs";
import { initSync } from "./index.js";

initSync({ module: readFileSync(new URL("./pkg/sand_tornado_bg.wasm", import.meta.url)) });

export * from "./index.js";
export { default } from "./index.js";
