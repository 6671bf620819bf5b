"""Runs whole games between built-in bots in the simulator."""

from collections.abc import Sequence

from thirtyone.bots import Bot
from thirtyone.bots.catalog import RandomBot
from thirtyone.bots.compiled.lookups import Player, habit_records, hand_tables, set_rules
from thirtyone.bots.compiled.thinking import load_search, new_search
from thirtyone.bots.expert import Expert
from thirtyone.bots.habit import Habit
from thirtyone.bots.styles import EASY
from thirtyone.engine import Rules
from thirtyone.sim import shapes
from thirtyone.sim.cache import folder
from thirtyone.sim.match import play_rounds
from thirtyone.sim.shapes import Record

_NO_LIMIT = 2**62


class CompiledGames:
    """May be used from several threads at once."""

    def __init__(self, players: Sequence[Bot], rules: Rules, seed: int) -> None:
        self._seats, self._rules, self._seed = len(players), rules, seed
        self._habits = habit_records([_twin(player) for player in players])
        self._tables = hand_tables(rules.three_of_a_kind, rules.three_aces)
        self.play(range(0))  # Loads the compiled code, so that no batch's time includes that.

    def play(self, games: range) -> Record:
        """The match's record, with its `wins`, `rounds` and `turns`."""
        match = self.set_up(games)
        self.advance(match, _NO_LIMIT)
        return match

    def set_up(self, games: range) -> Record:
        match = shapes.new(shapes.MATCH)
        match["seed"], match["seats"] = self._seed, self._seats
        match["game"], match["last_game"] = games.start, games.stop
        match["first_lives"] = self._rules.lives(self._rules.pennies)
        match["has_searcher"] = shapes.BY_SEARCH in self._habits["way"]
        for part in ("round", "sight"):
            set_rules(match[part]["rules"], self._rules, self._seats)
        return match

    def advance(self, match: Record, rounds: int) -> None:
        play_rounds(match, new_search(), self._tables, self._habits, rounds)


def _twin(bot: Bot) -> Player:
    match bot:
        case Habit():
            return bot
        case Expert():
            return shapes.BY_SEARCH
        case RandomBot():
            return shapes.AT_RANDOM
    raise TypeError(f"{bot!r} has no twin in the simulator.")


def compile_all() -> None:
    load_search()
    CompiledGames([EASY, EASY], Rules(), 0)
    (folder() / "ready").touch()
