"""Finds the one bot among all that a pupil handed in."""

import ast
import re
from pathlib import Path

from thirtyone.bots.authored import CODE_ENDINGS, USUAL_CALLABLE, BotFile
from thirtyone.bots.belongings import belongings, syntax_of
from thirtyone.engine.text import BadInput
from thirtyone.tournament.unpacking import MOST_ZIPS_DEEP, Unpacker, contents, is_zip

MOST_FILES, MOST_MEGABYTES = 2000, 50
_VERSION = re.compile(r"(?:versi\w+|v) ?(\d{1,9})", re.I)
_USUAL_FILE = "bot.py"
_NAMES_SHOWN = 5


def is_code(path: Path) -> bool:
    return path.name.lower().endswith(CODE_ENDINGS) and path.is_file()


def claim_to_play(source: bytes) -> int:
    """2 if it defines `play`, 1 if it may only import it, and otherwise 0."""
    if not (tree := syntax_of(source)):  # Its author is owed Python's message.
        return 2 * bool(re.search(rb"\bplay\b", source.replace(b"\0", b"")))
    claim, waiting = 0, list[ast.AST](tree.body)
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                if name == USUAL_CALLABLE:
                    return 2
            case ast.alias(name, other) if (other or name) == USUAL_CALLABLE:
                claim = 1
            case _:
                waiting += ast.iter_child_nodes(node)
    return claim


def bot_among(handed_in: dict[str, Path], place: Path) -> BotFile:
    """The files are copied to `place` under these names. `BadInput` says why there is no bot."""
    unpacker = Unpacker(MOST_FILES, MOST_MEGABYTES)
    for name, path in handed_in.items():
        unpacker.copy(path, place / name)
    files = _laid_out(place, unpacker)
    if not (bots := [BotFile.at(file) for file in files if is_code(file)]):
        held = f", only {_listed(files)}" if files else ": it is empty"
        raise BadInput(f"It holds no Python file{held}.")
    claims = {bot: claim_to_play(bot.source) for bot in bots}
    best = max(claims.values())
    bots = [bot for bot in bots if claims[bot] == best]
    used = {path for bot in bots for path in belongings(bot.source, bot.folder) - {Path(bot.path)}}
    bots = [bot for bot in bots if used.isdisjoint([Path(bot.path), bot.folder])] or bots
    bots = [bot for bot in bots if bot.path.lower().endswith(".py")] or bots
    bots = [bot for bot in bots if Path(bot.path).name.lower() == _USUAL_FILE] or bots
    if len({bot.source for bot in bots}) == 1:
        return min(bots, key=lambda bot: len(bot.path))
    names = _listed([Path(bot.path) for bot in bots])
    if best:
        raise BadInput(f"It holds several bots: {names}. Keep one, or call just one {_USUAL_FILE}.")
    raise BadInput(f"None of its files defines {USUAL_CALLABLE}: {names}.")


def _laid_out(folder: Path, unpacker: Unpacker, zips: int = 0) -> list[Path]:
    """Its files, with zips opened, names put right, and only the last of numbered versions."""
    paths = contents(folder)
    versions = {
        path: int(found[1])
        for path in paths
        if (found := _VERSION.fullmatch(path.name)) and path.is_dir() and contents(path)
    }
    files = []
    for path in paths:
        if path in versions and versions[path] < max(versions.values()):
            continue
        if path.is_dir():
            files += _laid_out(path, unpacker, zips)
        elif path.name.lower().endswith(".py.txt") and not path.with_suffix("").exists():
            files.append(path.rename(path.with_suffix("")))
        else:
            files.append(path)
    # Beside a bot, a zip is its data, as a saved model is.
    if not any(is_code(file) and claim_to_play(BotFile.at(file).source) for file in files):
        for file in filter(is_zip, paths):
            if zips == MOST_ZIPS_DEEP:
                raise BadInput(f"Its zips lie more than {MOST_ZIPS_DEEP} deep in each other.")
            unpacker.unzip(file, opened := file.with_name(f"{file.name} unzipped"))
            files.remove(file)
            files += _laid_out(opened, unpacker, zips + 1)
    return files


def _listed(files: list[Path]) -> str:
    names = [file.name for file in files]
    if len(set(names)) < len(names):
        names = [f"{file.parent.name}/{file.name}" for file in files]
    return ", ".join(names[:_NAMES_SHOWN]) + " and more" * (len(names) > _NAMES_SHOWN)
