"""Everything that a page can ask of the table service. The page's types are made from these."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from thirtyone.coach.leaks import Kind
from thirtyone.engine import Rules
from thirtyone.tables.asking import Request
from thirtyone.tables.claims import Approve, Claim, Dismiss, Unclaim, Undo
from thirtyone.tables.game_actions import Back, Hurry, Lobby, Next, Play, Seen, Skip, StandIn, Start
from thirtyone.tables.guessing import Guess
from thirtyone.tables.lobby_actions import (
    AddBot,
    HeadStart,
    HeadStartPennies,
    Join,
    Leave,
    MoveSeat,
    Remove,
    Rename,
    SetLook,
    SetRules,
    SetSettings,
)
from thirtyone.tables.reactions import React
from thirtyone.tables.state import MAX_SEATS, ChildSettings, Look, Settings

GAMES_A_SURVEY = 20

Date = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]


class Enter(Request):
    """From now on, the page is sent a snapshot whenever this table changes."""

    code: str


class Hint(Request):
    pass


class Offer(Request):
    """What can be played here."""


class NewTable(Request, tag="tables"):
    people: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    rules: Rules = field(default_factory=Rules)
    settings: Settings = field(default_factory=Settings)
    for_child: ChildSettings = field(default_factory=ChildSettings)
    head_starts: list[HeadStartPennies] = field(default_factory=list)
    """By seat: the people, and then the bots."""
    looks: list[Look] = field(default_factory=list)
    """Of the people."""
    start: bool = False
    lesson: bool = False
    daily: Date | None = None
    """That day's deal has its own bots and rules, and starts at once."""
    rung: str | None = None
    """So does a rung of the ladder."""


class Score(Request):
    """A standing of a game with real cards, and how the next round ended. A new game has no ending."""

    names: list[str]
    pennies: list[int | None]
    rules: Rules = field(default_factory=Rules)
    dealer: int = 0
    ending: Literal["shown", "lost-knock", "thirty-one"] | None = None
    picked: list[int] = field(default_factory=list)
    """Those who had 31, or else the hands that decide who pays."""
    knocker: int | UnsetType | None = UNSET
    """Left out until the service asks."""


class Record(Request):
    """The finished rounds of a game that is over for the asker."""

    code: str
    game: Annotated[int, Meta(ge=1, le=2**53)]


class Survey(Request):
    """How a table stands, and how some of its games went, without going to it."""

    code: str
    games: Annotated[list[int], Meta(max_length=GAMES_A_SURVEY)]


class Results(Request):
    """Those of all the games that were finished at a table."""

    code: str


class FindTables(Request):
    """For a browser whose own list may lack some."""


class Review(Request):
    record: bytes
    seat: int


class Judge(Review):
    """What is kept of a game: its figures, and positions to practise."""


class WeighRound(Review):
    round: int


class Recap(Review):
    """Of a daily deal."""

    date: Date


class Puzzle(Request):
    seed: int
    habit: Kind | None = None
    is_opposite: bool = False


class Consult(Request):
    """A described position, with a hand or else its score. The asker is seat 0."""

    names: Annotated[list[str], Meta(min_length=2, max_length=MAX_SEATS)]
    lap: Annotated[int, Meta(ge=1)] = 1
    score: float | None = None
    hand: str = ""
    upcard: str | None = None
    pennies: tuple[int, ...] | None = None
    knocker: int | None = None
    took: dict[int, str] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)


AnyAction = (
    Play | Seen | Start | Next | Lobby | Hurry | Skip | StandIn | Back | Guess
    | Join | Rename | SetLook | Leave
    | AddBot | Remove | MoveSeat | HeadStart | SetRules | SetSettings
    | Claim | Unclaim | Approve | Dismiss | Undo
)  # fmt: skip
AtTable = AnyAction | Hint | React
"""For a page that has entered a table."""
Question = (
    Offer | NewTable | Score | Record | Survey | Results | FindTables
    | Review | Judge | WeighRound | Recap | Puzzle | Consult
)  # fmt: skip
"""Each gets exactly one reply."""
AnyRequest = Enter | AtTable | Question
