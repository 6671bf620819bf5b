"""Compiled games that keep what `learning.py` learns from."""

from typing import Any

import numpy as np

from thirtyone.bots.features import FEATURES, OPTIONS, move_of
from thirtyone.bots.standing import SIZES, STRENGTH_SHAPE, cell_of
from thirtyone.sim.chance import fraction
from thirtyone.sim.habit import play_on
from thirtyone.sim.jit import entry, inner, shared
from thirtyone.sim.match import finish_round, make_move, settle, start_game, start_round, think
from thirtyone.sim.network import choose
from thirtyone.sim.shapes import BY_NETWORK, Record
from thirtyone.sim.sight import look

shared(cell_of)

SECRETS = 12
"""What the critic, and only the critic, is told of the other hands."""
MOST_SEATS = 20
LONGEST_ROUND = 2 * 51 * MOST_SEATS
_STANDING_RATE = 0.003
_ACE = 12

DECISION = np.dtype(
    [
        ("seen", "f4", (FEATURES + SECRETS,)),
        ("shares", "f4", (OPTIONS,)),
        ("choice", "i4"),
        ("following", "i4"),  # The same player's next decision in that round, or -1.
        ("reward", "f4"),  # Of a round's last decision: winning chance gained, in pennies.
        # For the coach, each legal choice played out:
        ("gains", "f4", (OPTIONS,)),
        ("pays", "f4", (OPTIONS,)),
    ]
)
NOTES = np.dtype(
    [
        ("count", "i8"),
        ("latest", "i8", (MOST_SEATS,)),
        ("lives", "i8", (MOST_SEATS,)),
        ("cells", "i8", (MOST_SEATS,)),
        ("before", "f8", (MOST_SEATS,)),
        ("after", "f8", (MOST_SEATS,)),
        ("penny", "f8", (MOST_SEATS,)),
        ("strengths", "f8", (int(np.prod(STRENGTH_SHAPE)),)),
    ]
)


@entry
def play_game(
    matches: Any,
    tables: Record,
    bots: Any,
    networks: Any,
    notes: Record,
    decisions: Any,
    play_outs: float,
    rare_play_outs: float,
) -> None:
    """Network 0 is the learner. With `play_outs`, only that share of its decisions is kept, played out.

    Where three of a kind is within reach, the share is `rare_play_outs` instead.
    """
    match, round = matches[0], matches[0].round
    start_game(match)
    while match.is_playing and notes.count + LONGEST_ROUND < len(decisions):
        start_round(match, tables)
        learners = 0
        for place in range(round.players):
            learners += _is_learner(bots[round.bot[place]])
            notes.latest[place] = -1
        if not learners:
            return
        _value_pennies(match, notes)
        play_on(round, tables, bots)
        while not round.is_over:
            if not _is_learner(bots[round.bot[round.turn]]):
                make_move(match, tables, bots, think(match, tables, bots, networks))
                continue
            look(match, tables)
            choice = choose(match.sight, networks[0], match.thought)
            share = rare_play_outs if _sees_three_of_a_kind(match.sight) else play_outs
            if not play_outs:
                _keep(match, choice, notes, decisions)
            elif fraction(match.thought) < share:
                _keep(match, choice, notes, decisions)
                _play_out(matches, tables, bots, networks, notes, decisions[notes.count - 1])
            make_move(match, tables, bots, move_of(match.sight, choice))
        settle(match)
        _chances(match, notes, notes.after, -1)
        for place in range(round.players):
            if notes.latest[place] >= 0:
                decisions[notes.latest[place]].reward = _gain(match, notes, place)
        if learners == round.players and not play_outs:
            _learn_strengths(match, notes)


@inner
def _is_learner(bot: Record) -> Any:
    return bot.way == BY_NETWORK and bot.network == 0


@inner
def _sees_three_of_a_kind(sight: Record) -> Any:
    """One that counts, among the hand and the upcard or the card just drawn."""
    for slot in range(2):
        rank, alike = sight.hand[slot] // 4, 0
        for other in range(4):
            alike += sight.hand[other] // 4 == rank
        if alike >= 3:
            return sight.rules.three_of_a_kind > 0 or (rank == _ACE and sight.rules.three_aces > 0)
    return False


@inner
def _keep(match: Record, choice: Any, notes: Record, decisions: Any) -> None:
    decision, place = decisions[notes.count], match.round.turn
    for at in range(FEATURES):
        decision.seen[at] = match.thought.features[at]
    _tell_secrets(match.round, decision.seen)
    for at in range(OPTIONS):
        is_legal = match.thought.outputs[at] > -np.inf
        decision.shares[at] = max(match.thought.shares[at], 1e-30) if is_legal else 0
    decision.choice, decision.following, decision.reward = choice, -1, 0
    if notes.latest[place] >= 0:
        decisions[notes.latest[place]].following = notes.count
    notes.latest[place] = notes.count
    notes.count += 1


