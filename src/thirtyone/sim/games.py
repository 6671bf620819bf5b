"""Runs whole games between built-in bots in the simulator."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thirtyone.bots.duelist import Duelist, is_usual_game
from thirtyone.bots.network import DUELIST_WEIGHTS
from thirtyone.bots.sight import rule_numbers
from thirtyone.engine import Rules
from thirtyone.sim import shapes
from thirtyone.sim.lookups import Player, bot_record, expert_networks, hand_tables
from thirtyone.sim.match import play_rounds
from thirtyone.sim.shapes import Record

_NO_LIMIT = 2**62


class CompiledGames:
    """May be used from several threads at once. `networks` stands in for the expert's own."""

    def __init__(
        self, players: Sequence[Player], rules: Rules, seed: int, networks: Any = None
    ) -> None:
        self._rules, self._seed = rules, seed
        self.bots = np.concatenate([bot_record(player) for player in players], dtype=shapes.BOT)
        self.networks = expert_networks() if networks is None else networks
        duelists = [isinstance(player, Duelist) for player in players]
        if any(duelists) and is_usual_game(rules, len(players)):
            self.bots["duel_network"][duelists] = len(self.networks)
            # `hard` discards by the last network, so that one stays last.
            parts = self.networks, expert_networks(DUELIST_WEIGHTS), self.networks[-1:]
            self.networks = np.concatenate(parts, dtype=shapes.NETWORK)
        self.tables = hand_tables(rules.three_of_a_kind, rules.three_aces)

    def play(self, games: range) -> Record:
        """The match's record, with its `wins`, `rounds` and `turns`."""
        match = self.set_up(games)
        self.advance(match, _NO_LIMIT)
        return match

    def set_up(self, games: range) -> Record:
        match, seats = shapes.new(shapes.MATCH), len(self.bots)
        match["seed"], match["seats"] = self._seed, seats
        match["game"], match["last_game"] = games.start, games.stop
        match["first_lives"] = self._rules.lives(self._rules.pennies)
        match["remembers"] = self.bots["way"].max() != shapes.BY_HABIT
        numbers = tuple(vars(rule_numbers(self._rules, seats)).values())
        match["round"]["rules"] = match["sight"]["rules"] = numbers
        return match

    def advance(self, match: Record, rounds: int) -> None:
        play_rounds(match, self.tables, self.bots, self.networks, rounds)
