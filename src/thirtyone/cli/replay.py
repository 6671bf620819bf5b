"""Check a game record, and show it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from thirtyone import record
from thirtyone.cli.options import add_json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    add_json(parser)


def run(options: Namespace) -> None:
    game = record.load(options.file)
    if options.json:
        summary = {"winner": game.winner, "rounds": len(game.results), "pennies": game.pennies}
        print(json.dumps(summary | {"names": game.names}))
    else:
        from thirtyone.terminal.replay import show_game

        show_game(game)
