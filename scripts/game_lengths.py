"""Simulates games at every size of table, and writes how many turns and rounds they take for the page."""

import json
from itertools import product
from pathlib import Path

from thirtyone import Rules
from thirtyone.bots import create
from thirtyone.engine.rules import CHOICES
from thirtyone.sim.games import CompiledGames
from thirtyone.tables.state import MAX_SEATS

FILE = Path(__file__).parent.parent / "src/thirtyone/web/js/game-lengths.js"
GAMES = 2000
LIVES = range(1, 5)
"""One penny or three, with the free ride or without."""


def length(players: int, lives: int, who_pays: object) -> list[int]:
    rules = Rules(pennies=lives, free_ride=False, who_pays=who_pays)  # type: ignore[arg-type]
    played = CompiledGames([create("medium")] * players, rules, seed=1).play(range(GAMES))
    return [round(int(played[count]) / GAMES) for count in ("turns", "rounds")]


def main() -> None:
    lengths = {
        f"{who_pays} {lives}": [length(size, lives, who_pays) for size in range(2, MAX_SEATS + 1)]
        for who_pays, lives in product(CHOICES["who_pays"], LIVES)
    }
    FILE.write_text(
        "// Written by scripts/game_lengths.py.\n\n"
        "/** @type {Record<string, number[][]>} By who pays and the lives each: the turns and rounds of a game, from two seats up. */\n"
        f"export const GAME_LENGTHS = {json.dumps(lengths, separators=(',', ':'))};\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
