"""Reads a class's folder or zip, as a school's system exported it, pupil by pupil."""

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from thirtyone.bots.authored import USUAL_CALLABLE, BotFile
from thirtyone.bots.belongings import belongings, mentions
from thirtyone.engine.text import BadInput
from thirtyone.tournament.pupils_bot import bot_among, claim_to_play, is_code
from thirtyone.tournament.unpacking import MOST_ZIPS_DEEP, Unpacker, contents, is_zip

MOST_FILES, MOST_MEGABYTES, MOST_SIDE_BY_SIDE = 20_000, 500, 1000
_LABELS = [  # What a system puts before the name of a pupil's file or folder.
    re.compile(r"(?P<pupil>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)"),  # Moodle
    re.compile(r".+_(?P<pupil>(?P<id>.+))_attempt_\d{4}(-\d\d){5}_?(?P<rest>.*)"),  # Blackboard
    re.compile(r"(?P<pupil>.+?)_((?i:late)_)?(?P<id>\d+)_(?P<order>\d{3,})_(?P<rest>.+)"),  # Canvas
]
_DASHED = re.compile(r"(?P<pupil>(?P<id>.+?)) - (?P<rest>.+)")  # Google Classroom's copies
_AGAIN = re.compile(r"-\d+(?=\.[a-zA-Z.]+$)")  # Canvas numbers a file that is handed in again.
_TURNED_IN, _DRAFTS = "Submitted files", "Working files"  # Teams
_PAPERWORK = (".csv", ".html", ".md", ".txt", ".xlsx", ".json")


class HandIn(NamedTuple):
    file: str
    """The pupil's own file, folder or zip."""
    pupil: str
    """The same, less what the school's system added."""
    bot: BotFile


class LeftOut(NamedTuple):
    file: str
    why: str


def read_class(given: Path, scratch: Path) -> Iterator[HandIn | LeftOut]:
    """Only `scratch` is written to. `BadInput` is for the whole; one pupil's fault is `LeftOut`."""
    path, wrapper, zips = given, given.name * is_zip(given), 0
    while True:
        if is_zip(path):
            if (zips := zips + 1) > MOST_ZIPS_DEEP:
                raise BadInput(f"Its zips lie more than {MOST_ZIPS_DEEP} deep in each other.")
            Unpacker(MOST_FILES, MOST_MEGABYTES).unzip(path, path := _place_in(scratch))
        if (path / _TURNED_IN).is_dir():
            yield from _teams(path, scratch)
            return
        paths = contents(path)
        inner = [each for each in paths if is_code(each) or each.suffix.lower() not in _PAPERWORK]
        if len(inner) != 1 or not _is_wrapper(inner[0]):
            break
        path, wrapper = inner[0], inner[0].name
    found = list(_pupils(paths, scratch))
    bots = [each for each in found if isinstance(each, HandIn)]
    if wrapper and len(bots) == 1 and is_code(path / bots[0].pupil):
        # No class after all, but one pupil's own folder or zip.
        found = [
            *(each for each in found if each not in bots),
            HandIn(wrapper, wrapper, bots[0].bot),
        ]
    yield from found


def _is_wrapper(path: Path) -> bool:
    return (path.is_dir() or is_zip(path)) and not path.is_symlink() and not _label(path)


def _teams(folder: Path, scratch: Path) -> Iterator[HandIn | LeftOut]:
    turned_in = contents(folder / _TURNED_IN)
    yield from _pupils(turned_in, scratch)
    for draft in contents(folder / _DRAFTS) if (folder / _DRAFTS).is_dir() else ():
        if folder / _TURNED_IN / draft.name not in turned_in:
            yield LeftOut(draft.name, f"It was not turned in: it is only under {_DRAFTS}.")


