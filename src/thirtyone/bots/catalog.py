"""Makes a built-in bot from its name."""

from collections.abc import Callable
from random import Random

from thirtyone.bots.duelist import Duelist
from thirtyone.bots.expert import Expert
from thirtyone.bots.styles import EASY, HARD, MEDIUM, greedy
from thirtyone.engine import View
from thirtyone.engine.text import BadInput, quoted

Bot = Callable[[View], str]
LEVELS = ("easy", "medium", "hard", "expert")
STAND_IN = "medium"


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed)

    def __call__(self, view: View) -> str:
        return self._random.choice(view.legal_moves)


def create(name: str, seed: int | None = None) -> Bot:
    """A level by its name, `duelist`, or one of the yardsticks `random`, `greedy` and `greedy:N`."""
    match str(name).strip().lower().split(":"):
        case ["easy"]:
            return EASY
        case ["medium"]:
            return MEDIUM
        case ["hard"]:
            return HARD
        case ["expert"]:
            return Expert(seed)
        case ["duelist"]:
            return Duelist(seed)
        case ["random"]:
            return RandomBot(seed)
        case ["greedy"]:
            return greedy()
        case ["greedy", score] if score.isdecimal() and len(score) < 100:
            return greedy(int(score))
        case ["greedy", *_]:
            raise BadInput(f"In greedy:N, N is the score to knock at. {quoted(name)} has none.")
    raise BadInput(
        f"There is no bot called {quoted(name)}. "
        f"The bots are {', '.join(LEVELS)}, duelist, random, greedy and greedy:N."
    )
