// Writes dist/: the site, the single file and the npm tarball.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, buildSync } from "esbuild";

const STYLE_LINKS = /(<link rel="stylesheet".*\n)+/;
const THEME_TAG = /<script src="js\/theme.*\n/;
const SCRIPT_TAG = /<script src="js\/boot.*\n/;

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");

/** @type {(options: import("esbuild").BuildOptions) => string} */
const bundle = (options) =>
  buildSync({ bundle: true, minify: true, write: false, charset: "utf8", ...options })
    .outputFiles?.[0].text ?? "";

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const page = read("www/index.html").replace(/^ +(<!--.*-->)?/gm, "");
const theme = bundle({ entryPoints: ["www/js/theme.js"] });

/** @param {string[]} more sheets besides those that the page links to */
function styleTag(...more) {
  const linked = [...page.matchAll(/rel="stylesheet" href="(.*?)"/g)].map(([, path]) => path);
  const contents = [...linked, ...more].map((path) => read(`www/${path}`)).join("");
  return `<style>${bundle({ stdin: { contents, loader: "css" } })}</style>\n`;
}

/**
 * esbuild makes a file for each set of entry points that share code. If every part that is fetched
 * later is made to import all of Watch, Watch is a single such set.
 * @type {import("esbuild").Plugin}
 */
const watchInOneFile = {
  name: "watch in one file",
  setup(bundler) {
    bundler.onLoad({ filter: /(code.main|how.how|views.export|upgrade)\.js$/ }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve("www/js/main.js"))};${read(path)}`,
    }));
  },
};

/** Workers load their modules as they are written, so those are copied too. */
async function site() {
  cpSync("www", "dist/site", {
    recursive: true,
    filter: (path) => !/(\.ts|(package|tsconfig)\.json)$/.test(path),
  });
  // Two rounds take 4% off the first load's largest file. The other editions copy it from here.
  const wasm = "pkg/sand_tornado_bg.wasm";
  execSync(`npx wasm-opt -O3 -O3 www/${wasm} -o dist/site/${wasm}`);
  await build({
    entryPoints: ["www/js/main.js"],
    // As deep as `jobs/assets.js`, which finds files from its own address.
    outdir: "dist/site/js/bundle",
    ...{ bundle: true, minify: true, splitting: true, format: "esm", charset: "utf8" },
    plugins: [watchInOneFile],
  });
  const boot = bundle({
    stdin: { contents: read("www/js/boot.js").replace("./main.js", "./js/bundle/main.js") },
    bundle: false,
  });
  // A link's preview needs its picture's whole address.
  const preview = process.env.SITE_URL
    ? new URL("preview.jpg", process.env.SITE_URL)
    : "preview.jpg";
  const index = page
    .replace("script-src 'self'", `script-src 'self' ${hash(boot)} ${hash(theme)}`)
    .replace('content="preview.jpg"', `content="${preview}"`)
    .replace(STYLE_LINKS, () => styleTag())
    .replace(THEME_TAG, () => `<script>${theme}</script>\n`)
    .replace(SCRIPT_TAG, "")
    .replace("</body>", () => `<script>${boot}</script>\n</body>`);
  writeFileSync("dist/site/index.html", index);
}

function singleFile() {
  const script = bundle({ entryPoints: ["www/js/boot.js"], format: "esm" });
  /** @type {(id: string, name: string) => string} */
  const wasm = (id, name) =>
    `<script type="application/wasm" id="${id}">${readFileSync(`dist/site/pkg/${name}_bg.wasm`, "base64")}</script>`;
  // Under file:// a worker can be neither a module nor a file.
  const worker = bundle({
    entryPoints: ["www/js/code/jobs/worker.js"],
    format: "iife",
    define: { "import.meta.url": '""' },
  });
  const assets = [
    wasm("wasm", "sand_tornado"),
    wasm("debugger-wasm", "debugger"),
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script type="text/plain" id="third-party">${read("www/pkg/THIRD-PARTY.txt")}</script>`,
  ];
  const whole = page
    .replace("script-src 'self'", `script-src ${hash(script)} ${hash(theme)}`)
    .replace("style-src 'self'", "style-src")
    .replace("connect-src 'self'; worker-src 'self'", "worker-src")
    .replace(STYLE_LINKS, () => styleTag("styles/code.css"))
    .replace(THEME_TAG, () => `<script>${theme}</script>\n`)
    .replace(SCRIPT_TAG, () => `${assets.join("\n")}\n<script type="module">${script}</script>\n`);
  writeFileSync("dist/tornado.html", whole);
}

function npmTarball() {
  const folder = "dist/npm";
  cpSync("npm", folder, { recursive: true });
  cpSync("www/pkg/sand_tornado.d.ts", `${folder}/pkg/sand_tornado.d.ts`);
  for (const name of ["sand_tornado.js", "sand_tornado_bg.wasm"])
    cpSync(`dist/site/pkg/${name}`, `${folder}/pkg/${name}`);
  cpSync("LICENSE", `${folder}/LICENSE`);
  cpSync("www/pkg/THIRD-PARTY.txt", `${folder}/THIRD-PARTY.txt`);
  cpSync("docs/api.md", `${folder}/README.md`);
  const version = read("Cargo.toml").match(/^version = "(.*)"/m)?.[1];
  writeFileSync(
    `${folder}/package.json`,
    JSON.stringify({ ...JSON.parse(read("npm/package.json")), version }, null, 2),
  );
  execSync("npm pack --silent --pack-destination ..", { cwd: folder });
  rmSync(folder, { recursive: true });
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await site();
singleFile();
npmTarball();
console.log("Wrote dist/site/, dist/tornado.html and the npm tarball in dist/.");
