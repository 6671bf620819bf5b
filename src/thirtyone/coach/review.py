"""The review of a game: each decision judged on what its player could know, and luck apart."""

from collections.abc import Collection

from thirtyone.bots.knowledge import known_cards, lap, turns_played
from thirtyone.bots.standing import winning_chances
from thirtyone.coach.advice import Hint, rate
from thirtyone.coach.luck import luck_in
from thirtyone.coach.reasons import move_name, reason
from thirtyone.coach.retelling import Retold, moments, retell, standings
from thirtyone.coach.steps import Steps, finish
from thirtyone.coach.weighing import weigh
from thirtyone.engine import Card, Game, Move, Pennies, Rules, View
from thirtyone.engine.text import BadInput
from thirtyone.words.catalogue import Phrase, phrase
from thirtyone.words.wire import Part, Reply

# The most pennies given away in 100 decisions, and the most winning chance in all, for each grade.
_GRADES = ((0.3, 0.1, "best"), (1.0, 0.2, "good"), (2.0, 0.35, "fair"))
_NOTABLE_LUCK = 0.15


class Mistake(Hint):
    """With the hint that would have been given, and all that the player could see."""

    round: int
    lap: int
    turn: int
    played: str
    played_name: Phrase
    cost: float
    pennies_lost: float
    hand: tuple[Card, ...]
    upcard: Card | None
    knocker: int | None
    pennies: Pennies
    known: tuple[tuple[Card, ...], ...]


class PlayerReviewed(Part):
    seat: int
    summary: Phrase
    luck: float
    cost: float
    error_rate: float
    decisions: int
    mistakes: list[Mistake]


class Reviewed(Reply):
    rules: Rules
    names: tuple[str, ...]
    winner: int | None
    chances: list[list[float]]
    players: list[PlayerReviewed]
    rounds: list[Retold]


def review(
    game: Game, seats: Collection[int] | None = None, not_yours: Collection[int] = ()
) -> Reviewed:
    """Review the finished rounds, for these seats or all."""
    return finish(review_in_steps(game, seats, not_yours))


def review_in_steps(
    game: Game, seats: Collection[int] | None = None, not_yours: Collection[int] = ()
) -> Steps[Reviewed]:
    """`not_yours` numbers the moves that a bot made for a person, from 0 across all the rounds."""
    everyone = range(len(game.names))
    seats = everyone if seats is None else seats
    if not game.results:
        raise BadInput("No round of this game has finished, so there is nothing to review.")
    if stranger := [seat for seat in seats if seat not in everyone]:
        raise BadInput(f"The seats of this game are 0 to {everyone[-1]}, not {stranger[0]}.")
    verdicts: dict[int | None, list[Mistake | None]] = {seat: [] for seat in seats}
    for number, (then, move) in enumerate(moments(game)):
        if then.turn in seats and number not in not_yours and len(then.legal_moves()) > 1:
            verdicts[then.turn].append(judge(game.names, then.view(then.turn), move))
            yield
    luck = yield from luck_in(game)
    chances = [
        [round(chance, 4) for chance in winning_chances(held, game.rules)]
        for held in standings(game)
    ]
    players = [_player(seat, verdicts[seat], luck[seat]) for seat in seats]
    return Reviewed(game.rules, game.names, game.winner, chances, players, [*retell(game)])


def smallest_mistake(view: View) -> float:
    """In pennies. Below it, too many turn out to be none when they are played out.

    Late in a round more hangs on what the others hold, and the estimates are less sure.
    """
    return min(max(0.05 * lap(view), 0.1), 0.3)


def judge(names: tuple[str, ...], view: View, move: Move) -> Mistake | None:
    """The mistake, if it was one."""
    options = weigh([view])
    played = next(option for option in options if option.move is move)
    if played.cost < smallest_mistake(view):
        return None
    return Mistake(
        reason(view, options, names),
        [rate(option, view) for option in options],
        round=len(view.results) + 1,
        lap=lap(view),
        turn=turns_played(view),
        played=str(move),
        played_name=move_name(move, view),
        cost=round(options[0].win - played.win, 4),
        pennies_lost=round(played.cost, 3),
        hand=view.hand,
        upcard=view.upcard,
        knocker=view.knocker,
        pennies=view.pennies,
        known=known_cards(view),
    )


def _player(seat: int, verdicts: list[Mistake | None], luck: float) -> PlayerReviewed:
    mistakes = sorted(filter(None, verdicts), key=lambda mistake: -mistake.cost)
    error_rate = 100 * sum(mistake.pennies_lost for mistake in mistakes) / max(len(verdicts), 1)
    cost = sum(mistake.cost for mistake in mistakes)
    grade = next(
        (words for worst, most, words in _GRADES if error_rate <= worst and cost <= most), None
    )
    grade = (grade or ("slips" if len(mistakes) > 1 else "slip")) if verdicts else "none"
    sign = (luck >= _NOTABLE_LUCK) - (luck <= -_NOTABLE_LUCK)
    play, cards = phrase("hint.play", grade=grade), phrase("hint.luck", sign=sign)
    summary = phrase("hint.summary", play=play, luck=cards)
    return PlayerReviewed(
        seat, summary, round(luck, 4), round(cost, 4), round(error_rate, 2), len(verdicts), mistakes
    )
