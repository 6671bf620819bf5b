"""A whole tournament: a short trial, the rest without the bots that always forfeit, and the standings."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from thirtyone.arena.batches import play_batches
from thirtyone.arena.crew import Crew
from thirtyone.tournament.ratings import rate
from thirtyone.tournament.results import Incident, Results, Sitting
from thirtyone.tournament.schedule import tables_for
from thirtyone.tournament.stage import Stage

TRIAL_GAMES = 12


class Forfeits(NamedTuple):
    cause: str
    games: int
    first: Incident


@dataclass(frozen=True)
class Standing:
    name: str
    short_name: str
    rating: float
    interval: tuple[float, float]
    places: tuple[int, int]
    """The best and the worst that it could deserve."""
    games: int
    wins: int
    forfeits: list[Forfeits]
    is_retired: bool
    against: list[tuple[int, int]]
    """Its wins and the other's, at tables that they shared, for each bot in the standings."""

    @property
    def forfeited(self) -> int:
        return sum(each.games for each in self.forfeits)


class Tournament:
    def __init__(self, stage: Stage, games: int) -> None:
        self.stage, self.results = stage, Results()
        self._games, self._retired = games, list[int]()

    def play(self, crew: Crew) -> Iterator[float]:
        """The share that is done, after each batch. Bots retire only between the two stages, so
        that the order in which batches end changes nothing."""
        stage = self.stage
        trial = range(self._tables(stage, min(TRIAL_GAMES, self._games)))
        yield from self._play(crew, stage, trial)
        if self._games <= TRIAL_GAMES:
            return
        self._retired = [bot for bot in stage.playing if self._always_forfeits(bot)]
        playing = tuple(bot for bot in stage.playing if bot not in self._retired)
        if len(playing) > 1:
            stage = replace(stage, playing=playing, players=min(stage.players, len(playing)))
            rest = self._tables(stage, self._games) - self._tables(stage, TRIAL_GAMES)
            yield from self._play(crew, stage, range(trial.stop, trial.stop + rest))

    def _always_forfeits(self, bot: int) -> bool:
        """It may have won some games, where the others forfeited first."""
        forfeits = sum(self.results.forfeits_of(bot).values())
        return not self.results.finished[bot] and forfeits >= TRIAL_GAMES / self.stage.players

    def _tables(self, stage: Stage, games: int) -> int:
        return tables_for(games, len(stage.playing), stage.players)

    def _play(self, crew: Crew, stage: Stage, tables: range) -> Iterator[float]:
        for batch in play_batches(crew, stage, tables):
            self.results.add(batch)
            yield (
                sum(self.results.games[b] for b in stage.playing) / len(stage.playing) / self._games
            )

    def standings(self) -> list[Standing]:
        results, bots = self.results, range(len(self.stage.entrants))
        ratings = rate(results.sittings + self._walkovers(), len(bots))
        order = sorted(bots, key=lambda bot: (bot in self._retired, -ratings.points[bot]))
        beat = Counter[tuple[int, int]]()
        for (table, wins), count in results.sittings.items():
            for one, won in zip(table, wins, strict=True):
                beat.update({(one, other): won * count for other in table if other != one})
        return [
            Standing(
                self.stage.entrants[bot].name,
                self.stage.entrants[bot].short_name,
                ratings.points[bot],
                ratings.interval(bot),
                (
                    1 + sum(ratings.is_above(other, bot) for other in bots),
                    len(bots) - sum(ratings.is_above(bot, other) for other in bots),
                ),
                results.games[bot],
                results.wins[bot],
                [
                    Forfeits(cause, games, results.incidents[bot, cause])
                    for cause, games in results.forfeits_of(bot).items()
                ],
                bot in self._retired,
                [(beat[bot, other], beat[other, bot]) for other in order],
            )
            for bot in order
        ]

    def _walkovers(self) -> Counter[Sitting]:
        """A retired bot is rated as if it had gone on forfeiting."""
        others = [bot for bot in self.stage.playing if bot not in self._retired]
        return Counter(
            {
                Sitting((bot, other), (0, 2)): ceil(self.results.games[other] / 2 / len(others))
                for bot in self._retired
                for other in others
            }
        )
