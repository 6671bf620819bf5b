"""Have the coach review a game record."""

import json
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from thirtyone.cli.options import add_json
from thirtyone.record.files import read_text
from thirtyone.record.read import loads


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--seat", type=int, metavar="N", help="only this seat, counted from 0")
    add_json(parser)


def run(options: Namespace) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from thirtyone.sim.cache import compile_apart

    text = read_text(options.file)
    loads(text)  # A wrong record is refused before the search is loaded.
    compile_apart(announce=True)
    from thirtyone.coach.review import review

    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        result = review(text, None if options.seat is None else [options.seat], pool.map)
    finally:
        pool.shutdown(cancel_futures=True)
    if options.json:
        print(json.dumps(result))
    else:
        from thirtyone.terminal.coaching import show_review
        from thirtyone.terminal.screen import Screen

        show_review(Screen(), result)
