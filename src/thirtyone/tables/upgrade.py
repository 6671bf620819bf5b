"""Fills in what releases up to 1.1 did not store about a table."""

from thirtyone.engine import Game
from thirtyone.tables.state import State
from thirtyone.words.languages import catalogues


def upgrade(state: State, game: Game | None) -> None:
    if not state.games or state.people.lineups:
        return
    held = [seat for seat in state.seats if seat.holder]
    state.people.names = {seat.name: seat.holder for seat in held if seat.holder}
    state.people.lineups[state.games + state.in_lobby] = [seat.holder for seat in state.seats]
    # At a table for friends each browser has one seat, under a name that was typed.
    untyped = {words["player"] for words in catalogues().values()}
    is_hosts = all(seat.holder in (None, state.host) for seat in state.everyone)
    state.is_alone = is_hosts and (len(held) > 1 or any(seat.name in untyped for seat in held))
    if game and game.winner is not None and not state.scripted:
        state.last_finished = state.games
