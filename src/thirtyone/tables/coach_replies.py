"""What the coach tells a page."""

from typing import Literal

from msgspec import Struct

from thirtyone.engine import Card, Pennies, Rules
from thirtyone.tables.wire import Hand, Reply
from thirtyone.words.catalogue import Phrase
from thirtyone.words.verdict import Verdict


class RatedMove(Struct):
    move: str
    name: Phrase
    win: float
    risk: float
    as_good: bool


class Advice(Reply, tag="hint"):
    version: int
    reason: Phrase
    moves: list[RatedMove]


class Mistake(Struct):
    round: int
    lap: int
    turn: int
    played: str
    played_name: Phrase
    cost: float
    hand: list[Card]
    upcard: Card | None
    knocker: int | None
    pennies: Pennies
    known: list[list[Card]]
    reason: Phrase
    moves: list[RatedMove]


class PlayerReviewed(Struct):
    seat: int
    summary: Phrase
    luck: float
    cost: float
    error_rate: float
    decisions: int
    mistakes: list[Mistake]


class TurnRetold(Struct):
    seat: int
    action: Literal["draw", "take", "knock"]
    got: Card | None
    threw: Card | None
    hand: Hand | None = None


class Retold(Struct):
    """A round with all cards face up."""

    hands: list[Hand | None]
    upcard: Card
    turns: list[TurnRetold]
    verdict: Verdict


class Posed(Reply):
    """A puzzle. Browsers store these, made of their own mistakes."""

    position: Mistake
    names: list[str]
    seat: int
    rules: Rules


class Reviewed(Reply):
    rules: Rules
    names: list[str]
    chances: list[list[float]]
    players: list[PlayerReviewed]
    rounds: list[Retold]
