// Copies Python and clang into www/pkg, each with its licences and a list of its large files.

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} npmPackage
 * @property {string} folder within that
 * @property {string[]} scripts
 * @property {string[]} data which the page downloads itself, to show progress and keep them
 * @property {boolean} isGzipped a static host may not compress them, and may refuse a large file
 */

/** @type {Tool[]} */
const TOOLS = [
  {
    name: "pyodide",
    npmPackage: "pyodide",
    folder: ".",
    scripts: ["pyodide.mjs", "pyodide.asm.mjs"],
    data: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
    isGzipped: false,
  },
  {
    name: "clang",
    npmPackage: "@yowasp/clang",
    folder: "gen",
    scripts: ["bundle.js"],
    data: [
      "llvm.core.wasm",
      "llvm.core2.wasm",
      "llvm.core3.wasm",
      "llvm.core4.wasm",
      "llvm-resources.tar",
    ],
    isGzipped: true,
  },
];

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {Tool} tool */
function copy({ name, npmPackage, folder, scripts, data, isGzipped }) {
  const [from, to] = [`node_modules/${npmPackage}/${folder}`, `www/pkg/${name}`];
  const { version } = readJson(`node_modules/${npmPackage}/package.json`);
  mkdirSync(to, { recursive: true });
  copyFileSync(`licenses/${name}.txt`, `${to}/LICENSE.txt`);
  // Compressing clang takes seconds.
  if (existsSync(`${to}/manifest.json`) && readJson(`${to}/manifest.json`).version === version)
    return;
  for (const script of scripts) copyFileSync(`${from}/${script}`, `${to}/${script}`);
  const sizes = data.map((file) => {
    const bytes = readFileSync(`${from}/${file}`);
    // Some hosts would tell the browser to unpack a `.gz`, and others would not.
    const [shipped, contents] = isGzipped ? [`${file}.gzipped`, gzipSync(bytes)] : [file, bytes];
    writeFileSync(`${to}/${shipped}`, contents);
    return [shipped, contents.length];
  });
  writeFileSync(
    `${to}/manifest.json`,
    JSON.stringify({ version, sizes: Object.fromEntries(sizes) }),
  );
}

function bundleWasi() {
  const shim = "@bjorn3/browser_wasi_shim";
  const licence = readFileSync(`node_modules/${shim}/LICENSE-MIT`, "utf8");
  buildSync({
    entryPoints: [shim],
    outfile: "www/pkg/wasi.js",
    banner: { js: `/*!\n${shim}\n\n${licence}*/` },
    ...{ bundle: true, format: "esm", minify: true },
  });
  writeFileSync("www/pkg/wasi.d.ts", `export * from "${shim}";\n`);
}

TOOLS.forEach(copy);
bundleWasi();
