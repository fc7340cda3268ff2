import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { decodeLink, encodeLink, LinkError } from "../../www/js/formats/link.js";
import { Cases, initSync } from "../../www/pkg/sand_tornado.js";
import { random, SCALE, SMALL } from "./support.js";

initSync({ module: readFileSync("www/pkg/sand_tornado_bg.wasm") });

// Released links. Never change or remove one.
const GRID_V1 = "grid=eJwz5jIxUDBQMDQ24DIyBbHMDbgMFCwtgUKmXABF-ASq&step=5&v=1";
const SEED_V1 = "size=3&seed=1234567&step=8&v=1";

test("released links still open", async () => {
  assert.deepEqual(await decodeLink(GRID_V1), { content: { text: SMALL }, step: 5 });
  const { content, step } = await decodeLink(SEED_V1);
  assert.deepEqual(
    [Cases.random(content.size, content.seed).text(0), step],
    ["3\n722 121 3\n738 0 284\n565 702 188\n", 8],
  );
});

test("a link is zlib in base64url, unless it would be too long", async () => {
  const fields = new URLSearchParams(await encodeLink({ text: SMALL }, 2));
  assert.equal(inflateSync(Buffer.from(fields.get("grid"), "base64url")).toString(), SMALL);
  assert.ok(await encodeLink({ text: Cases.random(49, 1).text(0) }, 0));
  assert.equal(await encodeLink({ text: Cases.random(99, 1).text(0) }, 0), undefined);
});

test("a link cut off anywhere is refused", async () => {
  for (const link of [GRID_V1, SEED_V1]) {
    for (let length = 0; length < link.length; length++)
      await assert.rejects(decodeLink(link.slice(0, length)), { kind: "damaged" });
  }
});

test("a mangled link is refused or keeps its grid", async () => {
  const next = random();
  const pieces = ["", "A", "z", "9", "-", "_", "%", "%ff", "&", "=", " ", "가", "&grid=", "&v=1"];
  for (let round = 0; round < 2_000 * SCALE; round++) {
    let link = GRID_V1;
    for (let edits = 1 + next(3); edits > 0; edits--) {
      const at = next(link.length);
      link = link.slice(0, at) + pieces[next(pieces.length)] + link.slice(at + next(3));
    }
    const result = await decodeLink(link).catch((error) => error);
    assert.ok(result instanceof LinkError || result.content.text === SMALL, link);
  }
});
