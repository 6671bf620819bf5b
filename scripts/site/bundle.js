// Runs bundle.py inside Pyodide, whose own Python must write the bytecode that it will load.
// Arguments: the package's folder, Pyodide's, msgspec's wheel, and the folder to write to.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, pyodide, wheel, out] = process.argv.slice(2);
// The bytecode is smaller without columns, and a traceback still names its lines.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/source/thirtyone", source);
python.mountNodeFS("/pyodide", pyodide);
python.mountNodeFS("/out", out);
python.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: "/source" });
python.runPython(readFileSync(new URL("bundle.py", import.meta.url), "utf8"));
