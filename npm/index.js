// The package's whole API. The generated module also holds exports that only the page uses.

export { default, initSync, Simulator } from "./pkg/sand_tornado.js";
