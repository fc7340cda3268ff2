/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />

import type { InputError as Details, ErrorKind } from "./pkg/sand_tornado.js";

export type { ErrorKind, Heading, Point, Share, Step } from "./pkg/sand_tornado.js";
export { default, initSync, Simulator } from "./pkg/sand_tornado.js";

/** What `new Simulator(text)` throws for bad input. */
export type InputError = Error & Details & { name: "InputError"; kind: ErrorKind["kind"] };
