"""Tables that the simulator looks things up in, each filled by the bots' own Python."""

import os
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from thirtyone.bots import Bot
from thirtyone.bots.catalog import RandomBot
from thirtyone.bots.counter import Apprentice, CardCounter
from thirtyone.bots.expert import SHARPNESS, Expert
from thirtyone.bots.habit import Habit, Worth, plain_worth
from thirtyone.bots.network import WEIGHT_SCALE, WEIGHTS, read_arrays
from thirtyone.bots.sight import CARDS
from thirtyone.bots.styles import dazzled_worth, hoarding_worth, promise
from thirtyone.engine import DECK, Rules
from thirtyone.sim import shapes
from thirtyone.sim.cache import folder, is_sound, seal
from thirtyone.sim.shapes import Record

WORTHS: dict[Worth, int] = {
    plain_worth: shapes.PLAIN,
    promise: shapes.PROMISE,
    dazzled_worth: shapes.DAZZLED,
    hoarding_worth: shapes.HOARDING,
}


class Whimsical(NamedTuple):
    """A habit that knocks up to `whim` points early or late, by chance."""

    habit: Habit
    whim: int


class Trainee(NamedTuple):
    """It plays by one of the networks that its match is given."""

    network: int


Player = Bot | Whimsical | Trainee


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
        for kind, values in worths.items():
            tables["worth"][kind][cards] = values
    tables["points"] = [card.points for card in DECK]
    tables["decks"] = np.arange(shapes.MAX_CARDS) % CARDS


@cache
def expert_networks(path: Path = WEIGHTS) -> Any:
    networks = np.zeros(1, shapes.NETWORK)
    for number, layer in enumerate(("first", "second", "last")):
        shape, numbers = read_arrays(path)[f"policy.{number}"]
        networks[layer] = np.reshape(numbers, shape) / WEIGHT_SCALE
    networks["sharpness"] = SHARPNESS
    return networks


@lru_cache(maxsize=512)
def bot_record(player: Player) -> Any:
    records = np.zeros(1, shapes.BOT)
    match player:
        case Habit():
            _set_habit(records[0], player)
        case Whimsical(habit, whim):
            _set_habit(records[0], habit)
            records["whim"] = whim
        case Expert():
            records["way"] = shapes.BY_NETWORK
        case Trainee(network):
            records["way"] = shapes.BY_NETWORK
            records["network"] = records["duel_network"] = network
        case RandomBot():
            records["way"] = shapes.AT_RANDOM
        case _:
            raise TypeError(f"{player!r} has no twin in the simulator.")
    return records


def _set_habit(record: Record, habit: Habit) -> None:
    sizes, laps = map(range, record["knock_at"].shape)
    record["knock_at"] = [
        [min(max(habit.knock_at(size, lap), 0), 99) for lap in laps] for size in sizes
    ]
    record["worth"], record["alert"] = WORTHS[habit.worth], habit.alert
    record["take_margin"], record["last_margin"] = habit.take_margin, habit.last_margin
    if isinstance(habit, CardCounter):
        record["way"], record["is_apprentice"] = shapes.BY_COUNTING, isinstance(habit, Apprentice)
        record["stinginess"] = [habit.stinginess(size) for size in sizes]
        record["wariness"] = [habit.wariness(size) for size in sizes]
