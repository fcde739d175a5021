// Builds the page from `web/` into the Python package. The result is committed, so that users need no Node.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const OUT = "src/fourcures/static";

/** The oldest that work. The README and the message `page-old-browser` name them too. */
const BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.2"];

/** The games' coastlines are drawn from this package's data. */
const ALSO_CREDITED = ["world-atlas"];

/** A game is loaded only when it is chosen. The code that it shares with the shell goes into chunks. */
const perGame = readdirSync("web/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) =>
    ["game.tsx", "game.css", "cover.svg", "board/land.svg"].map((file) => `web/games/${name}/${file}`),
  )
  .filter((path) => existsSync(path));

const icons = readdirSync("web/icons").map((file) => `web/icons/${file}`);

/** Likewise the daily deal, the puzzles and races. */
const modes = ["web/modes/modes.tsx", "web/modes/modes.css"];

rmSync(OUT, { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: [
    { in: "web/app/main.tsx", out: "main" },
    { in: "web/app/shell.css", out: "shell" },
    ...["web/index.html", "web/icon.svg", ...icons, ...modes, ...perGame].map((path) => ({
      in: path,
      out: path.replace(/^web\/|\.\w+$/g, ""),
    })),
  ],
  outdir: OUT,
  target: BROWSERS,
  assetNames: "fonts/[name]",
  loader: { ".html": "copy", ".svg": "copy", ".png": "copy", ".woff2": "file" },
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  metafile: true,
});

buildSync({ entryPoints: ["web/app/check-browser.ts"], outdir: OUT, target: "es2015", format: "iife", minify: true });

const script = { target: BROWSERS, format: "iife", bundle: true, minify: true } as const;
const [handOver] = buildSync({ entryPoints: ["web/app/hand-over.ts"], write: false, ...script }).outputFiles;
const define = { HAND_OVER: JSON.stringify(handOver.text) };
buildSync({ entryPoints: ["web/worker/service-worker.ts"], outdir: OUT, define, ...script });

function licenceOf(name: string) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = readFileSync(file ? `${folder}/${file}` : `scripts/licences/${license}.txt`, "utf8");
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [],
);
const credited = [...new Set([...bundled, ...ALSO_CREDITED])].sort();
writeFileSync(`${OUT}/LICENSES.txt`, credited.map(licenceOf).join(`\n${"-".repeat(80)}\n\n`));
