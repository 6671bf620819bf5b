"""When things happen by themselves: bots' moves, the turn timer and the next deal."""

from thirtyone.tables.interfaces import Clock
from thirtyone.tables.people import Person
from thirtyone.tables.presence import Presence
from thirtyone.tables.state import Seat
from thirtyone.tables.table import Table
from thirtyone.tables.timings import BOTS, SHOWING

NEXT_ROUND_WAIT = SHOWING["next_round"]
PATIENCE = 45.0
"""Seconds that a player may think before the others are offered a stand-in."""
SHOWING_WAIT = 5.0
"""The most seconds that the turn timer waits for a page to show a turn."""
BOT_SPEED = 1.0
"""A factor on the waits of a bot that nobody hurries."""
_HURRIED = 0.06
# What the page spends on showing these, before the next move can be followed.
_PAUSE_AFTER = {"upcard": SHOWING["deal"], "knock": SHOWING["knock"]}


class Pace:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.time
        self.hurried = False
        self.skipping = False
        self.ready: dict[Person, float] = {}
        """Who has asked for the next round, and when."""
        self.restart()

    def restart(self) -> None:
        self._moved_at = self._turn_began = self._now()
        self.seen_at: float | None = None
        """When the player to move was first able to."""

    def start_clock(self) -> None:
        self.seen_at = self.seen_at or self._now()

    def note_ready(self, person: Person) -> None:
        self.ready.setdefault(person, self._now())

    def note_move(self, table: Table) -> None:
        game, seat = table.game, table.seat_to_move()
        self._moved_at = self._now()
        if not _is_mid_turn(table):
            self.restart()
        self.ready.clear()
        self.hurried &= bool(seat and seat.plays_itself)
        self.skipping &= bool(game and game.winner is None)

    def wait(self, table: Table, presence: Presence) -> float | None:
        """Seconds until the table should move by itself, or `None` if it waits for a person."""
        if not table.game or not presence.viewers:
            return None
        if self.skipping:
            return 0.0
        seat = table.seat_to_move()
        if seat is None:
            if not self.ready:
                return None
            if all(person in self.ready for person in _awaited(table, presence)):
                return 0.0
            due = min(self.ready.values()) + NEXT_ROUND_WAIT
        elif seat.plays_itself:
            due = self._moved_at + self._bot_moment(table)
        elif (timer := table.timer()) and presence.is_in_touch(seat.holder):
            due = self._clock_start(seat, table, presence) + timer
        else:
            return None
        return max(0.0, due - self._now())

    def _clock_start(self, seat: Seat, table: Table, presence: Presence) -> float:
        if seat.holder not in presence and not self.seen_at:
            return self._turn_began
        # A shared device has to be handed on first.
        is_covered = seat.holder and table.needs_cover(seat.holder)
        latest = self._turn_began + (PATIENCE if is_covered else SHOWING_WAIT)
        return min(self.seen_at or latest, latest)

    def is_due(self, table: Table, presence: Presence) -> bool:
        wait = self.wait(table, presence)
        return wait is not None and wait < 0.02

    def patience_left(self) -> float:
        return self._moved_at + PATIENCE - self._now()

    def is_missed(self, seat: Seat, table: Table, presence: Presence) -> bool:
        """Its player has gone, or has kept the table waiting."""
        if not seat.holder or not table.game:
            return False
        is_slow = seat is table.seat_to_move() and self.patience_left() <= 0
        return is_slow or (seat.holder not in presence and not presence.is_awaited(seat.holder))

    def _bot_moment(self, table: Table) -> float:
        assert table.game
        if self.hurried:
            return _HURRIED
        bots = sum(
            seat.plays_itself and held is not None
            for seat, held in zip(table.state.seats, table.game.pennies, strict=True)
        )
        turn = min(max(BOTS["lap"] / bots, BOTS["shortest"]), BOTS["longest"])
        turn *= BOTS[table.state.settings_in_force.pace]
        pause = _PAUSE_AFTER.get(table.game.rounds[-1].history[-1].action, 0.0)
        return BOT_SPEED * (turn / 2 + pause)


def _awaited(table: Table, presence: Presence) -> list[Person]:
    """Those who will be dealt the next cards."""
    game, here = table.game, presence.players()
    if not game or game.winner is not None:
        return here
    standing = zip(table.state.seats, game.pennies, strict=True)
    still_in = [seat.holder for seat, held in standing if held is not None]
    return [person for person in here if person in still_in]


def _is_mid_turn(table: Table) -> bool:
    return any(move.card for move in table.game.legal_moves()) if table.game else False
