"""How each finished game came out. A table's standings are worked out from these."""

import hashlib
from datetime import date
from functools import lru_cache

from thirtyone.engine import Game
from thirtyone.tables.people import Person
from thirtyone.tables.seating import Seating
from thirtyone.tables.state import Seat
from thirtyone.words.names import likeness
from thirtyone.words.wire import Part


class Finisher(Part):
    who: str
    name: str
    face: int
    place: int
    is_bot: bool


class Result(Part):
    """It is stored, so add fields with defaults, and rename none."""

    game: int
    date: str
    players: list[Finisher]
    """In seating order."""


def places(game: Game) -> list[int]:
    """Of a finished game. Those who went out in the same round share a place."""
    lasted = [
        sum(result.pennies[seat] is not None for result in game.results)
        for seat in range(len(game.names))
    ]
    return [1 + sum(other > rounds for other in lasted) for rounds in lasted]


def who(table: Seating, seat: Seat) -> str:
    """The same from game to game, whatever the person's browser. It tells nothing of their key."""
    is_one_of_many = not seat.holder or seat.is_shared or len(table.held_by(seat.holder)) > 1
    return mark_of(seat.holder, seat.name if is_one_of_many else "")


@lru_cache(maxsize=10_000)  # Every snapshot needs one for each seat.
def mark_of(person: Person | None, name: str = "") -> str:
    return hashlib.sha256(f"{person} {likeness(name)}".encode()).hexdigest()[:12]


def result_of(table: Seating, game: Game) -> Result:
    """Of the game that has just been won."""
    players = [
        Finisher(who(table, seat), seat.name, seat.face, place, bool(seat.bot))
        for seat, place in zip(table.state.seats, places(game), strict=True)
    ]
    return Result(table.state.games, date.today().isoformat(), players)
