"""Rank many bots, each with a rating."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TYPE_CHECKING

from thirtyone.cli.arena import add_contest_options, chosen_seed, crew_for
from thirtyone.cli.options import add_data, data_folder, positive
from thirtyone.engine import Game
from thirtyone.engine.rules import parse_rules
from thirtyone.engine.text import BadInput, quoted
from thirtyone.record.files import replace_whole

if TYPE_CHECKING:
    from thirtyone.tournament.entrants import Entrant
    from thirtyone.tournament.hand_ins import LeftOut
    from thirtyone.tournament.running import Standing
    from thirtyone.tournament.stage import Stage


_CAUSES_SHOWN = 3


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "bots",
        nargs="+",
        metavar="BOT",
        help="a built-in bot, a .py file, or a class's folder or zip",
    )
    add("--players", type=positive, default=2, metavar="N", help="at a table (default: 2)")
    add(
        "--games",
        type=positive,
        default=1000,
        metavar="N",
        help="about how many each bot plays (default: 1000)",
    )
    add(
        "--move-seconds",
        type=_seconds,
        default=1.0,
        metavar="S",
        help="the longest that a bot may think (default: 1)",
    )
    add("--html", type=Path, metavar="FILE", help="write the results as a page")
    add("--csv", type=Path, metavar="FILE", help="write the results as a spreadsheet")
    add_contest_options(parser)
    add_data(parser)


def run(options: Namespace) -> None:
    from thirtyone.tournament.entrants import gather

    with TemporaryDirectory(prefix="thirtyone-", ignore_cleanup_errors=True) as scratch:
        entrants, left_out = gather(options.bots, Path(scratch))
        _hold(options, _stage(options, entrants, left_out), left_out)


def _hold(options: Namespace, stage: "Stage", left_out: "list[LeftOut]") -> None:
    from thirtyone.terminal.ratings import show_forfeits, show_ratings
    from thirtyone.terminal.standings import progress_bar
    from thirtyone.tournament import reports
    from thirtyone.tournament.running import Tournament

    _check_outputs([path for path in (options.html, options.csv) if path])
    tournament, start, ending = Tournament(stage, options.games), perf_counter(), ""
    if (options.jobs or 0) > stage.most_jobs and not options.cluster:
        print(f"To bound their memory, these bots get --jobs {stage.most_jobs}.", file=sys.stderr)
    if left_out:  # Before the wait, which a teacher may rather spend once these are put right.
        print(f"Left out: {', '.join(each.file for each in left_out)}", file=sys.stderr)
    hiring = crew_for(options, stage, stage.most_jobs)
    try:
        with progress_bar(1) as show_progress, hiring as crew:
            for share in tournament.play(crew):
                show_progress(share, tournament.results.games.total() // stage.players)
    except KeyboardInterrupt:
        ending = ", stopped early"
        print(f"Stopped after {tournament.results.games_played:,} games.", file=sys.stderr)
    standings, games = tournament.standings(), tournament.results.games_played
    summary = (
        f"{len(standings)} bots, {games:,} games at tables of {stage.players}{ending}. "
        f"Seed {stage.seed}."
    )
    show_forfeits(standings, data_folder(options))
    try:
        if options.html:
            replace_whole(options.html.expanduser(), reports.page(standings, left_out, summary))
        if options.csv:
            replace_whole(options.csv.expanduser(), reports.grades(standings))
    finally:
        if options.json:
            totals = {"games": games, "seconds": perf_counter() - start, "seed": stage.seed}
            missing = [each._asdict() for each in left_out]
            print(json.dumps(totals | {"bots": [*map(_as_json, standings)], "left_out": missing}))
        else:
            show_ratings(standings, left_out, summary)


def _stage(
    options: Namespace, entrants: "tuple[Entrant, ...]", left_out: "list[LeftOut]"
) -> "Stage":
    from thirtyone.tournament.stage import Stage

    rules, needed = parse_rules(options.rule), max(options.players, 2)
    if needed > len(entrants):
        causes = "".join(f" Left out {file}: {why}" for file, why in left_out[:_CAUSES_SHOWN])
        raise BadInput(f"Tables of {needed} need that many bots, not {len(entrants)}.{causes}")
    Game([""] * options.players, rules=rules)
    everyone, seed = tuple(range(len(entrants))), chosen_seed(options)
    stage = Stage(entrants, everyone, options.players, rules, seed, options.move_seconds)
    return stage.packed() if options.cluster else stage


def _check_outputs(paths: list[Path]) -> None:
    """Now, and not after the games. A forgotten file name must not cost someone their bot."""
    for path in paths:
        if path.suffix.lower() == ".py" or paths.count(path) > 1:
            raise BadInput(f"I won't write over {path}. Name a file of its own for each result.")
        is_new = not path.expanduser().exists()
        path.expanduser().open("ab").close()
        if is_new:
            path.expanduser().unlink()


def _as_json(each: "Standing") -> dict[str, object]:
    return {
        "bot": each.name,
        "name": each.short_name,
        "rating": round(each.rating, 1),
        "interval": [round(end, 1) for end in each.interval],
        "places": each.places,
        "games": each.games,
        "wins": each.wins,
        "forfeits": each.forfeited,
        "retired": each.is_retired,
    }


def _seconds(text: str) -> float:
    try:
        if 0.001 <= (seconds := float(text)) <= 3600:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"must be a number from 0.001 to 3600, like 0.5, not {quoted(text)}")
