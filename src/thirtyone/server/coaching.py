"""Routes for the coach: a finished game's record, and the review of any record."""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from thirtyone.coach.steps import Steps
from thirtyone.record.files import decode
from thirtyone.record.read import RecordError, loads
from thirtyone.server import messages
from thirtyone.server.finding import find_room
from thirtyone.server.limits import (
    MAX_DECISIONS,
    MAX_RECORD_BYTES,
    MAX_REVIEWED_NAME,
    MAX_REVIEWS_WAITING,
    Limits,
    client_address,
)
from thirtyone.tables.database import KEEP_GAMES
from thirtyone.tables.hall import Hall
from thirtyone.tables.snapshot import encode
from thirtyone.tables.state import MAX_SEATS, Busy, Refusal
from thirtyone.tables.store import StoreError


def coach_routes(hall: Hall, limits: Limits) -> list[Route]:
    waiting = asyncio.Semaphore(MAX_REVIEWS_WAITING)

    async def game_record(request: Request) -> Response:
        wish = await messages.read_request(messages.RECORD_WISH, request)
        key = messages.key_of(wish.token)
        room = await find_room(request, key, hall, limits)
        if key not in room.table.holders():
            raise Refusal("Only those who sit at a table can open its games.")
        if wish.game <= room.table.state.games - KEEP_GAMES:
            raise Refusal(f"That game is gone: a table keeps only its latest {KEEP_GAMES}.")
        try:
            text = await hall.store.call(
                lambda database: database.record(room.table.code, wish.game)
            )
            game = await asyncio.to_thread(loads, text) if text else None
        except (StoreError, RecordError):
            raise Refusal("That game can't be read from the server's disk.") from None
        if not game or game.winner is None:
            raise Refusal("That game has not been played to its end.")
        own = [room.table.state.seats[seat].name for seat in room.table.seats_of(key)]
        seat = next((seat for seat, name in enumerate(game.names) if name in own), 0)
        return JSONResponse(
            {"record": text, "seat": seat, "isYou": len(own) == 1 and own[0] in game.names}
        )

    async def game_review(request: Request) -> Response:
        if not limits.reviews[client_address(request)].spend() or waiting.locked():
            raise Busy("The coach is busy. Try again in a moment.")
        data = await messages.body_of(request, MAX_RECORD_BYTES)
        seat = request.query_params.get("seat", "0")
        if not seat.isdecimal() or len(seat) > 3:
            raise Refusal("Name the seat to review by its number.")
        async with waiting:
            work = asyncio.create_task(hall.minds.at_leisure(_review(data, int(seat))))
            # With the body read, all that can still come is word that the page has gone.
            leaving = asyncio.ensure_future(request.receive())
            try:
                await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
                if not work.done():
                    raise Refusal("The request was cut off.")
                return Response(work.result(), media_type="application/json")
            finally:
                work.cancel()
                leaving.cancel()

    return [
        Route("/t/{code}/record", game_record, methods=["POST"]),
        Route("/api/review", game_review, methods=["POST"]),
    ]


def _review(data: bytes, seat: int) -> Steps[bytes]:
    from thirtyone.coach.review import review_in_steps

    try:
        game = loads(decode(data))
        decisions = sum(event.seat == seat for played in game.rounds for event in played.history)
        is_crowded = len(game.names) > MAX_SEATS or max(map(len, game.names)) > MAX_REVIEWED_NAME
        if is_crowded or decisions > MAX_DECISIONS:
            raise Refusal("That game is too large to review here. Try: thirtyone review FILE")
        return encode((yield from review_in_steps(game, [seat])))
    except ValueError as error:
        raise Refusal(str(error)) from None
