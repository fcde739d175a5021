// Writes web/net/generated from the types that Python declares. Run with `npm run types`.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const FOLDER = "web/net/generated";
const OPTIONS = {
  additionalProperties: false,
  bannerComment: "// Made by `npm run types` from the types in Python. Do not edit.",
  ignoreMinAndMaxItems: true,
  style: { printWidth: 120 },
};

const schemas = JSON.parse(execFileSync("uv", ["run", "python", "scripts/wire_schemas.py"], { encoding: "utf8" }));
mkdirSync(FOLDER, { recursive: true });
for (const [name, schema] of Object.entries(schemas)) {
  writeFileSync(`${FOLDER}/${name}.ts`, await compile(schema, "Wire", OPTIONS));
}