def _pupils(paths: list[Path], scratch: Path) -> Iterator[HandIn | LeftOut]:
    if len(paths) > MOST_SIDE_BY_SIDE:
        raise BadInput(f"It holds more than {MOST_SIDE_BY_SIDE:,} files side by side.")
    labelled, loose = defaultdict[tuple[str, str], dict[Path, re.Match[str]]](dict), []
    for path in paths:
        if label := _label(path) or _DASHED.fullmatch(path.name):
            labelled[label["pupil"], label["id"]][path] = label
        else:
            loose.append(path)
    for (pupil, _), labels in labelled.items():
        if next(iter(labels.values())).re is _DASHED and not _belong_together(labels):
            loose += labels
            continue
        names = _own_names(labels)
        found = _entered(next(iter(labels)).name, pupil, names, scratch)
        if isinstance(found, HandIn):
            top = Path(found.bot.path).relative_to(scratch).parts[2]
            own = names.get(top.removesuffix(" unzipped")) or names.get(f"{top}.txt")
            found = found._replace(file=own.name) if own else found
        yield found
    yield from _loose(sorted(loose), scratch)


def _label(path: Path) -> re.Match[str] | None:
    return next(filter(None, (label.fullmatch(path.name) for label in _LABELS)), None)


def _belong_together(labels: dict[Path, re.Match[str]]) -> bool:
    """Names such as "bot - Ann.py" are common too, so a dash counts only if one file uses another."""
    names = {label["rest"] for label in labels.values()}
    uses = [mentions(_source(path)) for path in labels]
    return any(names & (texts | {f"{each}.py" for each in modules}) for modules, texts in uses)


def _own_names(labels: dict[Path, re.Match[str]]) -> dict[str, Path]:
    """Each file under the name that its pupil gave it. A later one replaces an earlier."""
    names = {}
    for path in sorted(labels, key=lambda path: int(labels[path].groupdict().get("order", 0))):
        name = labels[path]["rest"]
        name = path.name if name[:1] in ("", ".") else name
        if "order" in labels[path].groupdict():
            if not (is_code(path) or is_zip(path)):
                names[name] = path  # The number may be the pupil's own.
            name = _AGAIN.sub("", name)
        names[name] = path
    return names


def _loose(paths: list[Path], scratch: Path) -> Iterator[HandIn | LeftOut]:
    """Each is a pupil's, unless another's bot uses it, or it is a second form of the same."""
    sources = {path: _source(path) for path in paths}
    used = {
        path.parent / each.relative_to(path.parent).parts[0]
        for path in paths
        for each in belongings(sources[path], path.parent) - {path}
    }
    entered: dict[str, str] = {}
    for path in sorted(paths, key=lambda path: (path.suffix.lower() != ".py", not path.is_dir())):
        plays = claim_to_play(sources[path])
        if path in used and not path.is_dir() and (not plays or path.name.startswith("_")):
            continue
        stem = path.name if path.is_dir() else Path(path.name.removesuffix(".txt")).stem
        if stem in entered:
            yield LeftOut(path.name, f"{entered[stem]} is entered in its place.")
            continue
        if path.is_dir() or is_zip(path):
            found = _entered(path.name, path.name, {path.name: path}, scratch)
            if path in used and not (isinstance(found, HandIn) and claim_to_play(found.bot.source)):
                continue
        else:
            found = _single(path, bool(plays))
        if isinstance(found, HandIn):
            entered[stem] = path.name
        yield found


def _single(path: Path, plays: bool) -> HandIn | LeftOut:
    if not is_code(path):
        return LeftOut(path.name, "It is not a Python file, a notebook, a folder or a zip.")
    try:
        bot = BotFile.at(path)
    except (BadInput, OSError) as error:
        return _failed(path.name, error)
    if path.name.startswith("_") and not plays:
        return LeftOut(path.name, f"It defines no {USUAL_CALLABLE}, and no bot imports it.")
    return HandIn(path.name, path.name, bot)


def _entered(file: str, pupil: str, names: dict[str, Path], scratch: Path) -> HandIn | LeftOut:
    place = _place_in(scratch)
    try:
        return HandIn(file, pupil, bot_among(names, place / (pupil.strip(". ") or "pupil")))
    except (BadInput, OSError) as error:
        shutil.rmtree(place, ignore_errors=True)
        return _failed(file, error)


def _failed(file: str, error: Exception) -> LeftOut:
    if isinstance(error, OSError):
        return LeftOut(file, f"It can't be read: {error.strerror}.")
    return LeftOut(file, str(error))


def _source(path: Path) -> bytes:
    with suppress(BadInput, OSError):  # That is told when the file's own turn comes.
        if is_code(path):
            return BotFile.at(path).source
    return b""


def _place_in(scratch: Path) -> Path:
    return Path(tempfile.mkdtemp(prefix="", dir=scratch))
