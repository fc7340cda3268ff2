// Each way of installing, tried outside the checkout.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { run, SMALL, scratch, TARGET } from "./support.js";

/** Unoptimised and with a shared build folder, which saves minutes. */
function assertInstalls(folder, source) {
  run(folder, [
    "cargo",
    "install",
    "--locked",
    "--debug",
    "--target-dir",
    join(TARGET, "install"),
    "--root",
    folder,
    ...source,
  ]);
  assert.equal(run(folder, [join(folder, "bin/tornado")], { input: SMALL }), "1373\n");
}

test("cargo install from git", (t) => {
  // A repository of the files as they stand, committed or not.
  const repository = scratch(t);
  const files = run(".", ["git", "ls-files", "-co", "--exclude-standard"]).trim().split("\n");
  for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(repository, file));
  const git = [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const step of [["init"], ["add", "."], ["commit", "-m", "test"]])
    run(repository, [...git, ...step]);
  assertInstalls(scratch(t), ["--git", pathToFileURL(repository).href, "sand-tornado"]);
});

test("cargo install from the packaged crate", (t) => {
  const folder = scratch(t);
  run(".", [
    "cargo",
    "package",
    "--locked",
    "--allow-dirty",
    "--no-verify",
    "--target-dir",
    folder,
  ]);
  const crate = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
  run(folder, ["tar", "xzf", join("package", crate)]);
  assertInstalls(folder, ["--path", crate.replace(".crate", "")]);
});

test("the npm tarball runs the manual's example, has types and exports little", (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, [
    "npm",
    "install",
    "--offline",
    resolve(
      "dist",
      readdirSync("dist").find((name) => name.endsWith(".tgz")),
    ),
  ]);

  const [, example] = readFileSync("docs/api.md", "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(join(folder, "example.js"), example);
  const printed = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  assert.equal(run(folder, ["node", "example.js"]), printed.join(""));
  const exported = run(folder, [
    "node",
    "-e",
    'import("sand-tornado").then((all) => console.log(Object.keys(all).join()))',
  ]);
  assert.equal(exported, "Simulator,default,initSync\n");

  const check = (type) => {
    writeFileSync(
      join(folder, "use.ts"),
      `import { Simulator } from "sand-tornado"; export const n: ${type} | undefined = new Simulator("").step()?.shares[0].amount;`,
    );
    run(folder, [
      resolve("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "use.ts",
    ]);
  };
  check("number");
  assert.throws(() => check("string"), { stdout: /not assignable/ });
});
