"""The table service's one door: a request goes in, and replies go to the pages that they concern."""

from collections.abc import Mapping

from thirtyone.bots import ladder
from thirtyone.tables import coaching, daily, requests
from thirtyone.tables.interfaces import Clock, OwnBot, Storage, StorageError, Workers
from thirtyone.tables.open_tables import OpenTables
from thirtyone.tables.opponents import Opponents
from thirtyone.tables.past_games import PastGames, Reader
from thirtyone.tables.people import Key, Person
from thirtyone.tables.presence import Viewer
from thirtyone.tables.reactions import React
from thirtyone.tables.replies import (
    AnyReply,
    Created,
    Offers,
    Overview,
    Refused,
    ResultsFound,
    TablesFound,
)
from thirtyone.tables.room import Room
from thirtyone.tables.scorekeeper import keep_score
from thirtyone.tables.state import State
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Busy, Refusal


class TableService:
    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        workers: Workers,
        own_bots: Mapping[str, OwnBot] | None = None,
        leader: Key | None = None,
    ) -> None:
        """`leader` is the browser in which this service runs, unless it is on a server."""
        self._storage, self._workers = storage, workers
        self._opponents = Opponents(own_bots or {})
        self.tables = OpenTables(storage, clock, workers, self._opponents, leader)
        self._past_games = PastGames(storage, workers)
        self._rooms: dict[Viewer, Room] = {}

    async def ask(self, viewer: Viewer, request: requests.AnyRequest) -> None:
        """Only a review may be cancelled: a move could be left made, but not yet stored."""
        try:
            reply = await self._answer(viewer, request)
        except Refusal as refusal:
            reply = Refused.of(refusal, at_the_door=isinstance(request, requests.Enter))
        if reply:
            viewer.send(reply)

    def has_entered(self, viewer: Viewer) -> bool:
        return viewer in self._rooms and viewer in self._rooms[viewer].presence.viewers

    def leave(self, viewer: Viewer) -> None:
        """The page has closed."""
        if room := self._rooms.pop(viewer, None):
            room.leave(viewer)

    async def reload(self, code: str) -> None:
        """Another service has stored this table, so its pages are shown it as it now is."""
        if room := self.tables.rooms.pop(code, None):
            room.close()
            for viewer in [*room.presence.viewers]:
                await self.ask(viewer, requests.Enter(code))

    async def _answer(self, viewer: Viewer, request: requests.AnyRequest) -> AnyReply | None:
        match request:
            case requests.Offer():
                return Offers(self._opponents.names)
            case requests.NewTable():
                return Created(await self.tables.add(self._new_table(Person(viewer.key), request)))
            case requests.Score():
                return keep_score(request)
            case requests.Record():
                room = await self._find(viewer, request.code)
                reader = Reader(room.table, viewer.key, room.presence.leader)
                return await self._past_games.record(reader, request.game)
            case requests.Survey():
                room = await self._find(viewer, request.code)
                reader = Reader(room.table, viewer.key, room.presence.leader)
                games = await self._past_games.summaries(reader, request.games)
                return Overview(await room.glance(viewer.key), games)
            case requests.Results():
                room = await self._find(viewer, request.code)
                return ResultsFound(await self._past_games.results(room.table.code))
            case requests.FindTables():
                return await self._tables_of(viewer.key)
            case requests.Review():
                return await coaching.study(request, self._workers)
            case requests.Puzzle():
                return await coaching.puzzle(request, self._workers)
            case requests.Consult():
                return await coaching.answer(request, self._workers)
            case requests.Hint():
                return await self._room_of(viewer).hint(viewer)
            case React():
                self._room_of(viewer).react(viewer, request)
            case requests.Enter():
                self.leave(viewer)
                self._rooms[viewer] = room = await self._find(viewer, request.code)
                await room.enter(viewer)
            case action:
                await self._room_of(viewer).act(viewer, action)
        return None

    async def _tables_of(self, key: Key) -> TablesFound:
        try:
            return TablesFound(dict(await self._storage.tables_of(key)))
        except StorageError:
            raise Busy("refused.unreadable") from None

    def _room_of(self, viewer: Viewer) -> Room:
        if not self.has_entered(viewer):
            raise Refusal("refused.notAtTable")
        return self._rooms[viewer]

    async def _find(self, viewer: Viewer, code: str) -> Room:
        room = await self.tables.find(code.upper())
        if not room or not room.table.is_player(room.person_at(viewer)):
            viewer.check_guess(room is not None)
        if not room:
            raise Refusal("refused.noSuchTable")
        return room

    def _new_table(self, host: Person, wish: requests.NewTable) -> Table:
        if wish.daily or wish.rung:
            wish = _as_scripted(wish)
        state = State(host, wish.rules, wish.settings, scripted=wish.lesson)
        state.daily, state.rung = wish.daily, wish.rung
        state.for_child = wish.for_child
        state.is_alone = wish.start and bool(wish.people)
        table = Table("", state)
        looks = iter(wish.looks)
        for name in wish.people:
            table.add_person(name, host, next(looks, None))
        for bot in wish.bots:
            table.add_bot(self._opponents.checked(bot))
        for name in ladder.RUNGS[wish.rung].names if wish.rung else ():
            table.add_character(name)
        for seat, pennies in zip(table.state.seats, wish.head_starts, strict=False):
            seat.set_head_start(pennies)
        if wish.start:
            table.start_game()
        return table


def _as_scripted(wish: requests.NewTable) -> requests.NewTable:
    """A daily deal or a rung has one person, and its own opponents and rules."""
    if not wish.people:
        raise Refusal("refused.noName")
    table = requests.NewTable(
        wish.people[:1],
        settings=wish.settings,
        for_child=wish.for_child,
        looks=wish.looks,
        start=True,
    )
    if wish.daily:
        table.bots, table.rules, table.daily = [*daily.BOTS], daily.RULES, wish.daily
    elif wish.rung in ladder.RUNGS:
        table.rules, table.rung = ladder.RULES, wish.rung
    else:
        raise Refusal("refused.noSuchBot")
    return table
