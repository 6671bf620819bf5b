"""Whole games between built-in bots."""

from typing import Any

from thirtyone.bots.features import move_of
from thirtyone.bots.sight import DRAW, KNOCK, PAST, TAKE, note_showing
from thirtyone.sim.chance import below, stream
from thirtyone.sim.counter import move_by_counting
from thirtyone.sim.habit import play_on
from thirtyone.sim.jit import entry, inline, inner, shared
from thirtyone.sim.network import choose, likeliest
from thirtyone.sim.round import charge, deal, discard_card, knock, pick_up
from thirtyone.sim.shapes import BY_COUNTING, BY_NETWORK, Record
from thirtyone.sim.sight import is_legal_discard, look

shared(note_showing)


@entry
def play_rounds(match: Record, tables: Record, bots: Any, networks: Any, most: int) -> None:
    """Play on toward `match.last_game`, for at most this many rounds."""
    for _ in range(most):
        if not match.is_playing:
            if match.game == match.last_game:
                return
            start_game(match)
        start_round(match, tables)
        play_on(match.round, tables, bots)
        if not match.round.is_over:
            finish_round(match, tables, bots, networks)
        settle(match)


@inner
def start_game(match: Record) -> None:
    """A game depends on the seed and its own number alone, so batches can run anywhere."""
    match.round.random = stream(match.seed, match.game)
    match.thought.random = stream(match.round.random, 1)
    for seat in range(match.seats):
        other = below(match.round, seat + 1)
        match.bot[seat] = match.bot[other]
        match.bot[other] = seat
        match.lives[seat] = match.first_lives
    for at in range(PAST * match.seats * match.remembers):
        match.past[at] = 0
    match.dealer = 0
    match.is_playing = True


@inline
def start_round(match: Record, tables: Record) -> None:
    seat, players = 0 + match.dealer, 0
    for _ in range(match.seats):
        seat = 0 if seat + 1 == match.seats else seat + 1
        match.seat[players] = seat
        match.round.bot[players] = match.bot[seat]
        players += match.lives[seat] > 0
    match.round.players = players
    deal(match.round, tables)


@inner
def finish_round(match: Record, tables: Record, bots: Any, networks: Any) -> None:
    """From a moment when a bot that thinks is to move."""
    while not match.round.is_over:
        make_move(match, tables, bots, think(match, tables, bots, networks))


@inner
def make_move(match: Record, tables: Record, bots: Any, move: Any) -> None:
    """And those of the habits that follow it."""
    if move in (DRAW, TAKE):
        match.picked_up, match.got = move, pick_up(match.round, move)
        return
    if move == KNOCK:
        knock(match.round)
    else:
        discard_card(match.round, tables, match.got, move)
    match.picked_up = 0
    play_on(match.round, tables, bots)


@inner
def think(match: Record, tables: Record, bots: Any, networks: Any) -> Any:
    look(match, tables)
    sight, bot = match.sight, bots[match.round.bot[match.round.turn]]
    if bot.way == BY_NETWORK:
        network = bot.duel_network if sight.players == 2 else bot.network
        return move_of(sight, choose(sight, networks[network], match.thought))
    if bot.is_apprentice and sight.picked_up:
        # The expert's own network is the last, whatever others a match is given.
        return move_of(sight, likeliest(sight, networks[len(networks) - 1], match.thought))
    if bot.way == BY_COUNTING:
        return move_by_counting(sight, tables, bot)
    while True:
        pick = below(match.thought, 4 if sight.picked_up else 3)
        if sight.picked_up and is_legal_discard(sight, pick):
            return sight.hand[pick]
        if not sight.picked_up and (sight.may_draw, True, sight.may_knock)[pick]:
            return DRAW + pick


@inline
def settle(match: Record) -> None:
    round = match.round
    match.rounds += 1
    match.turns += round.turns
    for place in range(match.remembers * (0 + round.players)):
        note_showing(
            match.past, PAST * match.seat[place], round.scores[place], place == round.knocker
        )
    charge(round, match.losses)
    survivors = 0
    for place in range(round.players):
        survivors += match.lives[match.seat[place]] > match.losses[place]
    for place in range(round.players - 1, -1, -1):
        seat = match.seat[place]
        match.lives[seat] -= min(match.lives[seat], match.losses[place]) if survivors else 0
        match.dealer = seat if match.lives[seat] else match.dealer
    if survivors == 1:
        match.wins[match.bot[match.dealer]] += 1
        match.game += 1
        match.is_playing = False
