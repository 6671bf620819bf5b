"""What is stored about a table, beside the record of its game.

Stored tables must open in every later release: add fields with defaults, and rename none.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from thirtyone.engine import Rules

MAX_SEATS = 20
FACES = 20
_NOTES_KEPT = 100

Key = str
"""Who someone is: the hash of the secret token that their browser holds."""


NoteKind = Literal[
    "seat-given", "seat-taken-back", "claim-refused", "removed", "you-removed", "game-ended", "timed-out"
]  # fmt: skip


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


class Note(Struct, omit_defaults=True):
    """Something that happened to one person. It waits for them until they have read it."""

    kind: NoteKind
    by: str | None = None
    """The name of whoever did it, if they have a seat."""
    seats: list[Seat] = field(default_factory=list)
    """As they were, so that it can be undone."""
    place: int = 0
    was_host: bool = False


class State(Struct, omit_defaults=True):
    host: Key
    rules: Rules = field(default_factory=Rules)
    settings: Settings = field(default_factory=Settings)
    seats: list[Seat] = field(default_factory=list)
    waiting: list[Seat] = field(default_factory=list)
    """Latecomers, who are dealt into the next game."""
    claims: dict[int, Key] = field(default_factory=dict)
    """Who is asking for which seat, by its id."""
    notes: dict[Key, Note] = field(default_factory=dict)
    seats_made: int = 0
    games: int = 0
    last_finished: int = 0
    """The latest game that was played to its end."""
    in_lobby: bool = True
    scripted: bool = False
    """The first game's deals and moves are the lesson's."""
    daily: str | None = None
    """The date whose cards the first game has."""
    version: int = 0
    """Counts deals and moves. A move names the version that it answers."""

    @property
    def everyone(self) -> list[Seat]:
        return self.seats + self.waiting

    def tell(self, key: Key, note: Note) -> None:
        self.notes[key] = note
        if len(self.notes) > _NOTES_KEPT:
            # A note that can give a seat back outlasts any number of others.
            del self.notes[min(self.notes, key=lambda key: bool(self.notes[key].seats))]

    def withdraw_claim(self, asker: Key) -> None:
        self.claims = {seat: key for seat, key in self.claims.items() if key != asker}

    def arrive(self, key: Key) -> None:
        """Someone has sat down, so whatever was waiting on that is over, and can't seat them twice."""
        self.withdraw_claim(key)
        self.notes = {
            reader: note
            for reader, note in self.notes.items()
            if reader != key and all(seat.holder != key for seat in note.seats)
        }

    def forget_notes(self, *kinds: NoteKind) -> None:
        self.notes = {key: note for key, note in self.notes.items() if note.kind not in kinds}
