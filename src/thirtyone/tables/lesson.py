"""Learn to play: three stacked rounds against Pip, with a sentence for every move."""

from typing import NamedTuple

from thirtyone.engine import Card, Game, Rules
from thirtyone.engine.rules import USUAL_RULES
from thirtyone.tables.script import Guide, Script
from thirtyone.words.catalogue import phrase
from thirtyone.words.refusal import Refusal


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


class Lesson(Script):
    first_dealer = 1
    allows_help = counts = False

    def fits(self, rules: Rules, pennies: list[int]) -> bool:
        return (rules, pennies) == (USUAL_RULES, [3, 3])

    def deal(self, game: Game) -> None:
        scripted = ROUNDS[len(game.rounds)]
        game.deal(hands=scripted.hands, upcard=scripted.upcard)

    def prepare(self, game: Game, move: str) -> None:
        due = _step(game)
        if move != due.move:
            raise Refusal(due.otherwise or "refused.notYourTurn")
        game.source.stack([Card(due.draws)] if due.draws else [])

    def due_move(self, game: Game) -> str:
        return _step(game).move

    def guide(self, game: Game) -> Guide:
        if game.turn is None:
            return Guide(phrase(ROUNDS[len(game.rounds) - 1].moral), None)
        due = _step(game)
        return Guide(phrase(due.says), due.move if due.otherwise else None)


def _step(game: Game) -> Step:
    """It follows from the game alone, so a lesson survives a restart."""
    return ROUNDS[len(game.rounds) - 1].steps[len(game.rounds[-1].history) - 1]
