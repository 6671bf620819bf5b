"""The names and faces that the bots wear, the same from game to game."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple


class Character(NamedTuple):
    name: str
    face: int
    """Which of the page's twenty animals."""


_CAST = {
    "easy": {"Pip": 7, "Bun": 5, "Nibbles": 8, "Puddle": 13, "Dot": 17},
    "medium": {"Bruno": 2, "Lily": 3, "Truffle": 6, "Hazel": 15, "Barley": 18},
    "hard": {"Ginger": 4, "Bamboo": 9, "Honey": 12, "Bristle": 16, "Maple": 19},
    "expert": {"Sage": 1, "Shadow": 14, "Frost": 10, "Merlin": 11, "Rusty": 0},
}


def character_for(
    bot: str, names_taken: Collection[str], faces_taken: Collection[int] = ()
) -> Character:
    """The first of this level's characters that is free. A big table borrows from other levels."""
    taken = {name.casefold() for name in names_taken}
    # An author's bot goes by the name that it was offered under.
    troupes = [_CAST[bot], *_CAST.values()] if bot in _CAST else [{bot: _CAST["medium"]["Barley"]}]
    everyone = (
        Character(name if again == 1 else f"{name} {again}", face)
        for again in count(1)
        for troupe in troupes
        for name, face in troupe.items()
        if face not in faces_taken or again > 1 or bot not in _CAST
    )
    return next(character for character in everyone if character.name.casefold() not in taken)


def is_character(name: str) -> bool:
    """A record doesn't say who is a bot, but a name such as Pip or Pip 2 most likely is."""
    return any(name.rstrip(" 0123456789") in troupe for troupe in _CAST.values())
