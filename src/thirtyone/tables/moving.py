"""A table on its way from one phone to another. Between rounds it has no secrets, so it can travel."""

import secrets
from typing import Any

from msgspec.structs import replace

from thirtyone.tables import arrangements
from thirtyone.tables.people import Key, Person
from thirtyone.tables.state import Note, State
from thirtyone.tables.table import Table, finished_rounds
from thirtyone.words.wire import Part

_GAMES_A_BLOCK, _BLOCKS = 10_000, 1_000_000


class Report(Part):
    """What every member is given. It has no card of the round in play, and no move changes it."""

    state: State
    record: str
    game: int
    rounds: int
    is_playing: bool
    leader_name: str | None
    parts: dict[str, object]
    seated: list[Key]
    successors: list[Key]
    """If the table should move now, the browsers that it could go to."""


class Load(Part, tag="load"):
    """Run the table from another phone's report."""

    state: State
    record: str
    parts: dict[str, Any]
    is_fork: bool
    """That phone may still be playing on from there."""
    without: Key | None
    """The browser that the others have chosen to go on without."""


def report_of(table: Table, leader: Key) -> Report:
    state, game, people = table.state, table.game, table.state.people
    is_mid_round = bool(table.seat_to_move())
    return Report(
        state=replace(state, version=0, unmarked=[], guesses={}) if is_mid_round else state,
        record=finished_rounds(table.record, game) if game else "",
        game=state.games,
        rounds=len(game.results) if game else 0,
        is_playing=bool(game and game.winner is None),
        leader_name=table.name_of(people.at(leader)),
        parts=arrangements.parts_of(table),
        seated=[people.browser_of(seat.holder) for seat in table.staying() if seat.holder],
        successors=[people.browser_of(person) for person in _successors(table, people.at(leader))],
    )


def _successors(table: Table, leader: Person) -> list[Person]:
    state, game = table.state, table.game
    seats = table.staying()
    if game and game.winner is None:
        seats = [
            seat for seat, held in zip(state.seats, game.pennies, strict=True) if held is not None
        ]
    playing = [seat.holder for seat in seats if seat.holder and not seat.is_leaving]
    # A host who never sat down has set her device up to be the table.
    is_onlooker = leader == state.host and not table.held_by(leader)
    return [] if table.seat_to_move() or is_onlooker or leader in playing else playing


def fork(table: Table) -> None:
    """Two phones that play on from one table must not give two games one number."""
    table.state.skip = _GAMES_A_BLOCK * (1 + secrets.randbelow(_BLOCKS))


def arrive(code: str, load: Load, leader: Key) -> Table:
    """It raises `ValueError` if the report makes no table."""
    # A script's cards are known to all, and a game alone gives its hand to whoever asks.
    state = replace(load.state, scripted=False, daily=None, rung=None, is_alone=False)
    table = Table(code, state, load.record)
    if table.seat_to_move():
        raise ValueError("A table travels only between rounds.")
    if load.is_fork:
        fork(table)
        # A move that was meant for the abandoned round must not fit the new one.
        table.state.version = secrets.randbits(40)
        if table.game and table.game.winner is not None:
            table.return_to_lobby()
    arrangements.merge(table, load.parts)
    if table.game and load.without:
        _go_on_without(table, table.state.people.at(load.without), table.state.people.at(leader))
    if table.game and (load.is_fork or not table.game.rounds):
        table.end_round()
        table.deal()
    return table


def _go_on_without(table: Table, absent: Person, leader: Person) -> None:
    assert table.game
    state, pennies = table.state, table.game.pennies
    seats = [state.seats[place] for place in table.seats_of(absent) if pennies[place] is not None]
    for seat in seats:
        seat.stand_in = True
    for person in table.holders():
        if person == absent:
            state.tell(person, Note("missed", table.name_of(leader)))
        else:
            state.tell(person, Note("went-on", seats=[replace(seat) for seat in seats]))
