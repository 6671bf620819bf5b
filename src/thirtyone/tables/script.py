"""What a table asks of the kind of game that is played at it."""

from typing import Literal

from msgspec import Struct

from thirtyone.bots.catalog import Bot
from thirtyone.engine import Game, Rules
from thirtyone.words.catalogue import Phrase

Reaction = Literal["bravo", "wow", "oops", "laugh", "luck", "thanks"]


class Guide(Struct):
    """What the lesson says now, and the learner's move for the page to point at."""

    says: Phrase
    move: str | None


class Script:
    """An ordinary game. The lesson, the daily deal and the ladder each change some of these answers."""

    date: str | None = None
    rung: str | None = None
    first_dealer: int | None = None
    allows_help = True
    """Hints, head starts, and a timer that has a bot move for someone."""
    counts = True
    """Toward the table's standings, and as a game to review."""
    lasts = False
    """Beyond the table's first game."""

    def fits(self, rules: Rules, players: int) -> bool:
        return True

    def deal(self, game: Game) -> None:
        game.deal()

    def prepare(self, game: Game, move: str) -> None:
        """This move is about to be played. It may be refused, or the stock may be stacked for it."""

    def due_move(self, game: Game) -> str | None:
        return None

    def opponent(self) -> Bot | None:
        """It plays for every bot's seat, whatever that seat's level."""
        return None

    def reaction(self, game: Game) -> tuple[int, Reaction] | None:
        """A bot's seat, and how it takes the round that has just ended."""
        return None

    def bot_seed(self, record: str) -> int | None:
        return None

    def guide(self, game: Game) -> Guide | None:
        return None
