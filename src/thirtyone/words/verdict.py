"""Who pays for a round, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from thirtyone.engine import Outcome, Pennies, Result, Rules
from thirtyone.engine.rules import LAP_LIMIT
from thirtyone.engine.settlement import debts
from thirtyone.words.catalogue import Phrase, phrase

_WHY_SHOWN = {
    "lap limit": [phrase("verdict.lapLimit", laps=LAP_LIMIT)],
    "empty stock": [phrase("verdict.emptyStock")],
}


@dataclass(frozen=True, slots=True)
class Verdict:
    headline: Phrase
    details: list[Phrase]

    def detail(self, bus: bool = False) -> str:
        return " ".join(detail.words(bus) for detail in self.details)

    def words(self, bus: bool = False) -> str:
        headline, details = self.headline, self.detail(bus)
        return phrase("verdict.told", code=headline.code, headline=headline, details=details).words(
            bus
        )

    def __str__(self) -> str:
        return self.words()


@dataclass(frozen=True)
class Narrator:
    names: Sequence[str]
    rules: Rules
    you: int | None = None
    """The seat to speak to as "you"."""

    def result(self, result: Result) -> Verdict:
        outcome = Outcome.from_scores(result.scores, result.knocker, self.rules)
        told = self.outcome(outcome, result.losses, result.pennies, result.scores)
        return Verdict(told.headline, _WHY_SHOWN.get(result.ending, []) + told.details)

    def outcome(
        self,
        outcome: Outcome,
        losses: Sequence[int],
        after: Pennies,
        scores: Sequence[float | None] | None = None,
    ) -> Verdict:
        headline = self._headline(outcome, scores or [None] * len(losses))
        return Verdict(headline, self._payments(outcome, losses, after))

    def winner(self, seat: int) -> Phrase:
        return phrase("verdict.winner", players=self._players([seat]))

    def _players(self, seats: Sequence[int]) -> list[str | None]:
        others = [self.names[seat] for seat in seats if seat != self.you]
        return [None, *others] if self.you in seats else [*others]

    def _headline(self, outcome: Outcome, scores: Sequence[float | None]) -> Phrase:
        if outcome.thirty_ones:
            return phrase("verdict.thirtyOne", players=self._players(outcome.thirty_ones))
        deciding, knocker = outcome.lowest or outcome.highest, outcome.knocker
        players, score = self._players(deciding), scores[deciding[0]]
        if len(outcome.lowest) > 1:
            return phrase("verdict.tieForLowest", count=len(players), score=score)
        if knocker is not None and (knocker in deciding) == bool(outcome.lowest):
            return phrase(
                "verdict.lostKnock", players=self._players([knocker]), score=scores[knocker]
            )
        if len(outcome.highest) > 1:
            return phrase("verdict.tieForHighest", count=len(players), score=score)
        return phrase(
            "verdict.lowest" if outcome.lowest else "verdict.highest", players=players, score=score
        )

    def _payments(self, outcome: Outcome, losses: Sequence[int], after: Pennies) -> list[Phrase]:
        if not any(losses):
            was_owed = any(debts(after, outcome, self.rules))
            return [phrase("verdict.everyoneOut" if was_owed else "verdict.nobodyPays")]
        has_lost_knock = outcome.highest and outcome.knocker not in (None, *outcome.highest)
        if not (outcome.lowest or has_lost_knock) and max(losses) == 1 < sum(losses):
            return [phrase("verdict.othersPay"), *self._fates(losses, after)]
        # Those who lose the same, and are left alike: with pennies, floating or out.
        alike: dict[tuple[int, int | None], list[int]] = {}
        for seat, (loss, left) in enumerate(zip(losses, after, strict=True)):
            if loss:
                alike.setdefault((loss, left and 1), []).append(seat)
        sentences = [
            self._payment(seats, losses[seats[0]], after[seats[0]], len(alike) > 1)
            for seats in sorted(alike.values(), key=lambda seats: -losses[seats[0]])
        ]
        if any(seat == outcome.knocker and not losses[seat] for seat in outcome.lowest):
            sentences.append(phrase("verdict.safeKnocker"))
        if any(seat != outcome.knocker and not losses[seat] for seat in outcome.lowest):
            sentences.append(phrase("verdict.coveredTie"))
        return sentences

    def _payment(self, seats: list[int], loss: int, left: int | None, has_company: bool) -> Phrase:
        if loss == 2 and has_company:
            return phrase("verdict.payForKnocking", players=self._players(seats), left=left)
        return phrase("verdict.pay", players=self._players(seats), count=loss, left=left)

    def _fates(self, losses: Sequence[int], after: Pennies) -> list[Phrase]:
        def left_with(left: int | None) -> list[str | None]:
            return self._players([s for s, loss in enumerate(losses) if loss and after[s] == left])

        floating, out = left_with(0), left_with(None)
        fates = [phrase("verdict.floating", players=floating), phrase("verdict.out", players=out)]
        return [fate for fate in fates if fate.values["players"]]
