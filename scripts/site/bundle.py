"""Runs inside Pyodide. It compiles the modules that the game imports, and leaves out the rest.

Those that Pyodide needs in order to start go into `python.bin`, and all else into `game.bin`,
which a browser can fetch while Python is starting. `pyodide.bin` is Pyodide's WebAssembly.
All three are compressed here with Zstandard, which saves more than the gzip of most hosts.
"""

import sys

TO_START = set(sys.modules)
sys.dont_write_bytecode = True
sys.path.append("/source")
ONLY_WHEN_NEEDED = (
    *(f"encodings.{name}" for name in ("utf_8_sig", "latin_1", "ascii", "unicode_escape")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("_colorize", "ast", "tokenize", "warnings"),
)
for name in ("thirtyone.standalone.door", *ONLY_WHEN_NEEDED):
    __import__(name)
USED = dict(sys.modules)
COMPRESSION_LEVEL = 19


def compiled(names: set[str]) -> dict[str, bytes]:
    # Imported only now, so that they are not taken for the game's.
    import importlib.util
    import marshal
    from pathlib import Path

    files = {}
    for name in names:
        spec = getattr(USED[name], "__spec__", None)
        if not spec or not spec.has_location:
            continue
        path = spec.origin.rpartition(".zip/")[2].removeprefix("/source/")
        if path.endswith(".so"):
            files[path] = Path(spec.origin).read_bytes()
            continue
        # Docstrings and asserts are left out, but the game keeps its own, to run as it is tested.
        level = 0 if name.startswith(("thirtyone", "_pyodide")) else 2
        source = spec.loader.get_source(spec.name)
        code = compile(source, path, "exec", dont_inherit=True, optimize=level)
        files[f"{path}c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    return files


def pack() -> None:
    import json
    from pathlib import Path

    from compression import zstd

    from thirtyone.bots.network import WEIGHTS
    from thirtyone.words.catalogue import ENGLISH

    data = {
        str(path.relative_to("/source")): path.read_bytes()
        for path in (WEIGHTS, *ENGLISH.parent.glob("*.json"))
    }
    packs = {"python.bin": compiled(TO_START), "game.bin": compiled(USED.keys() - TO_START) | data}
    listing, downloads = {}, {"pyodide.bin": Path("/pyodide/pyodide.asm.wasm").read_bytes()}
    for name, files in packs.items():
        paths = sorted(files)
        listing[name] = [[path, len(files[path])] for path in paths]
        downloads[name] = b"".join(files[path] for path in paths)
    for name, whole in downloads.items():
        Path("/out", name).write_bytes(zstd.compress(whole, COMPRESSION_LEVEL))
    Path("/out/python.json").write_text(json.dumps(listing))


pack()
