"""Why each bot of a match loses: some of its games, judged by the coach."""

from dataclasses import dataclass
from typing import ClassVar

from thirtyone.arena.match import Match, game_on_engine, ready
from thirtyone.coach.judging import Judgement, decisions_in, judgement_of
from thirtyone.coach.steps import finish

MOST_GAMES = 60


@dataclass(frozen=True)
class Diagnosis:
    match: Match
    is_compiled: ClassVar[bool] = False
    most_jobs: ClassVar[int] = Match.most_jobs

    def play(self, games: range) -> dict[int, list[Judgement]]:
        """By game, and then by bot."""
        match, judged = ready(self.match), {}
        for number in games:
            game, order = game_on_engine(match, number)
            decisions = finish(decisions_in(game, range(len(order))))
            judged[number] = [
                judgement_of(decisions[order.index(bot)]) for bot in range(len(order))
            ]
        return judged
