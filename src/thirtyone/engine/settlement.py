"""Who pays, who is out, who deals next and who has won. No cards are needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from thirtyone.engine.rules import MAX_PENNIES, MAX_PLAYERS, Rules
from thirtyone.engine.scoring import TOP_SCORE
from thirtyone.engine.text import BadInput, quoted

Pennies = tuple[int | None, ...]
"""Per seat: its pennies, or `None` once it is out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """How a round came out, in seats: who had 31, or else whose hands decide who pays."""

    lowest: Sequence[int] = ()
    highest: Sequence[int] = ()
    thirty_ones: Sequence[int] = ()
    knocker: int | None = None

    @classmethod
    def of_showdown(cls, deciding: Sequence[int], knocker: int | None, rules: Rules) -> "Outcome":
        if rules.who_pays == "lowest":
            return cls(lowest=deciding, knocker=knocker)
        return cls(highest=deciding, knocker=knocker)

    @classmethod
    def from_scores(
        cls, scores: Sequence[float | None], knocker: int | None, rules: Rules
    ) -> "Outcome":
        def scoring(target: float) -> tuple[int, ...]:
            return tuple(seat for seat, score in enumerate(scores) if score == target)

        if TOP_SCORE in scores:
            return cls(thirty_ones=scoring(TOP_SCORE), knocker=knocker)
        extreme = min if rules.who_pays == "lowest" else max
        return cls.of_showdown(scoring(extreme(s for s in scores if s is not None)), knocker, rules)


@dataclass(frozen=True, slots=True)
class Settlement:
    losses: tuple[int, ...]
    pennies: Pennies
    dealer: int
    winner: int | None


def settle(pennies: Pennies, dealer: int, outcome: Outcome, rules: Rules) -> Settlement:
    """The standing after a round, from the standing before it."""
    _check_outcome(outcome, pennies)
    losses = debts(pennies, outcome, rules)
    fewest = 0 if rules.free_ride else 1
    after = tuple(
        None if held is None or held - loss < fewest else held - loss
        for held, loss in zip(pennies, losses, strict=True)
    )
    if all(held is None for held in after):
        losses, after = (0,) * len(pennies), tuple(pennies)
    still_in = seats_after(dealer, after)
    return Settlement(losses, after, still_in[0], still_in[0] if len(still_in) == 1 else None)


def debts(standing: Sequence[object], outcome: Outcome, rules: Rules) -> tuple[int, ...]:
    """What each seat owes. One that is `None` in the standing was not in the round."""
    return tuple(
        0 if held is None else _owed(seat, outcome, rules) for seat, held in enumerate(standing)
    )


def seats_after(seat: int, pennies: Sequence[int | None]) -> list[int]:
    """The seats still in, in the order of play from `seat`'s left."""
    around = [*range(seat + 1, len(pennies)), *range(seat + 1)]
    return [other for other in around if pennies[other] is not None]


def check_players(players: int) -> None:
    if not 2 <= players <= MAX_PLAYERS:
        raise BadInput(f"A game needs 2 to {MAX_PLAYERS} players, not {players}.")


def opening_standing(players: int, pennies: Iterable[int | None] | None, rules: Rules) -> Pennies:
    """The pennies that a game starts with, once they are seen to make a playable table."""
    check_players(players)
    if pennies is None:
        return (rules.pennies,) * players
    standing = tuple(pennies) if isinstance(pennies, Iterable) else ()
    if len(standing) != players:
        raise BadInput(f"Give pennies for each of the {players} seats, not {quoted(pennies)}.")
    for held in standing:
        if held is not None and not is_whole(held, MAX_PENNIES + 1):
            raise BadInput(f"A player can hold 0 to {MAX_PENNIES} pennies, not {quoted(held)}.")
        if held == 0 and not rules.free_ride:
            raise BadInput("With no free ride, a player with 0 pennies is already out.")
    if len(seats_after(0, standing)) < 2:
        raise BadInput("At least two players must still be in: give two seats pennies.")
    return standing


def is_whole(value: object, below: int) -> bool:
    return not isinstance(value, bool) and hasattr(value, "__index__") and value in range(below)


def _owed(seat: int, outcome: Outcome, rules: Rules) -> int:
    if outcome.thirty_ones:
        owed = rules.knocker_pays_on_31 if seat == outcome.knocker else 1
        return 0 if seat in outcome.thirty_ones else owed
    if seat in outcome.highest or (outcome.lowest and seat not in outcome.lowest):
        return 0
    if seat != outcome.knocker:
        return 0 if rules.knocker_covers_tie and outcome.knocker in outcome.lowest else 1
    if len(set(outcome.lowest)) > 1:
        return min(rules.knocker_pays, rules.tied_knocker_pays)
    return rules.knocker_pays


def _check_outcome(outcome: Outcome, pennies: Pennies) -> None:
    if sum(map(bool, (outcome.lowest, outcome.highest, outcome.thirty_ones))) != 1:
        raise BadInput("Say either who was lowest, who was highest, or who had 31.")
    for seat in (*outcome.lowest, *outcome.highest, *outcome.thirty_ones, outcome.knocker):
        if seat is not None and not (is_whole(seat, len(pennies)) and pennies[seat] is not None):
            raise BadInput(f"Seat {quoted(seat)} was not in that round.")
