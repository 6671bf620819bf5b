"""Says who pays for a round, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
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
        sentences = [*self._payments(outcome, losses, after), *self._fates(losses, after)]
        return Verdict(self._headline(outcome, low), " ".join(sentences))

    def winner(self, seat: int) -> str:
        return f"{self._says([seat], 'wins', 'win')} the game!"

    def _says(self, seats: Sequence[int], singular: str, plural: str) -> str:
        """Who, and the verb that agrees: "Bo pays", "You and Bo pay", "Five players pay"."""
        if len(seats) > _MOST_NAMED:
            return f"{number(len(seats)).capitalize()} players {plural}"
        names = ["You"] * (self.you in seats) + [self.names[s] for s in seats if s != self.you]
        return f"{listing(names)} {plural if len(seats) > 1 or self.you in seats else singular}"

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
            return [f"Everyone else {verbs[0]} {self._amount(1)}."]
        sentences = []
        for loss, is_out in product((2, 1), (False, True)):
            seats = [
                s for s, lost in enumerate(losses) if (lost, after[s] is None) == (loss, is_out)
            ]
            # Whoever goes out may have nothing to pay with, and has no seat to move up to.
            if not seats or (is_out and self.bus):
                continue
            sentence = (
                f"{self._says(seats, *(('owes', 'owe') if is_out else verbs))} {self._amount(loss)}"
            )
            if loss == 2:
                sentence += " for a lost knock"
            if len(seats) > 1:
                sentence += " each"
            elif self.bus and (left := after[seats[0]]) and left < 3:
                sentence += f", to the {bus_place(left)}"
            sentences.append(sentence + ".")
        if any(not losses[seat] for seat in outcome.lowest):
            sentences.append("A knocker who ties is safe.")
        return sentences

    def _amount(self, loss: int) -> str:
        return number(loss) if self.bus else pennies(loss)

    def _fates(self, losses: Sequence[int], after: Pennies) -> list[str]:
        words = ("on the stairs", "off the bus") if self.bus else ("floating", "out")
        return [
            f"{self._says(seats, 'is', 'are')} {fate}."
            for left, fate in zip((0, None), words, strict=True)
            if (seats := [seat for seat, loss in enumerate(losses) if loss and after[seat] == left])
        ]
