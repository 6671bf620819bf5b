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
    """The reason that the learner is given for a move that is in no line."""
    draws: str | None = None


Line = tuple[Step, ...]
"""One way through a round. Its last step is no move, but the moral."""


class ScriptedRound(NamedTuple):
    hands: tuple[str, str]
    upcard: str
    lines: tuple[Line, ...]
    """One for each sound way to play. The first that still fits is the one that is taught."""


def _collecting(spare: str, other_spare: Step) -> Line:
    return (
        Step("draw", "lesson.aim", "lesson.aimWrong", draws="3S"),
        Step(f"discard {spare}", "lesson.spare", "lesson.spareWrong"),
        *_pip_draws("10H", "lesson.pipsTurn"),
        Step("take", "lesson.take", "lesson.takeWrong"),
        other_spare,
        Step("draw", "lesson.sum", draws="2S"),
        Step("discard 8D", "lesson.sum"),
    )


def _pip_draws(card: str, says: str) -> Line:
    return Step("draw", says, draws=card), Step(f"discard {card}", says)


_OPENINGS = (
    _collecting("3S", Step("discard KC", "lesson.king", "lesson.kingWrong")),
    _collecting("KC", Step("discard 3S", "lesson.odd", "lesson.spareWrong")),
)
_ONE_MORE_DRAW = (
    Step("draw", "lesson.knock", "lesson.knockWrong", draws="QH"),
    Step("discard 7H", "lesson.queen", "lesson.queenWrong"),
    *_pip_draws("4C", "lesson.pipsTurn"),
)
_KNOCKING = (
    Step("knock", "lesson.knock", "lesson.knockWrong"),
    *_pip_draws("3D", "lesson.lastTurn"),
    Step("", "lesson.lowestPays"),
)
_DRAWING_TO_31 = (
    Step("draw", "lesson.knock", "lesson.knockWrong", draws="AH"),
    Step("discard 9H", "lesson.lucky", "lesson.luckyWrong"),
    Step("", "lesson.early31"),
)
_ENDINGS = (_KNOCKING, _ONE_MORE_DRAW + _KNOCKING, _ONE_MORE_DRAW + _DRAWING_TO_31)
_ANSWERING = (
    Step("knock", "lesson.pipFirst"),
    Step("take", "lesson.answer", "lesson.answerWrong"),
    Step("discard 4S", "lesson.odd", "lesson.oddWrong"),
    Step("", "lesson.lostKnock"),
)
_MAKING_31 = (
    Step("draw", "lesson.ace", "lesson.aceWrong", draws="QS"),
    Step("discard 6H", "lesson.top", "lesson.topWrong"),
    Step("", "lesson.thirtyOne"),
)
_KNOCKING_WITH_21 = (
    Step("knock", "lesson.ace", "lesson.aceWrong"),
    *_pip_draws("2D", "lesson.lastTurn"),
    Step("", "lesson.without31"),
)

ROUNDS = (
    ScriptedRound(
        ("9H 7H KC", "5S 4S 8D"),
        "2C",
        tuple(opening + ending for opening in _OPENINGS for ending in _ENDINGS),
    ),
    ScriptedRound(("QD 9D 4S", "8C 6C 2H"), "5D", (_ANSWERING,)),
    ScriptedRound(("AS KS 6H", "7C 4D 9H"), "3C", (_MAKING_31, _KNOCKING_WITH_21)),
)


class Lesson(Script):
    first_dealer = 1
    allows_help = counts = False

    def fits(self, rules: Rules, players: int) -> bool:
        return (rules, players) == (USUAL_RULES, 2)

    def deal(self, game: Game) -> None:
        scripted = ROUNDS[len(game.rounds)]
        game.deal(hands=scripted.hands, upcard=scripted.upcard)

    def prepare(self, game: Game, move: str) -> None:
        steps = _next_steps(game)
        played = next((step for step in steps if step.move == move), None)
        if not played:
            raise Refusal(steps[0].otherwise or "refused.notYourTurn")
        game.source.stack([Card(played.draws)] if played.draws else [])

    def due_move(self, game: Game) -> str:
        return _next_steps(game)[0].move

    def guide(self, game: Game) -> Guide:
        due = _next_steps(game)[0]
        return Guide(phrase(due.says), due.move if due.otherwise else None)


def is_lesson(game: Game) -> bool:
    """A table forgets its script after the first game, so this goes by the record's first deal."""
    return tuple(" ".join(hand) for hand in game.rounds[0].dealt.values()) == ROUNDS[0].hands


def _next_steps(game: Game) -> list[Step]:
    """They follow from the game alone, so a lesson survives a restart."""
    made = [
        f"discard {card}" if action == "discard" else action
        for action, _, card in game.rounds[-1].history[1:]
    ]
    lines = ROUNDS[len(game.rounds) - 1].lines
    return [line[len(made)] for line in lines if [step.move for step in line[: len(made)]] == made]
