"""The standings as files: a page for the projector, and a sheet of grades."""

import csv
import io
from html import escape
from importlib.resources import files
from string import Template

from thirtyone.tournament.hand_ins import LeftOut
from thirtyone.tournament.running import Standing

_STARTS_A_FORMULA = ("=", "+", "-", "@", " ")


def could_be(standing: Standing) -> str:
    best, worst = standing.places
    return f"{best} to {worst}" if best < worst else ""


def grades(standings: list[Standing]) -> bytes:
    sheet = io.StringIO()
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    heading = "place bot rating low high best_place worst_place games wins forfeits retired name"
    rows.writerow(heading.split())
    for place, each in enumerate(standings, 1):
        points = map(round, (each.rating, *each.interval))
        counts = (each.games, each.wins, each.forfeited, int(each.is_retired))
        rows.writerow(
            [place, _text(each.name), *points, *each.places, *counts, _text(each.short_name)]
        )
    # The mark tells Excel that this is UTF-8.
    return sheet.getvalue().encode("utf-8-sig")


def _text(name: str) -> str:
    return "'" * name.startswith(_STARTS_A_FORMULA) + name


def page(standings: list[Standing], left_out: list[LeftOut], summary: str) -> bytes:
    rated = [each for each in standings if not each.is_retired] or standings
    scale = min(each.interval[0] for each in rated), max(each.interval[1] for each in rated)
    placed = list(enumerate(standings, 1))
    template = Template(files(__package__).joinpath("page.html").read_text("utf-8"))
    return template.substitute(
        summary=escape(summary),
        standings="\n".join(_standing(place, each, *scale) for place, each in placed),
        left_out=_left_out(left_out),
        places="".join(f"<th>{place}</th>" for place, _ in placed),
        meetings="\n".join(_meetings(place, each) for place, each in placed),
        forfeits="\n".join(map(_forfeits, standings)).strip() or "<p>Nobody forfeited a game.</p>",
    ).encode(errors="replace")


def _standing(place: int, each: Standing, least: float, most: float) -> str:
    low, high = each.interval
    left, width = (100 * length / (most - least) for length in (low - least, high - low))
    bar = (
        "retired"
        if each.is_retired
        else f'<i style="margin-left:{left:.1f}%;width:{width:.1f}%"></i>'
    )
    return (
        f"<tr><td>{place}</td><th><bdi>{escape(each.short_name)}</bdi></th><td>{could_be(each)}</td>"
        f"<td><b>{each.rating:.0f}</b> ±{(high - low) / 2:.0f}</td><td class=bar>{bar}</td>"
        f"<td>{each.wins:,}</td><td>{each.games:,}</td><td>{each.forfeited:,}</td></tr>"
    )


def _left_out(left_out: list[LeftOut]) -> str:
    items = "".join(
        f"<li><b><bdi>{escape(file)}</bdi></b>: {escape(why)}" for file, why in left_out
    )
    return items and f"<h2>Left out</h2>\n<ul>{items}</ul>"


def _meetings(place: int, each: Standing) -> str:
    def cell(won: int, lost: int) -> str:
        if not won + lost:
            return "<td></td>"
        share = won / (won + lost)
        shade = f"hsl({205 if share > 0.5 else 20} 75% {100 - 70 * abs(share - 0.5):.0f}%)"
        return f'<td style="background:{shade}" title="{won} to {lost}">{100 * share:.0f}</td>'

    cells = "".join(cell(*pair) for pair in each.against)
    return f"<tr><th>{place}. <bdi>{escape(each.short_name)}</bdi></th>{cells}</tr>"


def _forfeits(each: Standing) -> str:
    return "".join(
        f"<details><summary><b><bdi>{escape(each.short_name)}</bdi></b> {cause} in {games:,} of"
        f" {each.games:,} games</summary><pre>{escape(first.detail)}</pre></details>"
        for cause, games, first in each.forfeits
    )
