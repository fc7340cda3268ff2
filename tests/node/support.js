import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const SMALL = "3\n40 0 130\n250 0 70\n0 990 15\n";
export const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
/** `cargo test` builds it before these tests run. */
export const TORNADO = join(TARGET, "debug/tornado");

export const run = (cwd, [program, ...args], options = {}) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", ...options });

/** A folder outside the checkout that lasts as long as the test. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "tornado-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Seeded integers below a bound. FUZZ_SEED and FUZZ_SCALE make a longer, different run. */
export function random(state = Number(process.env.FUZZ_SEED ?? 1)) {
  return (bound) => {
    state = (state * 48_271) % 0x7fff_ffff;
    return state % bound;
  };
}
export const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

export const OTHER = "3\n120 35 410\n260 0 90\n75 640 18\n";
export const filled = (size, amount) =>
  `${size}\n${`${Array(size).fill(amount).join(" ")}\n`.repeat(size)}`;
