"""Tables that the simulator looks things up in, each filled by the bots' own Python."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations
from typing import Any

import numpy as np

from thirtyone.bots import tuned
from thirtyone.bots.counter import CardCounter
from thirtyone.bots.habit import Habit, Worth, plain_worth
from thirtyone.bots.models import MODELS, Whimsical
from thirtyone.bots.styles import SHARP, by_players, dazzled_worth, promise
from thirtyone.engine import DECK, Rules
from thirtyone.engine.rules import CHOICES
from thirtyone.engine.scoring import TOP_SCORE
from thirtyone.sim import shapes
from thirtyone.sim.cache import folder, is_sound, seal
from thirtyone.sim.shapes import Record

WORTHS: dict[Worth, int] = {
    plain_worth: shapes.PLAIN,
    promise: shapes.PROMISE,
    dazzled_worth: shapes.DAZZLED,
}
Player = Habit | Whimsical | int
"""A habit, or the number of another way to play."""


@cache
def hand_tables(three_of_a_kind: float | None, three_aces: bool = False) -> Record:
    """Every hand's worth. It takes a second to work out, so it is kept with the compiled code."""
    path = folder() / f"hands-{three_of_a_kind}-{three_aces}.npy"
    if is_sound(path):
        return np.load(path).view(shapes.TABLES)[0]
    tables = np.zeros(1, shapes.TABLES)
    _fill_hand_tables(tables[0], Rules(three_of_a_kind=three_of_a_kind, three_aces=three_aces))
    draft = path.with_suffix(f".{os.getpid()}.npy")
    try:
        np.save(draft, tables.view(np.uint8))
        draft.replace(path)
        seal(path)
    except OSError:
        draft.unlink(missing_ok=True)
    return tables[0]


def _fill_hand_tables(tables: Record, rules: Rules) -> None:
    hands = list(combinations_with_replacement(DECK, 3))
    worths = {kind: [worth(hand, rules) for hand in hands] for worth, kind in WORTHS.items()}
    for cards in permutations(np.array([[card.number for card in hand] for hand in hands]).T):
        tables["hand_number"][cards] = np.arange(len(hands))
        for kind, values in worths.items():
            tables["worth"][kind][cards] = values
    tables["points"] = [card.points for card in DECK]
    tables["decks"] = np.arange(shapes.MAX_CARDS) % shapes.CARDS


def set_rules(record: Record, rules: Rules, seats: int) -> None:
    for name, choices in CHOICES.items():
        value = getattr(rules, name)
        record[name] = choices.index(value) if isinstance(value, str) else value or 0
    record["decks"] = rules.decks_for(seats)


@cache
def strengths() -> Any:
    """By players in and lives: a number to which the chance of winning the game is proportional."""
    players, most_lives = shapes.SEARCH["strength"].shape
    powers = [[by_players(tuned.LIFE_POWERS, count)] for count in range(players)]
    return np.arange(most_lives) ** np.array(powers)


@cache
def search_habits() -> Any:
    return habit_records(())


def habit_records(players: Sequence[Player]) -> Any:
    """What the search needs, and then a match's own players."""
    everyone = (*MODELS, SHARP, *players)
    return np.concatenate([_habit_record(player) for player in everyone], dtype=shapes.HABIT)


@lru_cache(maxsize=32)
def _habit_record(player: Player) -> Any:
    records = np.zeros(1, shapes.HABIT)
    record = records[0]
    if isinstance(player, Whimsical):
        _set_habit(record, player.habit)
        record["whim"], record["share"] = player.whim, player.share
        record["evidence"] = _evidence(player)
    elif isinstance(player, Habit):
        _set_habit(record, player)
    else:
        record["way"] = player
    return records


def _set_habit(record: Record, habit: Habit) -> None:
    sizes, laps = map(range, record["knock_at"].shape)
    record["knock_at"] = [
        [min(max(habit.knock_at(size, lap), 0), 99) for lap in laps] for size in sizes
    ]
    record["worth"], record["alert"] = WORTHS[habit.worth], habit.alert
    record["take_margin"], record["last_margin"] = habit.take_margin, habit.last_margin
    if isinstance(habit, CardCounter):
        record["way"] = shapes.BY_COUNTING
        record["stinginess"] = [habit.stinginess(size) for size in sizes]
        record["wariness"] = [habit.wariness(size) for size in sizes]


def _evidence(model: Whimsical) -> Any:
    """Roughly how well each way of ending a round fits a model, as a logarithm."""
    slips = range(-model.whim, model.whim + 1)
    thresholds = [model.habit.knock_at(3, lap) + slip for lap in range(1, 8) for slip in slips]
    over = np.arange(shapes.SCORES) - np.array(thresholds)[:, None]
    # A hand that would have knocked is shown unknocked only if it was made on the last turn.
    unknocked = 1 - 0.7 * (over >= 0).mean(axis=0)
    unknocked[TOP_SCORE] = 1
    # A knock far over the threshold is rare, because an earlier hand would have done.
    knocked = ((over >= 0) * np.exp(-np.abs(over) / 6)).mean(axis=0) + 0.005
    return np.log(np.concatenate([unknocked, knocked]))
