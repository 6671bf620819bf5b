// Runs bundle.py inside Pyodide, whose own Python must write the bytecode that it will load.
// Arguments: the package's folder, msgspec's wheel, and the folder to write to.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, wheel, out] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/source/thirtyone", source);
python.mountNodeFS("/out", out);
python.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: "/source" });
python.runPython(readFileSync(new URL("bundle.py", import.meta.url), "utf8"));
