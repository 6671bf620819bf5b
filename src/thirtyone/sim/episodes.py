"""Many games at once, each stopped at the turn of one player, the learner, who is bot 0."""

from typing import Any

from thirtyone.bots.features import FEATURES, OPTIONS, is_legal, move_of
from thirtyone.sim.habit import play_on
from thirtyone.sim.jit import entry, inner
from thirtyone.sim.match import make_move, settle, start_game, start_round, think
from thirtyone.sim.network import note_features
from thirtyone.sim.shapes import Record
from thirtyone.sim.sight import look

BEGIN, WAIT = -1, -2
"""In place of an action: start the next game, or leave this one as it is."""
PLAYING, WON, LOST, FORFEITED = range(4)


@entry
def advance(
    matches: Any,
    tables: Record,
    bots: Any,
    networks: Any,
    actions: Any,
    observations: Any,
    masks: Any,
    pennies: Any,
    endings: Any,
) -> None:
    """`pennies` gets what an opponent paid on average, less what the learner paid."""
    scratch = matches[0].thought  # One for all, as it then stays in the processor's cache.
    for at in range(len(matches)):
        match, action = matches[at], actions[at]
        if action == WAIT:
            continue
        if action == BEGIN:
            endings[at] = LOST
            while endings[at] != PLAYING:  # A game that ends before the first turn is no episode.
                _begin(match, tables, bots)
                endings[at], _ = _play_to_learner(match, tables, bots, networks)
        elif masks[at, action]:
            make_move(match, tables, bots, move_of(match.sight, action))
            endings[at], pennies[at] = _play_to_learner(match, tables, bots, networks)
        else:
            endings[at] = FORFEITED
        if endings[at] == PLAYING:
            look(match, tables)
            note_features(match.sight, scratch)
            for feature in range(FEATURES):
                observations[at, feature] = scratch.features[feature]
        for choice in range(OPTIONS):
            masks[at, choice] = endings[at] != PLAYING or is_legal(match.sight, choice)


@inner
def _begin(match: Record, tables: Record, bots: Any) -> None:
    # The last game may have been left unfinished, so `last_game` counts those that were begun.
    match.game, match.picked_up = match.last_game, 0
    match.last_game += 1
    start_game(match)
    start_round(match, tables)
    play_on(match.round, tables, bots)


@inner
def _play_to_learner(match: Record, tables: Record, bots: Any, networks: Any) -> Any:
    round, pennies = match.round, 0.0
    while round.is_over or round.bot[round.turn] != 0:
        if not round.is_over:
            make_move(match, tables, bots, think(match, tables, bots, networks))
            continue
        lives = _lives_in_all(match)
        settle(match)
        is_paid = _lives_in_all(match) < lives  # If all would be out, nobody pays.
        for place in range(round.players):
            if round.bot[place] != 0:
                pennies += is_paid * match.losses[place] / (match.seats - 1)
            elif match.lives[match.seat[place]]:
                pennies -= 1.0 * is_paid * match.losses[place]
            else:
                return LOST, pennies
        if not match.is_playing:
            return WON, pennies
        start_round(match, tables)
        play_on(round, tables, bots)
    return PLAYING, pennies


@inner
def _lives_in_all(match: Record) -> Any:
    lives = 0
    for seat in range(match.seats):
        lives += match.lives[seat]
    return lives
