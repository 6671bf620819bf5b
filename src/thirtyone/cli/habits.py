"""Find what a player keeps getting wrong, in some game records."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from thirtyone import record
from thirtyone.cli.options import add_json
from thirtyone.engine import Game
from thirtyone.engine.text import BadInput, quoted
from thirtyone.record.files import read_text
from thirtyone.record.marks import marked_moves
from thirtyone.words.names import likeness
from thirtyone.words.phrases import listing, printable

_NAMES_SHOWN = 8


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="game records, oldest first, or a folder of them",
    )
    add("--player", required=True, metavar="NAME", help="as the records have it")
    add_json(parser)


def run(options: Namespace) -> None:
    from thirtyone.coach.as_json import as_json
    from thirtyone.coach.habits import report_on
    from thirtyone.coach.judging import decisions_in, judgement_of
    from thirtyone.coach.steps import finish

    judgements, names = [], dict[str, None]()
    for game, marked in _games(options.files):
        names |= dict.fromkeys(game.names)
        decisions = finish(decisions_in(game, _seats_of(options.player, game), marked))
        judgements += [judgement_of(each) for each in decisions.values() if game.results]
    if not judgements:
        others = [*map(quoted, names)]
        found = (
            f"Their players include {listing(others[:_NAMES_SHOWN], 'and')}"
            if names
            else "There is no record"
        )
        raise BadInput(f"No record has a finished round of {quoted(options.player)}. {found}.")
    report = report_on(judgements)
    if options.json:
        print(as_json(report))
    else:
        from thirtyone.terminal.coaching import show_habits
        from thirtyone.terminal.screen import Screen

        show_habits(Screen(), options.player, report)


def _seats_of(player: str, game: Game) -> list[int]:
    """A bot may have several. Only if no name is just so, one that looks the same will do."""
    seats = [seat for seat, name in enumerate(game.names) if name == player]
    return seats or [s for s, name in enumerate(game.names) if likeness(name) == likeness(player)]


def _age(file: Path) -> tuple[int, str]:
    """Oldest first. Files that were saved at once go by name, with game 2 before game 10."""
    name = re.sub(r"\d+", lambda number: number[0].zfill(20), str(file))
    return int(file.stat().st_mtime), name


def _games(paths: list[Path]) -> Iterator[tuple[Game, frozenset[int]]]:
    """Each game once, since a copy would make chance look like habit."""
    seen = set()
    for path in paths:
        inside = (file for file in path.rglob("[!.]*") if file.is_file())
        for file in sorted(inside, key=_age) if path.is_dir() else [path]:
            try:
                game = record.loads(text := read_text(file))
            except (record.RecordError, OSError) as error:
                if file is path:
                    raise (
                        error if isinstance(error, OSError) else BadInput(f"{file}: {error}")
                    ) from None
                print(printable(f"Left out {file}: {error}"), file=sys.stderr)
                continue
            if (written := record.dumps(game)) not in seen:
                seen.add(written)
                yield game, marked_moves(text)
