"""What a table asks of the kind of game that is played at it."""

from msgspec import Struct

from thirtyone.engine import Game, Rules
from thirtyone.words.catalogue import Phrase


class Guide(Struct):
    """What the lesson says now, and the learner's move for the page to point at."""

    says: Phrase
    move: str | None


class Script:
    """An ordinary game. The lesson and the daily deal each change some of these answers."""

    date: str | None = None
    first_dealer: int | None = None
    allows_help = True
    """Hints, head starts, and a timer that has a bot move for someone."""
    counts = True
    """Toward the table's standings, and as a game to review."""

    def fits(self, rules: Rules, players: int) -> bool:
        return True

    def deal(self, game: Game) -> None:
        game.deal()

    def prepare(self, game: Game, move: str) -> None:
        """This move is about to be played. It may be refused, or the stock may be stacked for it."""

    def due_move(self, game: Game) -> str | None:
        return None

    def bot_seed(self, record: str) -> int | None:
        return None

    def guide(self, game: Game) -> Guide | None:
        return None
