"""Play bots against each other, and compare their wins."""

import json
import os
import secrets
import sys
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any

from thirtyone.cli.options import add_json, add_rules, positive
from thirtyone.engine.rules import parse_rules
from thirtyone.record.files import keep_new

if TYPE_CHECKING:
    from thirtyone.arena.crew import Contest, Crew
    from thirtyone.arena.match import Match
    from thirtyone.coach.habits import Report

_LONG_SECONDS = 10
_TIP = 'This would be hundreds of times as quick with Numba. In this project\'s folder: pip install ".[fast]"'


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "bots",
        nargs="+",
        metavar="BOT",
        help="easy, medium, hard, expert, duelist, random, greedy[:N] or file.py[:callable]",
    )
    add("--games", type=positive, default=1000, metavar="N", help="how many (default: 1000)")
    add("--save-losses", type=Path, metavar="DIR", help="keep 20 games that the first bot lost")
    add("--why", action="store_true", help="have the coach say what each bot gives away")
    add_contest_options(parser)


def add_contest_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="repeat the same games")
    add("--jobs", type=positive, metavar="N", help="cores to use (default: all)")
    add("--cluster", metavar="ADDRESS", help="play on the Dask cluster that has this scheduler")
    add_rules(parser)
    add_json(parser)


def chosen_seed(options: Namespace) -> int:
    return secrets.randbits(32) if options.seed is None else int(options.seed)


def crew_for(
    options: Namespace, contest: "Contest[Any]", most_jobs: int
) -> "AbstractContextManager[Crew]":
    from thirtyone.arena.cluster import cluster_crew
    from thirtyone.arena.crew import local_crew

    if options.cluster:
        return cluster_crew(contest, options.cluster)
    cores = os.cpu_count() or 1
    return local_crew(contest, min(options.jobs or cores, most_jobs, 4 * cores))


def run(options: Namespace) -> None:
    from msgspec import to_builtins

    from thirtyone.arena.batches import play_batches
    from thirtyone.arena.match import Match
    from thirtyone.arena.tally import Tally
    from thirtyone.sim.cache import has_compiled_code
    from thirtyone.terminal.coaching import show_habits
    from thirtyone.terminal.screen import Screen
    from thirtyone.terminal.standings import progress_bar, show_standings

    seed = chosen_seed(options)
    match = Match.between(options.bots, parse_rules(options.rule), seed, bool(options.save_losses))
    match = match.packed() if options.cluster else match
    if options.save_losses:
        options.save_losses.mkdir(parents=True, exist_ok=True)
    hiring = crew_for(options, match, options.games)
    if (
        match.is_compiled
        and not options.cluster
        and sys.stderr.isatty()
        and not has_compiled_code()
    ):
        print(
            "Compiling the simulator. This takes half a minute, the first time only.",
            file=sys.stderr,
        )
    tip = _TIP if match.could_be_compiled else None
    tally, seconds = Tally((0,) * len(match.bots)), 0.0
    try:
        with progress_bar(options.games) as show_progress, hiring as crew:
            start = perf_counter()
            for batch in play_batches(crew, match, range(options.games)):
                tally, seconds = tally + batch, perf_counter() - start
                show_progress(tally.games, tally.games)
                if tip and seconds * options.games > _LONG_SECONDS * max(
                    tally.games, options.games / 100
                ):
                    print(tip, file=sys.stderr)
                    tip = None
    except KeyboardInterrupt:
        print(f"Stopped after {tally.games:,} games.", file=sys.stderr)
    for loss in tally.losses:
        path = keep_new(loss.record, options.save_losses, f"game-{loss.game}-seat-{loss.seat}")
        if loss is tally.losses[0]:
            print(
                f'Kept {len(tally.losses)} lost games. Try: thirtyone review "{path}" --seat {loss.seat}',
                file=sys.stderr,
            )
    reports = _diagnose(options, match) if options.why else []
    if options.json:
        seats = [
            {"bot": bot, "wins": tally.wins[seat], "interval": tally.interval(seat)}
            for seat, bot in enumerate(match.bots)
        ]
        for shown, report in zip(seats, reports, strict=False):
            shown["why"] = to_builtins(report)
        totals = {"games": tally.games, "rounds": tally.rounds, "turns": tally.turns}
        print(json.dumps(totals | {"seconds": seconds, "seed": seed, "seats": seats}))
    else:
        show_standings(match.bots, tally, seconds)
        for bot, report in zip(match.bots, reports, strict=False):
            print()
            show_habits(Screen(), bot, report, with_trends=False)


def _diagnose(options: Namespace, match: "Match") -> "list[Report]":
    from thirtyone.arena.batches import play_batches
    from thirtyone.arena.diagnosis import MOST_GAMES, Diagnosis
    from thirtyone.coach.habits import report_on
    from thirtyone.coach.judging import Judgement
    from thirtyone.terminal.standings import progress_bar

    diagnosis, games = Diagnosis(match), min(options.games, MOST_GAMES)
    judged: dict[int, list[Judgement]] = {}
    with progress_bar(games) as show_progress, crew_for(options, diagnosis, games) as crew:
        for batch in play_batches(crew, diagnosis, range(games)):
            judged |= batch
            show_progress(len(judged), len(judged))
    return [report_on(each) for each in zip(*(judged[game] for game in range(games)), strict=True)]
