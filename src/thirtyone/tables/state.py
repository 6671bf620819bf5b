"""What is stored about a table, beside the record of its game.

Stored tables must open in every later release: add fields with defaults, and rename none.
A field whose meaning changes needs a step in `upgrade.py`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from thirtyone.coach.children import CHILD_HEAD_START
from thirtyone.engine import Rules
from thirtyone.tables.people import Key, People, Person

MAX_SEATS = 20
FACES = 20
_NOTES_KEPT = 100

BotPace = Literal["slow", "normal", "fast"]
NoteKind = Literal[
    "seat-given", "seat-taken-back", "claim-refused", "removed", "you-removed", "game-ended", "timed-out", "left-out",
    "went-on", "missed",
]  # fmt: skip


class Seat(Struct, omit_defaults=True):
    """A person's seat has a `holder`, who may hold several. Any other seat has a `bot`."""

    id: int
    name: str
    face: int
    holder: Person | None = None
    bot: str | None = None
    stand_in: bool = False
    head_start: int = 0
    """As a grown-up. `extra_pennies` is what counts."""
    wins: int = 0
    """Those from before the table kept results."""
    is_leaving: bool = False
    """Its holder has left the table, so it goes when this game ends."""
    is_child: bool = False
    child_head_start: int | None = None
    """What was chosen for this seat while it was marked as a child's."""
    cards_with: Key | None = None
    """The browser that this round's hand stays with, if the seat has since gone to another."""
    is_shared: bool = False
    """Its holder once had other seats too, so it is known by its name."""

    @property
    def extra_pennies(self) -> int:
        if not self.is_child:
            return self.head_start
        usual = max(self.head_start, CHILD_HEAD_START)
        return usual if self.child_head_start is None else self.child_head_start

    def set_head_start(self, pennies: int) -> None:
        if self.is_child:
            self.child_head_start = pennies
        else:
            self.head_start = pennies

    @property
    def plays_itself(self) -> bool:
        return bool(self.bot or self.stand_in or self.cards_with)


class Look(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """What a person chooses beside their name."""

    face: Annotated[int, Meta(ge=0, lt=FACES)] | None = None
    is_child: bool = False


class Settings(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pace: BotPace = "normal"
    timer: Annotated[int, Meta(ge=0, le=600)] = 0
    """Seconds for a turn, or 0 for no limit."""
    hints: bool = False
    """Allowed among people. Someone who plays alone can always have them."""
    open_hands: bool = False
    """People who share a device see each other's cards."""


class ChildSettings(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """These stand in for the settings of the same names while a child plays."""

    pace: BotPace = "slow"
    open_hands: bool = True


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
    host: Person
    rules: Rules = field(default_factory=Rules)
    settings: Settings = field(default_factory=Settings)
    """The grown-ups'. `settings_in_force` is what counts."""
    seats: list[Seat] = field(default_factory=list)
    waiting: list[Seat] = field(default_factory=list)
    """Those who are not in this game, and are dealt into the next if they are here."""
    claims: dict[int, Key] = field(default_factory=dict)
    """Which browser is asking for which seat, by its id."""
    notes: dict[Person, Note] = field(default_factory=dict)
    seats_made: int = 0
    games: int = 0
    """The latest game's number."""
    skip: int = 0
    """How many numbers the next game leaves out."""
    gaps: list[tuple[int, int]] = field(default_factory=list)
    """The first and last of each run of numbers that was left out."""
    last_finished: int = 0
    """The latest game that was played to its end."""
    in_lobby: bool = True
    scripted: bool = False
    """The first game's deals and moves are the lesson's."""
    daily: str | None = None
    """The date whose cards the first game has."""
    version: int = 0
    """Counts deals and moves. A move names the version that it answers."""
    people: People = field(default_factory=People)
    is_alone: bool = False
    """It was begun alone or on a shared device, and nobody else has joined."""
    unmarked: list[int] = field(default_factory=list)
    """Moves that a bot made for a person, which the record can mark once their turn is over."""
    for_child: ChildSettings = field(default_factory=ChildSettings)
    guesses: dict[int, int] = field(default_factory=dict)
    """Of the latest round: who will pay. Both are seats' ids."""
    right_guesses: dict[int, int] = field(default_factory=dict)
    """How many in this game, by the guesser's seat."""
    format: int = 1
    """`upgrade.py` brings it up to date."""
    rung: str | None = None
    """Of the ladder."""

    @property
    def everyone(self) -> list[Seat]:
        return self.seats + self.waiting

    @property
    def settings_in_force(self) -> Settings:
        has_child, child_shares_device = self._children()
        return replace(
            self.settings,
            pace=(self.for_child if has_child else self.settings).pace,
            open_hands=(self.for_child if child_shares_device else self.settings).open_hands,
        )

    def choose_settings(self, chosen: Settings) -> None:
        """What is chosen for a child is kept apart, so that it goes when she does."""
        has_child, child_shares_device = self._children()
        if has_child:
            self.for_child = replace(self.for_child, pace=chosen.pace)
            chosen = replace(chosen, pace=self.settings.pace)
        if child_shares_device:
            self.for_child = replace(self.for_child, open_hands=chosen.open_hands)
            chosen = replace(chosen, open_hands=self.settings.open_hands)
        self.settings = chosen

    def _children(self) -> tuple[bool, bool]:
        """Whether one plays, and whether one shares her device with another player."""
        holders = [seat.holder for seat in self.seats]
        children = [seat for seat in self.seats if seat.is_child]
        return bool(children), any(holders.count(child.holder) > 1 for child in children)

    def tell(self, person: Person, note: Note) -> None:
        self.notes[person] = note
        if len(self.notes) > _NOTES_KEPT:
            # A note that can give a seat back outlasts any number of others.
            del self.notes[min(self.notes, key=lambda reader: bool(self.notes[reader].seats))]

    def withdraw_claim(self, asker: Key) -> None:
        self.claims = {seat: key for seat, key in self.claims.items() if key != asker}

    def arrive(self, person: Person) -> None:
        """Someone has sat down, so whatever was waiting on that is over, and can't seat them twice."""
        self.withdraw_claim(self.people.browser_of(person))
        self.notes = {
            reader: note
            for reader, note in self.notes.items()
            if reader != person
            and not (note.kind == "you-removed" and note.seats[0].holder == person)
        }

    def forget_notes(self, *kinds: NoteKind) -> None:
        self.notes = {who: note for who, note in self.notes.items() if note.kind not in kinds}
