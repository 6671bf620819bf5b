"""The simulator's memory: records with named fields.

A card is its number in `DECK`. A *place* counts from the player who begins the round.
Scores and worths are in tenths of a point. *Lives* are the losses that would put a player out.
In compiled code, `0 + field` widens a small unsigned field, so that it can safely go below zero.
"""

from typing import Any

import numpy as np

from thirtyone.engine.rules import CHOICES, LAP_LIMIT, MAX_PENNIES, MAX_PLAYERS

Record = Any
"""One element of a NumPy array that has one of the dtypes below."""

CARDS = 52
MAX_CARDS = 10 * CARDS
MAX_TURNS = (LAP_LIMIT + 1) * MAX_PLAYERS
HANDS = 24_804
"""Different hands of three, twins allowed."""
TOP = 310
NOBODY = -1

# A move below these is the discard of that card.
DRAW, TAKE, KNOCK = CARDS, CARDS + 1, CARDS + 2
# Ways of choosing a move.
BY_HABIT, AT_RANDOM, BY_COUNTING, BY_SEARCH = range(4)
# Ways of valuing a hand.
PLAIN, PROMISE, DAZZLED = range(3)

MODELS = 8
"""The first habits are the kinds of opponent that the search imagines. The next is its own."""
OWN_HABIT = MODELS
SCORES = KNOCKED = 32
SHOWINGS = 2 * SCORES
"""How a player ended a round: their score, plus `KNOCKED` if they knocked."""
POOL = 1024
"""Hands sampled for each opponent."""
MOST_MOVES = 4


def _record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def new(shape: np.dtype[np.void]) -> Record:
    return np.zeros(1, shape)[0]


_PER_PLACE = (MAX_PLAYERS,)
# 64, not 52, so that finding a hand takes shifts and no multiplying.
_PER_HAND = (CARDS, 64, 64)

RULES = _record(**dict.fromkeys(CHOICES, "u1"))
"""Each house rule as a small number: itself or, if it is a word, its place among the choices."""

TABLES = _record(
    worth=("i2", (3, *_PER_HAND)),
    hand_number=("u2", _PER_HAND),
    points=("u1", (CARDS,)),
    decks=("u1", (MAX_CARDS,)),
)

HABIT = _record(
    way="u1",
    worth="u1",
    alert="?",
    take_margin="i2",
    last_margin="i2",
    whim="u1",  # It knocks up to this many points early or late, by chance.
    knock_at=("u1", (MAX_PLAYERS + 1, LAP_LIMIT + 2)),  # By players and lap.
    # For counting cards:
    wariness=("u1", (MAX_PLAYERS + 1,)),
    stinginess=("u1", (MAX_PLAYERS + 1,)),
    # For a model of an opponent:
    share="f4",
    evidence=("f4", (SHOWINGS,)),  # The log of how well each showing fits it.
)

# Its counters are unsigned, which spares every lookup the check for a negative index.
ROUND = _record(
    random="u8",
    rules=RULES,
    players="u4",
    turn="u4",
    turns="u4",
    lap="u4",
    knocker="i4",
    is_over="?",
    upcard="u4",
    stock_size="u4",
    pile_size="u4",  # The cards under the upcard.
    scores=("i2", _PER_PLACE),
    habit=("u1", _PER_PLACE),
    hands=("u1", (*_PER_PLACE, 4)),
    stock=("u1", (MAX_CARDS,)),
    pile=("u1", (MAX_CARDS,)),
    # Turn by turn:
    first_upcard="u1",
    opened=("u1", (MAX_TURNS,)),
    got=("u1", (MAX_TURNS,)),
    threw=("u1", (MAX_TURNS,)),
)

SIGHT = _record(
    # What a `View` holds:
    rules=RULES,
    players="i8",
    turns="i8",
    knocker="i4",
    hand=("u1", (4,)),
    picked_up="u1",  # DRAW or TAKE with four cards in hand, and else 0.
    pile=("u1", (MAX_CARDS,)),  # With the upcard, unless that has just been taken.
    pile_size="i8",
    first_upcard="u1",
    opened=("u1", (MAX_TURNS,)),
    threw=("u1", (MAX_TURNS,)),
    lives=("u1", _PER_PLACE),
    showings=("u2", (*_PER_PLACE, SHOWINGS)),  # Counted over earlier rounds.
    # What follows from that:
    known=("u1", (*_PER_PLACE, 3)),
    known_count=("u1", _PER_PLACE),
    unseen=("u1", (CARDS,)),
)

SEARCH = _record(
    random="u8",
    most_samples="i8",
    races="?",  # Whether to stop sampling the moves that are clearly worse.
    strength=("f8", (MAX_PLAYERS + 1, MAX_PENNIES + 2)),  # By players in and lives.
    # The answer, move by move:
    move_count="i8",
    moves=("u1", (MOST_MOVES,)),
    samples=("i8", (MOST_MOVES,)),
    wins=("f8", (MOST_MOVES,)),
    products=("f8", (MOST_MOVES, MOST_MOVES)),
    pays=("f8", (MOST_MOVES,)),
    lowest=("f8", (MOST_MOVES,)),
    # Working space:
    is_live=("u1", (MOST_MOVES,)),
    outcome=("f8", (MOST_MOVES,)),
    models=("f4", (*_PER_PLACE, MODELS)),
    pools=("u1", (*_PER_PLACE, POOL, 3)),
    pool_models=("u1", (*_PER_PLACE, POOL)),
    candidates=("u1", (HANDS, 3)),
    likelihood=("f4", (2, HANDS)),  # Now and the turn before, in turn.
    weights=("f4", (HANDS,)),  # By candidate.
    model_fit=("f4", (SCORES, MODELS)),  # By score: each model's share, times how well it fits.
    score_fit=("f4", (SCORES,)),
    cards=("u1", (CARDS,)),
    losses=("u1", _PER_PLACE),
    deal=ROUND,
    trial=ROUND,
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
    has_searcher="?",
    showings=("u2", (*_PER_PLACE, SHOWINGS)),
    seat=("u1", _PER_PLACE),  # By place, in this round.
    losses=("u1", _PER_PLACE),
    wins=("u8", _PER_PLACE),  # By bot.
    rounds="u8",
    turns="u8",
    round=ROUND,
    sight=SIGHT,
)
