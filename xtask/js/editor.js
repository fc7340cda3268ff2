// Bundles CodeMirror into one module for the page, headed by the licences of what went into it.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const ENTRY = "xtask/js/codemirror.js";

const { outputFiles, metafile } = buildSync({
  entryPoints: [ENTRY],
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
  write: false,
});

/** @type {Map<string, string[]>} Most of the packages share one licence. */
const packagesByLicence = new Map();
const packageOf = (/** @type {string} */ path) =>
  path.match(/^node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [];
for (const name of new Set(Object.keys(metafile.inputs).flatMap(packageOf))) {
  const licence = readFileSync(`node_modules/${name}/LICENSE`, "utf8");
  packagesByLicence.set(licence, [...(packagesByLicence.get(licence) ?? []), name]);
}
const notices = [...packagesByLicence].map(([text, names]) => `${names.join(", ")}\n\n${text}`);

writeFileSync("www/pkg/codemirror.js", `/*!\n${notices.join("\n")}*/\n${outputFiles[0].text}`);
writeFileSync("www/pkg/codemirror.d.ts", `export * from "../../${ENTRY}";\n`);
