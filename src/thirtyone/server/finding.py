"""Finds the table that a request names, and throttles the guessing of codes."""

from starlette.requests import HTTPConnection

from thirtyone.server.limits import Limits, client_address
from thirtyone.tables.hall import Hall
from thirtyone.tables.room import Room
from thirtyone.tables.state import Busy, Key, Refusal


async def find_room(request: HTTPConnection, key: Key, hall: Hall, limits: Limits) -> Room:
    guesses = limits.wrong_codes[client_address(request)]
    room = await hall.find(request.path_params["code"].upper())
    if room and (key == room.table.state.host or key in room.table.holders()):
        return room
    # Past the limit, a right code is refused like a wrong one, or guessing would still work.
    if not guesses.has_any():
        raise Busy("Too many wrong table codes came from your network. Wait a minute.")
    if room is None:
        guesses.spend()
        raise Refusal("There is no table with that code.")
    return room
