"""What is to be played, and playing some of it on the engine."""

from dataclasses import dataclass
from random import Random

from thirtyone.arena.tally import Tally
from thirtyone.bots import create
from thirtyone.engine import Game, Rules


@dataclass(frozen=True)
class Match:
    bots: tuple[str, ...]
    rules: Rules
    seed: int

    def __post_init__(self) -> None:
        for bot in self.bots:
            create(bot)
        Game(self.bots, rules=self.rules)


def play_on_engine(match: Match, games: range) -> Tally:
    """A game depends on the seed and its own number alone, so batches can run anywhere."""
    wins, rounds, turns = [0] * len(match.bots), 0, 0
    for number in games:
        random = Random(f"{match.seed} {number}")
        order = random.sample(range(len(match.bots)), len(match.bots))
        names = [match.bots[entrant] for entrant in order]
        game = Game(names, rules=match.rules, seed=random.getrandbits(64))
        bots = [create(name, random.getrandbits(64)) for name in names]
        while game.winner is None:
            game.deal()
            while (seat := game.turn) is not None:
                game.play(bots[seat](game.view(seat)))
                turns += game.rounds[-1].history[-1].action not in ("draw", "take")
        wins[order[game.winner]] += 1
        rounds += len(game.rounds)
    return Tally(tuple(wins), rounds, turns)
