"""Learn to play: three stacked rounds against Pip, with a sentence for every move."""

from typing import NamedTuple

from thirtyone.engine import Card, Game
from thirtyone.tables.replies import Guide
from thirtyone.words.catalogue import phrase


class Step(NamedTuple):
    """What is said is a code in the catalogue."""

    move: str
    says: str
    otherwise: str = ""
    """The reason that the learner is given for any other move."""
    draws: str | None = None


class ScriptedRound(NamedTuple):
    hands: tuple[str, str]
    upcard: str
    steps: tuple[Step, ...]
    moral: str


FIRST_DEALER = 1
ROUNDS = (
    ScriptedRound(
        ("9H 7H KC", "5S 4S 8D"),
        "2C",
        (
            Step("draw", "lesson.aim", "lesson.aimWrong", draws="3S"),
            Step("discard 3S", "lesson.spare", "lesson.spareWrong"),
            Step("draw", "lesson.pipsTurn", draws="10H"),
            Step("discard 10H", "lesson.pipsTurn"),
            Step("take", "lesson.take", "lesson.takeWrong"),
            Step("discard KC", "lesson.king", "lesson.kingWrong"),
            Step("draw", "lesson.sum", draws="2S"),
            Step("discard 8D", "lesson.sum"),
            Step("knock", "lesson.knock", "lesson.knockWrong"),
            Step("draw", "lesson.lastTurn", draws="3D"),
            Step("discard 3D", "lesson.lastTurn"),
        ),
        "lesson.lowestPays",
    ),
    ScriptedRound(
        ("QD 9D 4S", "8C 6C 2H"),
        "5D",
        (
            Step("knock", "lesson.pipFirst"),
            Step("take", "lesson.answer", "lesson.answerWrong"),
            Step("discard 4S", "lesson.odd", "lesson.oddWrong"),
        ),
        "lesson.lostKnock",
    ),
    ScriptedRound(
        ("AS KS 6H", "7C 4D 9H"),
        "3C",
        (
            Step("draw", "lesson.ace", "lesson.aceWrong", draws="QS"),
            Step("discard 6H", "lesson.top", "lesson.topWrong"),
        ),
        "lesson.thirtyOne",
    ),
)


def deal(game: Game) -> None:
    scripted = ROUNDS[len(game.rounds)]
    game.deal(hands=scripted.hands, upcard=scripted.upcard)


def step(game: Game) -> Step | None:
    """The move that is due. It follows from the game alone, so a lesson survives a restart."""
    if game.turn is None:
        return None
    return ROUNDS[len(game.rounds) - 1].steps[len(game.rounds[-1].history) - 1]


def prepare(game: Game, due: Step) -> None:
    game.source.stack([Card(due.draws)] if due.draws else [])


def guide(game: Game) -> Guide:
    if due := step(game):
        return Guide(phrase(due.says), due.move if due.otherwise else None)
    return Guide(phrase(ROUNDS[len(game.rounds) - 1].moral), None)
