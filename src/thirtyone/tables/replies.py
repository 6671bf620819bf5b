"""Everything that the table service tells a page. The page's types are made from these."""

from typing import Literal

from msgspec import UNSET, UnsetType

from thirtyone.coach.puzzles import Judged, Posed
from thirtyone.coach.review import Reviewed, RoundWeighed
from thirtyone.engine import Card, Pennies, Rules
from thirtyone.engine.turns import Turn
from thirtyone.tables.coach_replies import Advice, Consulted
from thirtyone.tables.daily_recap import Recapped
from thirtyone.tables.results import Result
from thirtyone.tables.script import Guide, Reaction
from thirtyone.tables.state import NoteKind, Settings
from thirtyone.words.catalogue import Phrase
from thirtyone.words.refusal import Busy, Refusal
from thirtyone.words.verdict import Verdict
from thirtyone.words.wire import Hand, Part, Reply


class SeatShown(Part):
    id: int
    name: str
    face: int
    bot: str | None
    host: bool
    away: bool
    missed: bool
    """Away, or has kept the table waiting."""
    stand_in: bool
    is_leaving: bool
    is_child: bool
    head_start: int
    who: str
    """As the table's results have it."""
    earlier_wins: int
    """From before the table kept results."""


class Latest(Part):
    action: str
    seat: int | None
    card: Card | None


class GameShown(Part):
    number: int
    round: int
    dealer: int
    turn: int | None
    knocker: int | None
    upcard: Card | None
    stock: int
    pennies: Pennies
    first_pennies: Pennies
    turns: list[Turn | None]
    moves: int
    latest: Latest
    winner: int | None
    places: list[int] | None
    """Each seat's, once the game is over."""
    best_guessers: list[int]
    """By their seats' ids, once the game is over."""
    most_guessed: int
    guide: Guide | None
    only_bots: bool
    skipping: bool
    dealing: bool
    """Someone has asked for the next round."""
    seconds_left: float | None


class TableShown(Part):
    """What everyone at a table is told."""

    code: str
    version: int
    rules: Rules
    settings: Settings
    hints: bool
    daily: str | None
    rung: str | None
    allows_timer: bool
    is_alone: bool
    """It is no table for friends, and its seat is given to whoever has the link."""
    seats: list[SeatShown]
    waiting: list[SeatShown]
    game: GameShown | None
    games: int
    """The latest game's number."""
    gaps: list[tuple[int, int]]
    """The first and last of each run of numbers that no game here has."""


class ClaimShown(Part):
    seat: int
    ticket: int
    is_mine: bool
    asks_holder: bool
    """The browser that has the seat is here, and it alone is asked."""
    judges: list[str | None]
    """Who is here to answer it. A host with no seat has no name."""


class NoteShown(Part):
    kind: NoteKind
    by: str | None
    names: list[str]


class GamePlayed(Part):
    """A game as its record has it, for one browser's list."""

    number: int
    names: tuple[str, ...]
    seats: list[int]
    """Those that were played from this browser."""
    outcome: Literal["won", "lost", "over"] | None
    """`None` while it can be gone on with."""
    winner: str | None
    level: str | None
    """Of the bots, if one person played against bots of one level."""
    daily: str | None
    rung: str | None = None
    """Of the ladder."""


class You(Part):
    """What one page is told."""

    host: bool
    has_place: bool
    """They have a seat and mean to keep it, or are the host, or their browser runs the table."""
    seat_ids: list[int]
    claims: list[ClaimShown]
    note: NoteShown | None
    ready: bool
    last_game: int | None
    """The table's latest finished game, if they played in it."""
    played: GamePlayed | None
    """The game that is at the table, if it is one of theirs."""
    seat: int | None = None
    """The seat whose hand this is."""
    hand: Hand | None = None
    legal: tuple[str, ...] = ()
    slips: dict[str, float] | None = None
    """Moves to ask about before they are played, each with the score that it leaves."""
    may_guess: bool = False
    guess: int | None = None
    """The id of the seat that they expect to pay this round."""
    needs_cover: bool = False
    awaits_deal: bool = False
    """The seat came to this browser in mid-round, without its cards."""
    open_hands: dict[int, tuple[Card, ...]] | None = None


class Reacted(Reply):
    seat: int
    """Its id."""
    reaction: Reaction


class Reveal(Part):
    round: int
    hands: list[Hand | None]
    losses: tuple[int, ...]
    before: Pennies
    after: Pennies
    knocker: int | None
    verdict: Verdict
    guessed_right: list[int] | None = None
    """By their seats' ids. `None` if nobody guessed."""
    reacted: Reacted | None = None
    """A bot's, for the page to show once the hands are up."""


class Snapshot(Reply, tag="table"):
    table: TableShown
    you: You
    reveal: Reveal | UnsetType = UNSET
    """A page keeps the last one, so during a round only a new page is sent it."""


class Overview(Reply):
    snapshot: Snapshot
    games: list[GamePlayed]
    """Of those that were asked for, the ones that this browser played."""


class TablesFound(Reply):
    games: dict[str, int]
    """The latest game's number at each table, by its code."""


class ResultsFound(Reply):
    results: list[Result]


class Refused(Reply):
    why: Phrase
    busy: bool = False
    """The same request may work later."""
    final: bool = False
    """The page is no longer at the table, and there is no use in entering again."""

    @classmethod
    def of(cls, refusal: Refusal, *, at_the_door: bool = False) -> "Refused":
        busy = isinstance(refusal, Busy)
        return cls(refusal.phrase, busy, at_the_door and not busy)


class Offers(Reply):
    bots: list[str]


class Created(Reply):
    code: str


class Standing(Reply):
    """The scorekeeper's, at the start or after a round. Browsers store these."""

    pennies: Pennies
    dealer: int
    decks: int
    winner: int | None = None
    told: Verdict | None = None


class WhoKnocked(Reply):
    """The round can't be settled without that. `None` is for nobody."""

    seats: list[int | None]


class GameRecord(Reply):
    record: str
    seat: int
    is_you: bool
    is_whole: bool
    """It goes to the game's end."""


AnyReply = (
    Snapshot
    | Refused
    | Reacted
    | Offers
    | Created
    | Standing
    | WhoKnocked
    | GameRecord
    | Overview
    | TablesFound
    | ResultsFound
    | Advice
    | Reviewed
    | Posed
    | Judged
    | RoundWeighed
    | Recapped
    | Consulted
)
