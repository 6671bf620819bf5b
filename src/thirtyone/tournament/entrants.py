"""Who takes part: built-in bots, files, and every pupil of a folder or a zip."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from thirtyone.bots import create
from thirtyone.bots.authored import USUAL_CALLABLE, BotFile, names_a_file
from thirtyone.engine.text import BadInput
from thirtyone.tournament.hand_ins import HandIn, LeftOut, read_class
from thirtyone.words.phrases import printable

MOST_ENTRANTS = 100


@dataclass(frozen=True)
class Entrant:
    name: str
    """As it was given or handed in."""
    short_name: str
    bot: str | BotFile


def gather(arguments: Sequence[str], scratch: Path) -> tuple[tuple[Entrant, ...], list[LeftOut]]:
    """Hand-ins are unpacked in `scratch`, which must last as long as the games do."""
    entries: list[tuple[str, Entrant]] = []
    left_out = []
    for argument in arguments:
        for folder, found in _found_in(argument, scratch):
            if isinstance(found, LeftOut):
                left_out.append(LeftOut(*map(_shown, found)))
            elif len(entries) == MOST_ENTRANTS:
                raise BadInput(f"A tournament takes at most {MOST_ENTRANTS} bots.")
            else:
                entries.append((folder, found))
    given = Counter(each.name for _, each in entries)
    short = Counter(each.short_name for _, each in entries)
    seen, entrants = Counter[str](), []
    for folder, each in entries:
        name = _shown(f"{folder}/{each.name}" if folder and given[each.name] > 1 else each.name)
        seen[name] += 1
        name += f" #{seen[name]}" * (seen[name] > 1)
        short_name = _shown(each.short_name) if short[each.short_name] == 1 else name
        entrants.append(Entrant(name, short_name, each.bot))
    return tuple(entrants), left_out


def _found_in(argument: str, scratch: Path) -> Iterator[tuple[str, Entrant | LeftOut]]:
    """Each with the name of its folder, to tell it from a namesake."""
    path = Path(argument).expanduser().absolute()
    if path.suffix.lower() == ".zip" or (argument and path.is_dir() and not _is_built_in(argument)):
        path.stat()
        is_empty = True
        try:
            for found in read_class(path, scratch):
                is_empty = False
                yield path.name, Entrant(*found) if isinstance(found, HandIn) else found
        except BadInput as error:
            raise BadInput(f"{argument}: {error}") from None
        if is_empty:
            raise BadInput(f"{argument} holds no .py files.")
    elif names_a_file(argument):
        file = BotFile.read(argument)
        name = Path(file.path).name + f":{file.callable}" * (file.callable != USUAL_CALLABLE)
        yield file.folder.name, Entrant(name, name, file)
    elif not _is_built_in(argument) and path.name != argument:
        raise BadInput(f"{argument} is neither a folder, a zip nor a .py file.")
    else:
        create(argument)
        yield "", Entrant(argument.strip(), argument.strip(), argument)


def _is_built_in(name: str) -> bool:
    try:
        create(name)
    except BadInput:
        return False
    return True


def _shown(text: str) -> str:
    return printable(normalize("NFC", text))
