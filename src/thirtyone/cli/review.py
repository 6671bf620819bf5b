"""Have the coach review a game record."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thirtyone import record
from thirtyone.cli.options import add_json
from thirtyone.record.files import read_text
from thirtyone.record.marks import marked_moves


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--seat", type=int, metavar="N", help="only this seat, counted from 0")
    add_json(parser)


def run(options: Namespace) -> None:
    from thirtyone.coach.as_json import as_json
    from thirtyone.coach.review import review

    text = read_text(options.file)
    seats = None if options.seat is None else [options.seat]
    result = review(record.loads(text), seats, marked_moves(text))
    if options.json:
        print(as_json(result))
    else:
        from thirtyone.terminal.coaching import show_review
        from thirtyone.terminal.screen import Screen

        show_review(Screen(), result)
