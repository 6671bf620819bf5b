"""Shows how a tournament came out."""

import re
import sys
from pathlib import Path
from textwrap import indent

from rich.table import Table

from thirtyone.bots.failures import keep_record
from thirtyone.terminal.screen import Screen
from thirtyone.tournament.hand_ins import LeftOut
from thirtyone.tournament.reports import could_be
from thirtyone.tournament.running import Standing
from thirtyone.words.phrases import printable


def show_ratings(standings: list[Standing], left_out: list[LeftOut], summary: str) -> None:
    screen, table = Screen(), Table(box=None, pad_edge=False)
    table.add_column("Place", justify="right")
    table.add_column("Bot", overflow="fold")
    for heading in ("Could be", "Rating", "Wins", "Games", "Forfeits"):
        table.add_column(heading, justify="right", no_wrap=True)
    for place, each in enumerate(standings, 1):
        table.add_row(
            str(place),
            each.short_name,
            "retired" if each.is_retired else could_be(each),
            f"{each.rating:.0f} ±{each.interval[1] - each.rating:<3.0f}",
            *(f"{count:,}" for count in (each.wins, each.games, each.forfeited)),
        )
    screen.show(table)
    screen.show()
    if any(could_be(each) for each in standings if not each.is_retired):
        screen.show("A place is too close to call where a bot could be in several.")
    screen.show(f"Each ± is a 95% interval. {summary}", style="dim")
    if left_out:
        screen.show("\nLeft out:", style="bold")
    for file, why in left_out:
        screen.console.print(f"  {file}: {why}", soft_wrap=True)


def show_forfeits(standings: list[Standing], data_folder: Path) -> None:
    for each in standings:
        prefix = re.sub(r"\W+", "-", each.short_name).strip("-")[:40]
        for cause, games, first in each.forfeits:
            detail = "\n".join(map(printable, first.detail.splitlines()))
            print(
                f"{each.short_name} {cause} in {games:,} of {each.games:,} games.",
                indent(
                    f"{detail}\n{keep_record(first.record, data_folder, prefix)}".strip(), "    "
                ),
                sep="\n",
                end="\n\n",
                file=sys.stderr,
            )
