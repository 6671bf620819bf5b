"""What a bot's source says that it needs. Nothing is run to find out."""

import ast
import os
import sys
import warnings
from pathlib import Path, PurePath


def syntax_of(source: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def mentions(source: bytes) -> tuple[set[str], set[str]]:
    """The modules that it imports, other than Python's own, and any texts that could name a file."""
    modules, texts = set[str](), set[str]()
    for node in ast.walk(syntax_of(source) or ast.Pass()):
        match node:
            case ast.Import(names) | ast.ImportFrom(None, names):
                modules.update(each.name.partition(".")[0] for each in names)
            case ast.ImportFrom(str(module)):
                modules.add(module.partition(".")[0])
            case ast.Constant(str(text)) if _leads_down(PurePath(text)):
                texts.add(text)
    return modules - sys.stdlib_module_names - {"thirtyone"}, texts


def needs(source: bytes, folder: Path) -> tuple[set[Path], set[str]]:
    """The helpers in `folder` that it imports, and the texts that it or they mention."""
    helpers, texts, waiting = set[Path](), set[str](), [source]
    while waiting:
        modules, more = mentions(waiting.pop())
        texts |= more
        names = {f"{module}{ending}" for module in modules for ending in ("", ".py")}
        for path in existing(names, folder) - helpers:
            files = [path] if path.suffix == ".py" else path.rglob("*.py")
            if sources := [file.read_bytes() for file in files if _is_readable(file)]:
                helpers.add(path)
                waiting += sources
    return helpers, texts


def belongings(source: bytes, folder: Path) -> set[Path]:
    """Its helpers and data in `folder`."""
    helpers, texts = needs(source, folder)
    return helpers | existing(texts, folder)


def existing(names: set[str], folder: Path) -> set[Path]:
    # Unlike a Path's own method, this is simply false for a text that no file could be called.
    return set(filter(os.path.exists, (folder / name for name in names)))


def _is_readable(file: Path) -> bool:
    return file.is_file() and os.access(file, os.R_OK)


def _leads_down(path: PurePath) -> bool:
    return bool(path.parts) and not path.anchor and ".." not in path.parts
