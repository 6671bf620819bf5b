"""Who sits with whom. Everyone meets everyone about equally often, wherever the list is cut off."""

from functools import lru_cache
from math import ceil, comb, gcd
from random import Random

_PASSES = 6
"""At tables of three or more the meetings don't come out even in one pass."""


def table_of(number: int, bots: int, players: int, seed: int) -> list[int]:
    """In seating order. Each time the plan is used up, the bots take each other's parts in it."""
    plan = _plan(bots, players)
    cycle, at = divmod(number, len(plan))
    parts = Random(f"{seed} cycle {cycle}").sample(range(bots), bots)
    return [parts[part] for part in Random(f"{seed} seats {number}").sample(plan[at], players)]


def tables_for(games: int, bots: int, players: int) -> int:
    """A table is played once for each of its seats. Every bot gets at least one."""
    return ceil(bots * max(games, players) / players**2)


@lru_cache(maxsize=4)
def _plan(bots: int, players: int) -> list[list[int]]:
    """Each seat goes to whoever has played least, and has met those already seated least."""
    dice, played, met = Random(0), [0] * bots, [[0] * bots for _ in range(bots)]
    even = bots // gcd(bots, players)  # So many tables give everyone the same number of seats.
    passes = 1 if players == 2 else _PASSES
    count = even * ceil(passes * comb(bots, 2) / (comb(players, 2) * even))
    plan: list[list[int]] = []
    for _ in range(count):
        waiting, known, table = dice.sample(range(bots), bots), [0] * bots, list[int]()
        for _ in range(players):
            bot = min(waiting, key=lambda bot: _load(known[bot], played[bot], players))
            waiting.remove(bot)
            table.append(bot)
            known = [sum(pair) for pair in zip(known, met[bot], strict=True)]
        for bot in table:
            played[bot] += 1
            for other in table:
                met[bot][other] += 1
        plan.append(table)
    return plan


def _load(meetings: int, tables: int, players: int) -> tuple[int, int]:
    """At tables of two, meetings come first, which makes an exact round robin."""
    return (meetings, tables) if players == 2 else (tables, meetings)
