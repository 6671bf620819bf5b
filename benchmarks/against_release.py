"""Our expert against an earlier commit's, on the engine. Name the table size.

Both packages are loaded into one process. The earlier one searches, and needs the extra `fast`.
"""

import argparse
import sys
from importlib import import_module
from random import Random
from typing import Any

from earlier import unpacked
from strength import REACH, report

from thirtyone import Game
from thirtyone.arena.tally import Tally
from thirtyone.bots import create


def has_won(number: int, players: int, create_earlier: Any) -> bool:
    dice = Random(f"against {number}")
    ours = dice.randrange(players)
    game = Game(map(str, range(players)), seed=dice.getrandbits(64))
    bots = [
        (create if s == ours else create_earlier)("expert", dice.getrandbits(64))
        for s in range(players)
    ]
    while game.winner is None and game.pennies[ours] is not None:
        game.deal()
        while game.turn is not None:
            game.play(str(bots[game.turn](game.view(game.turn))))
    return game.winner == ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int)
    parser.add_argument("--commit", default="8361bb7")
    parser.add_argument("--first", type=int, default=0, help="the first game's number")
    options = parser.parse_args()
    with unpacked(options.commit) as folder:
        # What is imported above stays ours. From here on, the name is the earlier package's.
        for name in [name for name in sys.modules if name.partition(".")[0] == "thirtyone"]:
            del sys.modules[name]
        sys.path.insert(0, f"{folder}/src")
        create_earlier, tally = import_module("thirtyone.bots").create, Tally((0, 0))
        while tally.interval(0)[1] - tally.interval(0)[0] > 2 * REACH:
            numbers = range(options.first + tally.games, options.first + tally.games + 100)
            wins = sum(has_won(number, options.players, create_earlier) for number in numbers)
            tally += Tally((wins, 100 - wins))
            report(f"expert against that of {options.commit}, {options.players} players", tally)


if __name__ == "__main__":
    main()
