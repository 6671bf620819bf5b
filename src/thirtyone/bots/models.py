"""The opponents that the expert imagines. It does not assume that they play as it does."""

from typing import NamedTuple

from thirtyone.bots.habit import Habit, plain_worth
from thirtyone.bots.styles import promise, rising


class Whimsical(NamedTuple):
    """A habit that knocks up to `whim` points early or late, by chance."""

    habit: Habit
    whim: int
    share: float = 0.0
    """How common the expert takes it to be, before it has seen anyone knock."""


def _player(first: int, rise: int, most: int, choosy: bool) -> Habit:
    worth, margin = (promise, 25) if choosy else (plain_worth, 0)
    return Habit(rising([(first, rise, most)]), worth, margin, last_margin=margin // 2)


MODELS = (
    Whimsical(_player(17, 20, 27, choosy=True), whim=2, share=0.08),
    Whimsical(_player(21, 20, 28, choosy=True), whim=2, share=0.17),
    Whimsical(_player(24, 15, 30, choosy=True), whim=1, share=0.18),
    Whimsical(_player(21, 0, 21, choosy=False), whim=2, share=0.08),
    Whimsical(_player(25, 0, 25, choosy=False), whim=1, share=0.15),
    Whimsical(_player(27, 0, 27, choosy=True), whim=1, share=0.08),
    Whimsical(_player(30, 0, 30, choosy=True), whim=0, share=0.18),
    Whimsical(_player(24, 0, 24, choosy=False), whim=9, share=0.08),
)
