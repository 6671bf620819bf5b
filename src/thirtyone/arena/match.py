"""What is to be played, and playing a batch of it. A batch may run in any thread, process or machine."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from typing import ClassVar

from thirtyone import record
from thirtyone.arena.tally import LOSSES_KEPT, Loss, Tally
from thirtyone.bots import create
from thirtyone.bots.authored import BotFile, names_a_file, seed_generators
from thirtyone.bots.failures import play_move
from thirtyone.engine import Game, Rules
from thirtyone.engine.text import BadInput


@dataclass(frozen=True)
class Match:
    bots: tuple[str, ...]
    files: tuple[BotFile | None, ...]
    rules: Rules
    seed: int
    keeps_losses: bool
    """Keep records of games that the first bot lost."""
    is_compiled: bool
    could_be_compiled: bool = False
    """It would be, if the extra `fast` were installed."""
    most_jobs: ClassVar[int] = 1024

    @classmethod
    def between(
        cls, bots: list[str], rules: Rules, seed: int, keeps_losses: bool = False
    ) -> "Match":
        files = tuple(BotFile.read(bot) if names_a_file(bot) else None for bot in bots)
        for bot, file in zip(bots, files, strict=True):
            if not file:
                create(bot)
        Game(bots, rules=rules)
        has_twins = not (any(files) or keeps_losses)
        is_compiled = has_twins and _has_simulator()
        return cls(
            tuple(bots),
            files,
            rules,
            seed,
            keeps_losses,
            is_compiled,
            has_twins and not is_compiled,
        )

    def packed(self) -> "Match":
        return replace(self, files=tuple(file and file.packed() for file in self.files))

    def play(self, games: range) -> Tally:
        """A game depends on the seed and its own number alone."""
        if self.is_compiled:
            return _compiled_player(self)(games)
        tally = Tally((0,) * len(self.bots))
        match = ready(self)
        for number in games:
            tally += _play_on_engine(match, number, len(tally.losses) < LOSSES_KEPT)
        return tally


def _has_simulator() -> bool:
    try:
        import_module("thirtyone.sim.jit")
    except ImportError:
        return False
    return True


@lru_cache(maxsize=4)
def ready(match: Match) -> Match:
    """Each batch brings a copy. The first is kept, as its files have found their folders."""
    for file in filter(None, match.files):
        file.fresh()
    return match


def game_on_engine(match: Match, number: int) -> tuple[Game, list[int]]:
    """With the bot of each seat."""
    dice = random.Random(f"{match.seed} {number}")
    order = dice.sample(range(len(match.bots)), len(match.bots))
    game = Game(
        [match.bots[entrant] for entrant in order], rules=match.rules, seed=dice.getrandbits(64)
    )
    seed_generators(dice.getrandbits(32))
    bots = [
        file.fresh()
        if (file := match.files[entrant])
        else create(match.bots[entrant], dice.getrandbits(64))
        for entrant in order
    ]
    while game.winner is None:
        game.deal()
        while (seat := game.turn) is not None:
            play_move(game, game.names[seat], bots[seat])
    return game, order


def _play_on_engine(match: Match, number: int, has_room: bool) -> Tally:
    game, order = game_on_engine(match, number)
    assert game.winner is not None
    turns = sum(event.ends_turn for played in game.rounds for event in played.history)
    wins = tuple(int(entrant == order[game.winner]) for entrant in range(len(order)))
    is_kept = match.keeps_losses and has_room and not wins[0]
    losses = (Loss(number, order.index(0), record.dumps(game)),) if is_kept else ()
    return Tally(wins, len(game.rounds), turns, losses)


@lru_cache(maxsize=4)
def _compiled_player(match: Match) -> Callable[[range], Tally]:
    if not _has_simulator():
        raise BadInput("A worker of the cluster lacks the extra `fast`, which this machine has.")
    from thirtyone.sim.games import CompiledGames

    players = [create(bot) for bot in match.bots]
    compiled = CompiledGames(players, match.rules, match.seed % 2**64)

    def play(games: range) -> Tally:
        played = compiled.play(games)
        wins = played["wins"][: len(players)].tolist()
        return Tally(tuple(wins), int(played["rounds"]), int(played["turns"]))

    return play
