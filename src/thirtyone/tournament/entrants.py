"""Who takes part: built-in bots, files, and every file of a folder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from thirtyone.bots import create
from thirtyone.bots.authored import USUAL_CALLABLE, BotFile, names_a_file
from thirtyone.engine.text import BadInput
from thirtyone.words.phrases import printable

MOST_ENTRANTS = 100


@dataclass(frozen=True)
class Entrant:
    name: str
    bot: str | BotFile


def gather(arguments: Sequence[str]) -> tuple[Entrant, ...]:
    bots: list[str | BotFile] = []
    for argument in arguments:
        for bot in _bots_in(argument):
            if len(bots) == MOST_ENTRANTS:
                raise BadInput(f"A tournament takes at most {MOST_ENTRANTS} bots.")
            bots.append(bot)
    short, seen, entrants = [_name(bot, 1) for bot in bots], Counter[str](), []
    for bot, name in zip(bots, short, strict=True):
        name = _name(bot, 2) if short.count(name) > 1 else name
        seen[name] += 1
        entrants.append(Entrant(name + f" #{seen[name]}" * (seen[name] > 1), bot))
    return tuple(entrants)


def _bots_in(argument: str) -> Iterator[str | BotFile]:
    folder = Path(argument).expanduser()
    if argument and folder.is_dir() and not _is_built_in(argument):
        # Archives from a Mac hold a "._" twin of every file.
        files = [f for f in sorted(folder.iterdir()) if f.suffix.lower() == ".py" and f.is_file()]
        if not (files := [file for file in files if not file.name.startswith((".", "_"))]):
            raise BadInput(f"The folder {argument} holds no .py files.")
        yield from map(_handed_in, files)
    elif names_a_file(argument):
        yield BotFile.read(argument)
    elif not _is_built_in(argument) and folder.name != argument:
        raise BadInput(f"{argument} is neither a folder nor a .py file.")
    else:
        create(argument)
        yield argument


def _is_built_in(name: str) -> bool:
    try:
        create(name)
    except BadInput:
        return False
    return True


def _handed_in(file: Path) -> BotFile:
    """One that can't be read fails as one that won't load does, and stops nobody else."""
    try:
        return BotFile.read(str(file))
    except OSError as error:
        source = f"raise OSError({error.strerror!r})".encode()
        return BotFile(str(file.absolute()), USUAL_CALLABLE, source)


def _name(bot: str | BotFile, parts: int) -> str:
    if isinstance(bot, str):
        return bot.strip()
    name = "/".join(Path(bot.path).parts[-parts:])
    return printable(name if bot.callable == USUAL_CALLABLE else f"{name}:{bot.callable}")
