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
_NO_LEVEL = ("Duelist", "Greedy", "Random")
"""The other built-in bots have no characters, and go by their own names."""


def character_for(
    bot: str, names_taken: Collection[str], faces_taken: Collection[int] = ()
) -> Character:
    """The first of this level's characters that is free. A big table numbers them: Sage 2.

    Those whose face is free come first. If the face is taken, the caller picks another.
    """
    taken = {name.casefold() for name in names_taken}
    # An author's bot goes by the name that it was offered under.
    troupe = _CAST.get(bot, {bot: _CAST["medium"]["Barley"]})
    everyone = (
        Character(name if again == 1 else f"{name} {again}", troupe[name])
        for again in count(1)
        for name in sorted(troupe, key=lambda name: troupe[name] in faces_taken)
    )
    return next(character for character in everyone if character.name.casefold() not in taken)


def cast_as(name: str) -> tuple[str, Character]:
    """The level that this character usually plays at, and the character."""
    level = next(level for level, troupe in _CAST.items() if name in troupe)
    return level, Character(name, _CAST[level][name])


def built_in_name(bot: str, names_taken: Collection[str]) -> str:
    """For any name that `create` takes: `hard` is Ginger, and `greedy:27` is Greedy."""
    kind = bot.strip().lower().partition(":")[0]
    return character_for(kind if kind in _CAST else kind.title(), names_taken).name


def is_character(name: str) -> bool:
    """A record doesn't say who is a bot, but a name such as Pip or Pip 2 most likely is."""
    return any(name.rstrip(" 0123456789") in troupe for troupe in (*_CAST.values(), _NO_LEVEL))
