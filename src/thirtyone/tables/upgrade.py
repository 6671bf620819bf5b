"""Brings a stored table up to date. Nothing else knows what an earlier release stored."""

from msgspec.structs import replace

from thirtyone.engine import Game
from thirtyone.tables.state import Settings, State
from thirtyone.words.languages import catalogues

FORMAT = 2


def upgrade(state: State, game: Game | None) -> None:
    if state.games and not state.people.lineups:
        _add_people(state, game)
    if state.format < FORMAT:
        _name_players_of_early_games(state)
        _set_help_for_children_apart(state)
        _note_seats_given_away(state)
        state.format = FORMAT


def _add_people(state: State, game: Game | None) -> None:
    """Releases up to 1.1 stored neither who played each game, nor how a table was begun."""
    held = [seat for seat in state.seats if seat.holder]
    state.people.names = {seat.name: seat.holder for seat in held if seat.holder}
    state.people.lineups[state.games + state.in_lobby] = [seat.holder for seat in state.seats]
    # At a table for friends each browser has one seat, under a name that was typed.
    untyped = {words["player"] for words in catalogues().values()}
    is_hosts = all(seat.holder in (None, state.host) for seat in state.everyone)
    state.is_alone = is_hosts and (len(held) > 1 or any(seat.name in untyped for seat in held))
    if game and game.winner is not None and not state.scripted:
        state.last_finished = state.games


def _name_players_of_early_games(state: State) -> None:
    """Release 1.2 forgot who had played the games before a table's latest hundred."""
    people = state.people
    if not people.names and min(people.lineups, default=1) > 1:
        people.names = {seat.name: seat.holder for seat in state.everyone if seat.holder}


def _set_help_for_children_apart(state: State) -> None:
    """Release 1.2 wrote a child's head start, pace and open hands over the grown-ups' own."""
    children = [seat for seat in state.everyone if seat.is_child]
    for seat in children:
        seat.child_head_start, seat.head_start = seat.head_start, 0
    if children:
        played, usual = state.settings, Settings()
        state.settings = replace(played, pace=usual.pace, open_hands=usual.open_hands)
        state.choose_settings(played)


def _note_seats_given_away(state: State) -> None:
    """Release 1.2 knew only from a note who could take a seat back."""
    for reader, note in state.notes.items():
        if note.kind == "seat-given" and (holder := note.seats[0].holder):
            state.people.taken_from.setdefault(holder, state.people.browser_of(reader))
