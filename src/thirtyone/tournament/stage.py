"""Tables to be played among some of the entrants. A batch may run in any process or machine."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pprint import pformat
from random import Random
from typing import ClassVar

from thirtyone import record
from thirtyone.bots import Bot, create
from thirtyone.bots.authored import BotFile
from thirtyone.engine import Game, Rules
from thirtyone.tournament.contestant import Forfeit
from thirtyone.tournament.entrants import MOST_ENTRANTS, Entrant
from thirtyone.tournament.referee import Referee
from thirtyone.tournament.results import Incident, Results, Sitting
from thirtyone.tournament.schedule import table_of
from thirtyone.words.phrases import printable

MOST_PROCESSES = MOST_ENTRANTS


@dataclass(frozen=True)
class Stage:
    entrants: tuple[Entrant, ...]
    playing: tuple[int, ...]
    players: int
    rules: Rules
    seed: int
    move_seconds: float
    is_compiled: ClassVar[bool] = False

    @property
    def most_jobs(self) -> int:
        """Each job keeps a process for every file, and memory mustn't grow with the cores."""
        files = sum(isinstance(each.bot, BotFile) for each in self.entrants)
        return MOST_PROCESSES // max(files, 1)

    def packed(self) -> "Stage":
        entrants = (
            replace(each, bot=each.bot.packed()) if isinstance(each.bot, BotFile) else each
            for each in self.entrants
        )
        return replace(self, entrants=tuple(entrants))

    @cached_property
    def _referees(self) -> dict[int, Referee]:
        return _referees(self.entrants, self.move_seconds, self.seed)

    def play(self, tables: range) -> Results:
        """A table depends on the seed and its own number alone."""
        results = Results()
        for number in tables:
            places = table_of(number, len(self.playing), self.players, self.seed)
            table, wins = [self.playing[place] for place in places], Counter[int | None]()
            for turned in range(self.players):
                seats = table[turned:] + table[:turned]
                wins[self._winner(seats, number, number * MOST_ENTRANTS + turned, results)] += 1
            table.sort()
            results.sittings[Sitting(tuple(table), tuple(wins[bot] for bot in table))] += 1
            results.games.update(dict.fromkeys(table, self.players))
            results.wins.update({bot: wins[bot] for bot in table})
        return results

    def _winner(self, seats: list[int], table: int, number: int, results: Results) -> int | None:
        """After a forfeit the others start again, so that no stand-in can sway their game."""
        while seats:
            # A last bot has to load to win, but has nobody to play.
            names = [self.entrants[bot].short_name for bot in seats]
            game = Game([*names, "nobody"][: max(len(seats), 2)], rules=self.rules, dealer=0)
            bots: list[Bot] = []
            try:
                for bot in seats:
                    bots.append(self._seated(bot, Random(f"{self.seed} {number} {bot}")))
                if len(seats) == 1:
                    return seats[0]
                winner = seats[self._play_out(game, bots, table)]
            except Forfeit as forfeit:
                bot = seats.pop(len(bots) if game.turn is None else game.turn)
                results.forfeits[bot, forfeit.cause] += 1
                if (bot, forfeit.cause) not in results.incidents:
                    results.incidents[bot, forfeit.cause] = _incident(number, forfeit, game)
            else:
                results.finished.update(seats)
                return winner
        return None

    def _seated(self, bot: int, dice: Random) -> Bot:
        entrant = self.entrants[bot]
        if isinstance(entrant.bot, str):
            return create(entrant.bot, dice.getrandbits(64))
        referee = self._referees[bot]
        referee.begin(dice.getrandbits(32))
        return referee

    def _play_out(self, game: Game, bots: list[Bot], table: int) -> int:
        deals = Random(f"{self.seed} deals {table}")
        while game.winner is None:
            # So that a round's cards don't depend on how many were drawn in the last.
            game.source.reseed(deals.getrandbits(64))
            game.deal()
            while (seat := game.turn) is not None:
                game.play(bots[seat](game.view(seat)))
        return game.winner


@lru_cache(1)
def _referees(entrants: tuple[Entrant, ...], seconds: float, seed: int) -> dict[int, Referee]:
    """A cluster's worker outlives a tournament, so the seed tells one from the next."""
    bots = enumerate(each.bot for each in entrants)
    return {number: Referee(bot, seconds) for number, bot in bots if isinstance(bot, BotFile)}


def _incident(number: int, forfeit: Forfeit, game: Game) -> Incident:
    view = pformat(game.view(game.turn), width=100, compact=True)
    given = "" if game.turn is None else f"\nIt was given this view:\n{view}\n"
    notes = f"\n{forfeit.detail.rstrip()}\n{given}".splitlines()
    comments = "".join(f"# {line}\n" for line in map(printable, notes))
    return Incident(number, forfeit.detail.rstrip(), f"{record.dumps(game)}\n{comments}")
