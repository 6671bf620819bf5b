"""Says who pays for a round, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from thirtyone.engine import Outcome, Pennies, Result
from thirtyone.engine.rules import LAP_LIMIT
from thirtyone.words.phrases import bus_place, listing, number, pennies

_MOST_NAMED = 3
_WHY_SHOWN = {
    "lap limit": f"Nobody knocked in {LAP_LIMIT} laps.",
    "empty stock": "The stock ran out.",
}


class Verdict(NamedTuple):
    headline: str
    detail: str

    def __str__(self) -> str:
        return f"{self.headline}{'' if self.headline.endswith('!') else '.'} {self.detail}"


@dataclass(frozen=True)
class Narrator:
    names: Sequence[str]
    you: int | None = None
    """The seat to speak to as "you"."""
    bus: bool = False

    def result(self, result: Result) -> Verdict:
        outcome = Outcome.from_scores(result.scores, result.knocker)
        low = min(score for score in result.scores if score is not None)
        headline, detail = self.outcome(outcome, result.losses, result.pennies, low)
        return Verdict(headline, f"{_WHY_SHOWN.get(result.ending, '')} {detail}".strip())

    def outcome(
        self, outcome: Outcome, losses: Sequence[int], after: Pennies, low: float | None = None
    ) -> Verdict:
        """`low` is the lowest score, where it is known."""
        sentences = self._payments(outcome, losses, after)
        return Verdict(self._headline(outcome, low), " ".join(sentences))

    def winner(self, seat: int) -> str:
        return f"{self._says([seat], 'wins', 'win')} the game!"

    def _says(self, seats: Sequence[int], singular: str, plural: str) -> str:
        """Who, and the verb that agrees: "Bo pays", "You and Bo pay", "Five players pay"."""
        if len(seats) > _MOST_NAMED:
            return f"{number(len(seats)).capitalize()} players {plural}"
        names = ["You"] * (self.you in seats) + [self.names[s] for s in seats if s != self.you]
        return f"{listing(names)} {plural if self._is_plural(seats) else singular}"

    def _is_plural(self, seats: Sequence[int]) -> bool:
        return len(seats) > 1 or self.you in seats

    def _headline(self, outcome: Outcome, low: float | None) -> str:
        score = "" if low is None else f" with {low}"
        if outcome.thirty_ones:
            return f"{self._says(outcome.thirty_ones, 'has', 'have')} 31!"
        if len(outcome.lowest) > 1:
            return f"{number(len(outcome.lowest)).capitalize()} tie for lowest{score}"
        if outcome.knocker in outcome.lowest:
            return f"{self._says(outcome.lowest, 'knocked', 'knocked')} and lost{score}"
        return f"{self._says(outcome.lowest, 'is', 'are')} lowest{score}"

    def _payments(self, outcome: Outcome, losses: Sequence[int], after: Pennies) -> list[str]:
        verbs = ("moves up", "move up") if self.bus else ("pays", "pay")
        if not any(losses):
            everyone_had_31 = bool(outcome.thirty_ones)
            cause = "" if everyone_had_31 else "That would put everyone out, so "
            return [f"{cause}nobody {verbs[0]}.".capitalize()]
        if outcome.thirty_ones and sum(losses) > 1:
            return [f"Everyone else {verbs[0]} {self._amount(1)}.", *self._fates(losses, after)]
        alike: dict[tuple[int, int | None], list[int]] = {}
        for seat, (loss, left) in enumerate(zip(losses, after, strict=True)):
            if loss:
                alike.setdefault((loss, left and 1), []).append(seat)
        sentences = [
            self._payment(seats, losses[seats[0]], after[seats[0]], len(alike) > 1)
            for seats in sorted(alike.values(), key=lambda seats: -losses[seats[0]])
        ]
        if any(not losses[seat] for seat in outcome.lowest):
            sentences.append("A knocker who ties is safe.")
        return sentences

    def _payment(self, seats: list[int], loss: int, left: int | None, has_company: bool) -> str:
        """Of seats that lose the same, and are left alike: with pennies, floating or out."""
        amount = self._amount(loss) + " each" * (len(seats) > 1)
        amount += " for knocking" * (loss == 2 and has_company)
        if self.bus and left is None:
            return f"{self._says(seats, 'is', 'are')} off the bus."
        if self.bus:
            is_named = left == 0 or (len(seats) == 1 and left in (1, 2))
            where = f", to the {bus_place(left or 0)}" * is_named
            return f"{self._says(seats, 'moves', 'move')} up {amount}{where}."
        verbs = ("owes", "owe") if left is None else ("pays", "pay")
        be = "are" if self._is_plural(seats) else "is"
        fate = "" if left else f", and {be} {'out' if left is None else 'floating'}"
        return f"{self._says(seats, *verbs)} {amount}{fate}."

    def _amount(self, loss: int) -> str:
        return number(loss) if self.bus else pennies(loss)

    def _fates(self, losses: Sequence[int], after: Pennies) -> list[str]:
        words = ("on the stairs", "off the bus") if self.bus else ("floating", "out")
        return [
            f"{self._says(seats, 'is', 'are')} {fate}."
            for left, fate in zip((0, None), words, strict=True)
            if (seats := [seat for seat, loss in enumerate(losses) if loss and after[seat] == left])
        ]
