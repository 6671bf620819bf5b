"""Have the coach review a game record."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from thirtyone import record
from thirtyone.cli.options import add_json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--seat", type=int, metavar="N", help="only this seat, counted from 0")
    add_json(parser)


def run(options: Namespace) -> None:
    from thirtyone.coach.review import review

    result = review(record.load(options.file), None if options.seat is None else [options.seat])
    if options.json:
        print(json.dumps(result, default=str))
    else:
        from thirtyone.terminal.coaching import show_review
        from thirtyone.terminal.screen import Screen

        show_review(Screen(), result)