@inner
def _tell_secrets(round: Record, seen: Any) -> None:
    own, players = 0 + round.turn, 0 + round.players
    lowest, highest, total, below, near = 400, 0, 0, 0, 0
    for step in range(1, players):
        place = (own + step) % players
        score = 0 + round.scores[place]
        lowest, highest, total = min(lowest, score), max(highest, score), total + score
        below += score < round.scores[own]
        near += _is_near_31(round, place)
    following = (own + 1) % players
    lead = round.scores[own] - lowest
    secrets = (
        (lowest - 200) / 60,
        (highest - 200) / 60,
        (total / (players - 1) - 200) / 60,
        (round.scores[following] - 200) / 60,
        max(-2.0, min(lead / 40, 2.0)),
        1.0 * (lead > 0),
        1.0 * (lead < 0),
        1.0 * (round.scores[own] >= highest),
        min(below, 3) / 2,
        near / 2,
        1.0 * _is_near_31(round, following),
        1.0 * (lowest >= 250),
    )
    for at in range(SECRETS):
        seen[FEATURES + at] = secrets[at]


@inner
def _is_near_31(round: Record, place: Any) -> Any:
    for slot in range(3):
        one, other = 0 + round.hands[place, slot], 0 + round.hands[place, (slot + 1) % 3]
        if one % 4 == other % 4 and min(one, other) // 4 >= 8:
            return True
    return False


@inner
def _play_out(
    matches: Any, tables: Record, bots: Any, networks: Any, notes: Record, decision: Record
) -> None:
    """Every legal choice on the same deck, and with the same luck in everyone's choices."""
    place = matches[0].round.turn
    for choice in range(OPTIONS):
        if decision.shares[choice] > 0:
            matches[1] = matches[0]
            trial = matches[1]
            make_move(trial, tables, bots, move_of(trial.sight, choice))
            finish_round(trial, tables, bots, networks)
            settle(trial)
            _chances(trial, notes, notes.after, -1)
            seat = trial.seat[place]
            decision.gains[choice] = _gain(trial, notes, place)
            decision.pays[choice] = trial.lives[seat] < matches[0].lives[seat]


@inner
def _chances(match: Record, notes: Record, chances: Any, payer: Any) -> None:
    """The twin of `bots.standing.winning_chances`, by place."""
    players, still_in, lives_in_all, total = 0 + match.round.players, 0, 0, 0.0
    for place in range(players):
        notes.lives[place] = match.lives[match.seat[place]] - (1 if place == payer else 0)
        still_in += notes.lives[place] > 0
        lives_in_all += notes.lives[place]
    for place in range(players):
        lives = notes.lives[place]
        notes.cells[place] = cell_of(match.round.rules.who_pays, still_in, lives, lives_in_all)
        chances[place] = np.exp(notes.strengths[notes.cells[place]]) if lives else 0
        total += chances[place]
    for place in range(players):
        chances[place] /= total


@inner
def _value_pennies(match: Record, notes: Record) -> None:
    """The twin of `bots.standing.penny_worth`."""
    players = 0 + match.round.players
    _chances(match, notes, notes.before, -1)
    for place in range(players):
        _chances(match, notes, notes.after, place)
        loss = notes.before[place] - notes.after[place]
        least = notes.before[place] * (1 - notes.before[place]) / 4
        notes.penny[place] = max(loss * players / (players - 1), least)


@inner
def _gain(match: Record, notes: Record, place: Any) -> Any:
    return min((notes.after[place] - notes.before[place]) / notes.penny[place], 8.0)


@inner
def _learn_strengths(match: Record, notes: Record) -> None:
    """Move the chances before a round toward those after it."""
    players, lives_in_all = 0 + match.round.players, 0
    for place in range(players):
        lives_in_all += match.sight.lives[place]
    if match.round.turns:  # Or else a 31 was dealt, and the sight is from an earlier round.
        for place in range(players):
            cell = cell_of(
                match.round.rules.who_pays, players, match.sight.lives[place], lives_in_all
            )
            notes.strengths[cell] += _STANDING_RATE * (notes.after[place] - notes.before[place])


@entry
def advantages(decisions: Any, values: Any, patience: float, out: Any) -> None:
    """Generalised advantage estimation, along each player's decisions in a round."""
    for at in range(len(values) - 1, -1, -1):
        following = decisions[at].following
        later = (
            decisions[at].reward if following < 0 else values[following] + patience * out[following]
        )
        out[at] = later - values[at]


def first_strengths() -> Any:
    """A start that stands for rare standings: in a race, a lead counts by the root of its length."""
    lives = np.arange(STRENGTH_SHAPE[2])[:, None]
    slopes = np.linspace(2.25, 3.7, len(SIZES))[:, None, None]
    return np.broadcast_to(slopes * (np.sqrt(lives) - 2), STRENGTH_SHAPE).ravel()
