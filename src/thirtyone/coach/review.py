"""The review of a game: each decision judged on what its player could know, and luck apart."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from thirtyone.bots.knowledge import known_cards, lap, turns_played
from thirtyone.coach.advice import describe, is_worse
from thirtyone.coach.luck import RoundLuck
from thirtyone.coach.reasons import move_name
from thirtyone.coach.retelling import retell
from thirtyone.coach.standing import penny_worth, winning_chances
from thirtyone.coach.weighing import weigh
from thirtyone.engine import DRAW, Game, Move, View
from thirtyone.record.read import loads, replay

Json = dict[str, Any]
_FIRST_LOOK, _SECOND_LOOK = 200, 3000
SMALLEST_MISTAKE = 0.05
"""As a share of a penny."""
# Pennies given away in 100 decisions, up to which play is called each of these.
GRADES = ((0.3, "very well"), (1.0, "well"), (2.0, "fairly well"))
_NOTABLE_LUCK = 0.15


@dataclass(frozen=True)
class Decision:
    round: int
    view: View
    move: Move


def review(
    text: str,
    seats: Collection[int] | None = None,
    each: Callable[..., Iterable[Json | None]] = map,
) -> Json:
    """Review the finished rounds of a record, for these seats or all. `each` may use threads."""
    game = loads(text)
    everyone = range(len(game.names))
    seats = everyone if seats is None else seats
    if not game.results:
        raise ValueError("No round of this game has finished, so there is nothing to review.")
    if stranger := [seat for seat in seats if seat not in everyone]:
        raise ValueError(f"The seats of this game are 0 to {everyone[-1]}, not {stranger[0]}.")
    decisions, luck = _follow(text, game, seats)
    verdicts = list(each(lambda decision: judge(decision, game.names), decisions))
    standings = [game.first_pennies, *(result.pennies for result in game.results)]
    players = []
    for seat in seats:
        own = [
            verdict
            for decision, verdict in zip(decisions, verdicts, strict=True)
            if decision.view.seat == seat
        ]
        players.append(_player(seat, own, luck[seat]))
    return {
        "names": game.names,
        "winner": game.winner,
        "chances": [[round(c, 4) for c in winning_chances(held, game.rules)] for held in standings],
        "players": players,
        "rounds": retell(game),
    }


def judge(decision: Decision, names: tuple[str, ...]) -> Json | None:
    """The mistake, if it was one. A suspect move is searched again, longer and on new deals."""
    view = decision.view
    assert view.seat is not None
    penny = penny_worth(view.pennies, view.rules, view.seat)
    least = SMALLEST_MISTAKE * penny
    played = next(
        option for option in weigh([view], _FIRST_LOOK, 1) if option.move is decision.move
    )
    if played.cost == 0 or played.cost + played.noise < least:
        return None
    options = weigh([view], _SECOND_LOOK, 2)
    played = next(option for option in options if option.move is decision.move)
    if not is_worse(played, least):
        return None
    return {
        "round": decision.round + 1,
        "lap": lap(view),
        "turn": turns_played(view),
        "played": str(decision.move),
        "played_name": move_name(decision.move, view),
        "cost": round(played.cost, 4),
        "pennies_lost": round(played.cost / penny, 3),
        "hand": view.hand,
        "upcard": view.upcard,
        "knocker": view.knocker,
        "pennies": view.pennies,
        "known": known_cards(view),
        **describe(view, options, names),
    }


def _follow(text: str, whole: Game, seats: Collection[int]) -> tuple[list[Decision], list[float]]:
    finished = whole.rounds[: len(whole.results)]
    lucks = [RoundLuck(played.dealt, whole.rules) for played in finished]
    decisions: list[Decision] = []

    def watch(game: Game, move: Move) -> None:
        number, current = len(game.rounds) - 1, game.rounds[-1]
        if number == len(finished):
            return
        if move is DRAW:
            lucks[number].note_draw(current, finished[number].drawn[len(current.drawn)])
        if current.turn in seats and len(current.legal_moves) > 1:
            decisions.append(Decision(number, game.view(current.turn), move))

    replay(text, watch)
    before = [whole.first_pennies, *(result.pennies for result in whole.results)]
    by_round = [luck.in_winning_chances(held) for luck, held in zip(lucks, before, strict=False)]
    return decisions, [sum(seat) for seat in zip(*by_round, strict=True)]


def _player(seat: int, verdicts: list[Json | None], luck: float) -> Json:
    mistakes = sorted(filter(None, verdicts), key=lambda mistake: -mistake["cost"])
    error_rate = 100 * sum(mistake["pennies_lost"] for mistake in mistakes) / max(len(verdicts), 1)
    grade = next((words for most, words in GRADES if error_rate <= most), None)
    play = f"played {grade}" if grade else "made some costly moves"
    cards = "had good cards" if luck > 0 else "had bad cards"
    if abs(luck) < _NOTABLE_LUCK:
        cards = "had ordinary luck"
    return {
        "seat": seat,
        "summary": f"{play} and {cards}" if verdicts else f"had no choices to make, and {cards}",
        "luck": round(luck, 4),
        "cost": round(sum(mistake["cost"] for mistake in mistakes), 4),
        "error_rate": round(error_rate, 2),
        "decisions": len(verdicts),
        "mistakes": mistakes,
    }
