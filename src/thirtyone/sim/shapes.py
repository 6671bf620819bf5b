"""The simulator's memory: records with named fields.

Cards, places, scores and lives are numbered as in `bots.sight`, and worths are in tenths too.
In compiled code, `0 + field` widens a small unsigned field, so that it can safely go below zero.
"""

from typing import Any

import numpy as np

from thirtyone.bots import features
from thirtyone.bots.sight import CARDS, PAST, STEPS
from thirtyone.engine.rules import CHOICES, LAP_LIMIT, MAX_PLAYERS

Record = Any
"""One element of a NumPy array that has one of the dtypes below."""

MAX_CARDS = 10 * CARDS
MAX_TURNS = (LAP_LIMIT + 1) * MAX_PLAYERS
HIDDEN = 128

# Ways of choosing a move.
BY_HABIT, AT_RANDOM, BY_COUNTING, BY_NETWORK = range(4)
# Ways of valuing a hand.
PLAIN, PROMISE, DAZZLED, HOARDING = range(4)


def _record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def new(shape: np.dtype[np.void]) -> Record:
    return np.zeros(1, shape)[0]


_PER_PLACE = (MAX_PLAYERS,)
# 64, not 52, so that finding a hand takes shifts and no multiplying.
_PER_HAND = (CARDS, 64, 64)

RULES = _record(**dict.fromkeys(CHOICES, "u1"))

TABLES = _record(
    worth=("i2", (4, *_PER_HAND)),
    points=("u1", (CARDS,)),
    decks=("u1", (MAX_CARDS,)),
)

BOT = _record(
    way="u1",
    network="u1",
    duel_network="u1",  # In place of that one, when two players are left.
    worth="u1",
    alert="?",
    take_margin="i2",
    last_margin="i2",
    whim="u1",  # It knocks up to this many points early or late, by chance.
    knock_at=("u1", (MAX_PLAYERS + 1, LAP_LIMIT + 2)),  # By players and lap.
    # For counting cards:
    is_apprentice="?",
    wariness=("u1", (MAX_PLAYERS + 1,)),
    stinginess=("u1", (MAX_PLAYERS + 1,)),
)

# Its counters are unsigned, which spares every lookup the check for a negative index.
ROUND = _record(
    random="u8",
    rules=RULES,
    players="u4",
    turn="u4",
    turns="u4",
    last_turn="u4",  # By the limit on laps, or by a knock.
    lap="u4",
    knocker="i4",
    is_over="?",
    upcard="u4",
    stock_size="u4",
    pile_size="u4",  # The cards under the upcard.
    scores=("i2", _PER_PLACE),
    bot=("u1", _PER_PLACE),
    hands=("u1", (*_PER_PLACE, 4)),
    stock=("u1", (MAX_CARDS,)),
    pile=("u1", (MAX_CARDS,)),
    # Turn by turn:
    first_upcard="u1",
    opened=("u1", (MAX_TURNS,)),
    got=("u1", (MAX_TURNS,)),
    threw=("u1", (MAX_TURNS,)),
)

# Its cards are unsigned, so that a rank takes a shift and a suit a mask.
SIGHT = _record(
    rules=RULES,
    players="i8",
    turns="i8",
    knocker="i8",
    stock_size="i8",
    picked_up="i8",
    hand=("u1", (4,)),
    scores=("i8", (4,)),
    may_draw="?",
    may_knock="?",
    first_upcard="u1",
    unseen=("i1", (CARDS,)),
    suit_place=("u1", (4,)),
    slots=("u1", (4,)),
    excess=("i2", (4 * STEPS,)),
    lives=("i1", _PER_PLACE),
    known_count=("u1", _PER_PLACE),
    known=("u1", (MAX_PLAYERS * 3,)),
    past=("i4", (MAX_PLAYERS * PAST,)),
    opened=("i1", (MAX_TURNS,)),
    threw=("u1", (MAX_TURNS,)),
)

# A layer's last row holds its biases.
NETWORK = _record(
    first=("f4", (features.FEATURES + 1, HIDDEN)),
    second=("f4", (HIDDEN + 1, HIDDEN)),
    last=("f4", (HIDDEN + 1, features.OPTIONS)),
    sharpness="f4",
)

THOUGHT = _record(
    random="u8",  # Apart from the cards', so that a bot's choices say nothing of those.
    features=("f4", (features.FEATURES,)),
    first=("f4", (HIDDEN,)),
    second=("f4", (HIDDEN,)),
    outputs=("f4", (features.OPTIONS,)),
    shares=("f8", (features.OPTIONS,)),
    rows=("u4", (features.FEATURES + 4,)),  # Those of a layer's inputs that aren't zero.
    values=("f4", (features.FEATURES + 4,)),
)

MATCH = _record(
    seed="u8",
    seats="i8",
    first_lives="u1",
    game="u8",
    last_game="u8",
    is_playing="?",
    dealer="i8",
    bot=("u1", _PER_PLACE),  # By seat, in this game.
    lives=("u1", _PER_PLACE),  # By seat.
    remembers="?",  # Whether any bot reads `past`.
    past=("i4", (MAX_PLAYERS * PAST,)),  # By seat.
    seat=("u1", _PER_PLACE),  # By place, in this round.
    losses=("u1", _PER_PLACE),
    wins=("u8", _PER_PLACE),  # By bot.
    rounds="u8",
    turns="u8",
    picked_up="u1",  # In the middle of a thinking bot's turn: how it opened, and its card.
    got="u1",
    round=ROUND,
    sight=SIGHT,
    thought=THOUGHT,
)
