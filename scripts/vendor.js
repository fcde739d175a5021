// Bundles the page's libraries and copies its fonts, so that users need no Node. Run with `npm run vendor`.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const WEB = "src/fourcures/web";
const LIBRARIES = ["preact", "@preact/signals", "@preact/signals-core", "htm", "@fluent/bundle", "uqr"];
const FONTS = { "ibm-plex-sans": [400, 600], "ibm-plex-sans-condensed": [500, 700], "ibm-plex-mono": [500] };

const exported = `export { render } from "preact";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { batch, computed, effect, signal, untracked } from "@preact/signals";
export { html } from "htm/preact";
export { FluentBundle, FluentResource } from "@fluent/bundle";
export { encode as encodeQr } from "uqr";
`;

buildSync({
  stdin: { contents: exported, resolveDir: "." },
  bundle: true,
  minify: true,
  format: "esm",
  outfile: `${WEB}/vendor/bundle.js`,
});
writeFileSync(`${WEB}/vendor/bundle.d.ts`, exported);

for (const [family, weights] of Object.entries(FONTS)) {
  for (const file of weights.flatMap((weight) => ["latin", "latin-ext"].map((set) => `${family}-${set}-${weight}`))) {
    copyFileSync(`node_modules/@fontsource/${family}/files/${file}-normal.woff2`, `${WEB}/fonts/${file}.woff2`);
  }
}

/** @param {string} name */
function licence(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : "Its terms are given in full under htm.";
  return `${name} ${version} (${license})\n\n${text}\n`;
}

const credited = [...LIBRARIES, ...Object.keys(FONTS).map((family) => `@fontsource/${family}`), "world-atlas"];
writeFileSync(`${WEB}/vendor/LICENSES.txt`, credited.map(licence).join(`\n${"-".repeat(80)}\n\n`));
