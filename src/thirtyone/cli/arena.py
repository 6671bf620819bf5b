"""Play bots against each other, and compare their wins."""

import json
import os
import secrets
import sys
from argparse import ArgumentParser, Namespace
from time import perf_counter

from thirtyone.cli.options import add_json, add_rules, positive
from thirtyone.engine.rules import parse_rules


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help="easy, medium, hard, expert, random or greedy[:N]")
    add("--games", type=positive, default=1000, metavar="N", help="how many (default: 1000)")
    add("--seed", type=int, metavar="N", help="repeat the same games")
    add("--jobs", type=positive, metavar="N", help="cores to use (default: all)")
    add_rules(parser)
    add_json(parser)


def run(options: Namespace) -> None:
    from thirtyone.arena.batches import play_batches
    from thirtyone.arena.match import Match
    from thirtyone.arena.tally import Tally
    from thirtyone.arena.workers import local_workers
    from thirtyone.terminal.standings import progress_bar, show_standings

    seed = secrets.randbits(32) if options.seed is None else options.seed
    match = Match(tuple(options.bots), parse_rules(options.rule), seed)
    jobs = min(options.jobs or os.cpu_count() or 1, options.games, 4 * (os.cpu_count() or 1))
    tally, seconds = Tally((0,) * len(match.bots)), 0.0
    try:
        with progress_bar(options.games) as show_progress, local_workers(match, jobs) as workers:
            start = perf_counter()
            for batch in play_batches(workers, options.games):
                tally, seconds = tally + batch, perf_counter() - start
                show_progress(tally.games)
    except KeyboardInterrupt:
        print(f"Stopped after {tally.games:,} games.", file=sys.stderr)
    if options.json:
        seats = [
            {"bot": bot, "wins": tally.wins[seat], "interval": tally.interval(seat)}
            for seat, bot in enumerate(match.bots)
        ]
        totals = {"games": tally.games, "rounds": tally.rounds, "turns": tally.turns}
        print(json.dumps(totals | {"seconds": seconds, "seed": seed, "seats": seats}))
    else:
        show_standings(match.bots, tally, seconds)
