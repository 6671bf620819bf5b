"""Runs inside Pyodide. It compiles the modules that the game imports, and leaves out the rest."""

import sys

sys.dont_write_bytecode = True
sys.path.append("/source")
ONLY_WHEN_NEEDED = (
    *(f"encodings.{name}" for name in ("utf_8_sig", "latin_1", "ascii", "unicode_escape")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *("_colorize", "ast", "tokenize", "warnings"),
)
for name in ("thirtyone.standalone.door", *ONLY_WHEN_NEEDED):
    __import__(name)
USED = [*sys.modules.values()]


def pack() -> None:
    # Imported only now, so that they are not taken for the game's.
    import gzip
    import importlib.util
    import json
    import marshal
    from pathlib import Path

    from thirtyone.bots.network import WEIGHTS
    from thirtyone.words.catalogue import ENGLISH

    files = {str(path): path.read_bytes() for path in (WEIGHTS, *ENGLISH.parent.glob("*.json"))}
    for module in USED:
        spec = getattr(module, "__spec__", None)
        if not spec or not spec.has_location:
            continue
        if spec.origin.endswith(".so"):
            files[spec.origin] = Path(spec.origin).read_bytes()
            continue
        path = spec.origin.rpartition(".zip/")[2].removeprefix("/source/")
        code = compile(spec.loader.get_source(spec.name), path, "exec", dont_inherit=True)
        files[f"{path}c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    placed = {path.removeprefix("/source/"): files[path] for path in sorted(files)}
    Path("/out/python.bin").write_bytes(gzip.compress(b"".join(placed.values()), mtime=0))
    Path("/out/python.json").write_text(json.dumps([[p, len(data)] for p, data in placed.items()]))


pack()
