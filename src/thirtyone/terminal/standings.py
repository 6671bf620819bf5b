"""Shows how a contest is going, and how a match came out."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from thirtyone.arena.tally import Tally
from thirtyone.terminal.screen import Screen
from thirtyone.words.phrases import printable


@contextmanager
def progress_bar(total: float) -> Iterator[Callable[[float, int], None]]:
    """Gives a function to call with how much of the total is done, and the games played."""
    if not sys.stderr.isatty():
        yield lambda done, games: None
        return
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Getting ready", total=total)
        yield lambda done, games: bar.update(task, completed=done, description=f"{games:,} games")


def show_standings(bots: Sequence[str], tally: Tally, seconds: float) -> None:
    screen = Screen()
    names = [
        printable(bot) + (f" #{bots[: seat + 1].count(bot)}" if bots.count(bot) > 1 else "")
        for seat, bot in enumerate(bots)
    ]
    ranking = sorted(range(len(bots)), key=lambda seat: -tally.wins[seat])
    table = Table(box=None, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Share", "95% interval"):
        table.add_column(heading, justify="right")
    for seat in ranking:
        low, high = tally.interval(seat)
        table.add_row(
            names[seat],
            f"{tally.wins[seat]:,}",
            f"{tally.share(seat):.1%}",
            f"{low:.1%} to {high:.1%}",
        )
    screen.show(table)
    screen.show()
    for ahead, behind in pairwise(ranking):
        if bots[ahead] == bots[behind]:
            continue
        if tally.differ(ahead, behind):
            screen.show(f"{names[ahead]} beats {names[behind]}.")
        else:
            screen.show(f"The gap between {names[ahead]} and {names[behind]} may be only noise.")
    screen.show(
        f"{tally.games:,} games and {tally.rounds:,} rounds in {seconds:.1f} s.", style="dim"
    )
