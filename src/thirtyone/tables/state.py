"""What is stored about a table, beside the record of its game.

Stored tables must open in every later release: add fields with defaults, and rename none.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from thirtyone.engine import Rules

MAX_SEATS = 20
FACES = 20

Key = str
"""Who someone is: the hash of the secret token that their browser holds."""


class Refusal(ValueError):
    """Something that can't be done, in words for the person who asked."""


class Busy(Refusal):
    """Not now: the same request may work later."""


class Seat(Struct, omit_defaults=True):
    """A person's seat has a `holder`, who may hold several. Any other seat has a `bot`."""

    id: int
    name: str
    face: int
    holder: Key | None = None
    bot: str | None = None
    stand_in: bool = False
    head_start: int = 0
    wins: int = 0

    @property
    def plays_itself(self) -> bool:
        return bool(self.bot) or self.stand_in


class Settings(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pace: Literal["slow", "normal", "fast"] = "normal"
    timer: Annotated[int, Meta(ge=0, le=600)] = 0
    """Seconds for a turn, or 0 for no limit."""
    hints: bool = False
    """Allowed among people. Someone who plays alone can always have them."""
    open_hands: bool = False
    """People who share a device see each other's cards."""


class State(Struct, omit_defaults=True):
    host: Key
    rules: Rules = field(default_factory=Rules)
    settings: Settings = field(default_factory=Settings)
    seats: list[Seat] = field(default_factory=list)
    waiting: list[Seat] = field(default_factory=list)
    """Latecomers, who are dealt into the next game."""
    claims: dict[int, Key] = field(default_factory=dict)
    """Who is asking the host for which seat, by its id."""
    seats_made: int = 0
    games: int = 0
    in_lobby: bool = True
    scripted: bool = False
    """The first game's deals and moves are the lesson's."""
    version: int = 0
    """Counts deals and moves. A move names the version that it answers."""

    @property
    def everyone(self) -> list[Seat]:
        return self.seats + self.waiting
