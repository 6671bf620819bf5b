// Fails if the page uses anything that its oldest browsers lack. Run from the project's folder.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { API } from "typescript/sync";
import { builtInFaults, syntaxFaults } from "./scripts.js";
import { styleFaults } from "./styles.js";

const WEB = "src/thirtyone/web";

const typescript = new API();
const [project] = typescript
  .createSnapshot({ openProjects: [resolve("tsconfig.json")] })
  .getProjects();
const builtInFaultsOf = builtInFaults(project);

/** @param {string} path */
function faultsOf(path) {
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".css")) return styleFaults(text);
  const isModule = dirname(path) !== WEB;
  return [...syntaxFaults(text, isModule), ...builtInFaultsOf(resolve(path))];
}

for (const name of readdirSync(WEB, { recursive: true, encoding: "utf8" })) {
  if (!/\.(css|js)$/.test(name)) continue;
  for (const { line, why } of faultsOf(join(WEB, name))) {
    console.error(`${join(WEB, name)}:${line}: ${why}`);
    process.exitCode = 1;
  }
}
typescript.close();
