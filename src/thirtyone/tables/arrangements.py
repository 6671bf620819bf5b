"""A table's rules, settings and seats as separate parts, so that two phones can merge theirs."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from thirtyone.bots.catalog import LEVELS
from thirtyone.engine import Rules
from thirtyone.tables.claims import move_unasked
from thirtyone.tables.lobby_actions import HeadStartPennies
from thirtyone.tables.people import Key, Person
from thirtyone.tables.state import ChildSettings, Look, Settings
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal

_SEAT = "seat "


class _Place(Struct):
    """One person's seat. The relays' protocol reads `browser`."""

    browser: Key
    name: str
    look: Look
    head_start: HeadStartPennies
    child_head_start: HeadStartPennies | None
    wins: int


def parts_of(table: Table) -> dict[str, object]:
    state = table.state
    places = {
        _SEAT + seat.holder: _Place(
            state.people.browser_of(seat.holder),
            seat.name,
            Look(seat.face, seat.is_child),
            seat.head_start,
            seat.child_head_start,
            seat.wins,
        )
        for seat in table.staying()
        if seat.holder
    }
    settings = (state.settings, state.for_child)
    return {"rules": state.rules, "settings": settings, "bots": _bots(table), **places}


def merge(
    table: Table, parts: dict[str, Any], is_here: Callable[[Key], bool] = lambda key: False
) -> None:
    """`None` is a seat that has gone. A part that makes no sense, or can't apply now, is left out."""
    # Seats go before any are added, since that frees their names and their places.
    for name, value in sorted(parts.items(), key=lambda part: part[1] is not None):
        with suppress(ValueError, Refusal):
            _take(table, name, value, is_here)


def _take(table: Table, name: str, value: object, is_here: Callable[[Key], bool]) -> None:
    state = table.state
    if name.startswith(_SEAT):
        person = Person(name.removeprefix(_SEAT))
        if value is None:
            table.give_up_seats(person)
        else:
            _seat(table, person, msgspec.convert(value, _Place), is_here)
    elif name == "settings":
        state.settings, state.for_child = msgspec.convert(value, tuple[Settings, ChildSettings])
    elif name == "rules":
        state.rules = msgspec.convert(value, Rules)
    elif name == "bots" and not table.game and value != _bots(table):
        bots = [bot for bot in msgspec.convert(value, list[str]) if bot in LEVELS]
        for seat in state.everyone:
            if seat.bot:
                table.remove(seat)
        for bot in bots:
            table.add_bot(bot)


def _seat(table: Table, person: Person, place: _Place, is_here: Callable[[Key], bool]) -> None:
    people = table.state.people
    if people.browser_of(person) != place.browser:
        # Another phone's word takes no seat from someone who is here.
        if is_here(people.browser_of(person)) or table.held_by(people.at(place.browser)):
            return
        move_unasked(table, person, place.browser)
    if not table.held_by(person):
        _add(table, person, place)
    seat = table.held_by(person)[0]
    seat.head_start, seat.child_head_start = place.head_start, place.child_head_start
    seat.wins, seat.is_leaving = place.wins, False
    table.set_look(seat, place.look)
    if seat.name != place.name:
        table.rename(seat, place.name)


def _add(table: Table, person: Person, place: _Place) -> None:
    try:
        table.add_person(place.name, person, place.look)
    except Refusal:  # Two phones have each seated someone of that name.
        table.add_person(f"{place.name[:20]} {table.state.seats_made + 1}", person, place.look)
    table.state.arrive(person)


def _bots(table: Table) -> list[str]:
    return sorted(seat.bot for seat in table.state.everyone if seat.bot)
