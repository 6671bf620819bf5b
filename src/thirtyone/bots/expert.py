"""The bot that searches."""

from random import Random

from thirtyone.engine import Move, View


class Expert:
    """Its effort is counted in samples, not seconds, so a seed repeats."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def __call__(self, view: View) -> Move:
        from thirtyone.bots.compiled.thinking import best_move

        return best_move(view, self._random.getrandbits(64))
