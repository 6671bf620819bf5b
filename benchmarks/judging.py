"""Is what the reviews add up to true? It sets that beside the games that each player loses."""

from statistics import fmean, stdev

from judged_games import KNOWN, Series, judged
from strength import EXPERT, play

JUDGED_GAMES, ARENA_GAMES = {2: 60, 4: 160}, {2: 10_000, 4: 6000}


def totals() -> None:
    """Points of winning chance that each gives up against experts."""
    for players, games in JUDGED_GAMES.items():
        for name, bot in KNOWN.items():
            found = judged(Series(name, "expert", (players,)), games)
            costs = [100 * each.cost for each in found]
            rate = 100 * sum(each.pennies for each in found) / sum(e.decisions for e in found)
            truth = 100 * (1 / players - play(bot, EXPERT, players, ARENA_GAMES[players]).share(0))
            is_true = abs(fmean(costs) - truth) <= max(2, truth / 4)
            print(
                f"{players} seats, {name:13} the arena {truth:5.1f}, the reviews {fmean(costs):5.1f} "
                f"±{1.96 * stdev(costs) / games**0.5:.1f}, error rate {rate:.2f}{'' if is_true else '  MISSED'}",
                flush=True,
            )


if __name__ == "__main__":
    totals()
