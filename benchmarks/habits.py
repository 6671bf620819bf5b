"""Is what the coach says of habits and trends true? It takes about ten minutes.

The thresholds were chosen on the games of seed 1, so these are the games of seed 2. No game is in
two samples of a row.
"""

from collections.abc import Iterable, Sequence

from judged_games import Series, judged

from thirtyone.coach.habits import OPPOSITES, habits_in
from thirtyone.coach.judging import Judgement
from thirtyone.coach.leaks import KINDS, Kind
from thirtyone.coach.trends import trend_of

SEED, GAMES = 2, 600
HABITUAL: dict[str, Kind] = {f"strong {kind}": kind for kind in KINDS}
HABITUAL |= {"any gain, 28": "late-knock"}
BEFORE, AFTER = 12, 8
"""The games with a habit, and those after it is dropped."""

Games = Sequence[Judgement]


def samples(player: str, size: int) -> list[Games]:
    games = judged(Series(player, "medium", (2, 3), SEED), GAMES)
    return [games[at : at + size] for at in range(0, GAMES - size + 1, size)]


def count(outcomes: Iterable[bool]) -> str:
    found = [*outcomes]
    return f"{sum(found)} of {len(found)}"


def names(games: Games, kind: Kind | None) -> bool:
    return any(found.habit == kind for found in habits_in(games))


def tells_of_a_trend(games: Games) -> bool:
    """Of any habit, or of the error rate."""
    trends = [found.trend for found in habits_in(games)]
    return {*trends, trend_of([game.error_rate for game in games])} != {"unclear"}


def heard(before: Games, after: Games, kind: Kind) -> set[str]:
    """What My progress, which shows the costliest habit, says of this one after each later game."""
    shown = (habits_in([*before, *after[:played]])[:1] for played in range(1, AFTER + 1))
    return {found.trend for first in shown for found in first if found.habit == kind}


def main() -> None:
    for player in (*HABITUAL, "medium", "expert"):
        print(player)
        print("  told of a trend, in 20 games:", count(map(tells_of_a_trend, samples(player, 20))))
        if player == "expert":
            print("  given a habit, in 10:", count(bool(habits_in(s)) for s in samples(player, 10)))
        if not (kind := HABITUAL.get(player)):
            continue
        for size in (10, 20):
            print(
                f"  told the habit, in {size}:",
                count(names(s, kind) for s in samples(player, size)),
            )
        if kind in OPPOSITES:
            told = (names(games, OPPOSITES[kind]) for games in samples(player, 10))
            print("  told its opposite, in 10:", count(told))
        if player.startswith("strong"):
            pairs = zip(samples(player, BEFORE), samples("expert", AFTER), strict=False)
            words = [heard(before, after, kind) for before, after in pairs]
            print("  on dropping it, hears that it fades:", count("fading" in w for w in words))
            print("  on dropping it, hears that it grows:", count("growing" in w for w in words))


if __name__ == "__main__":
    main()
