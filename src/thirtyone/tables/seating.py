"""Who sits where, and under what name and face."""

from collections.abc import Callable

from thirtyone.bots.cast import cast_as, character_for
from thirtyone.tables.people import Person
from thirtyone.tables.state import FACES, MAX_SEATS, Look, Note, Seat, State
from thirtyone.words.names import checked_name, likeness
from thirtyone.words.refusal import Refusal


class Seating:
    def __init__(self, state: State) -> None:
        self.state = state

    def seats_of(self, person: Person) -> list[int]:
        return [place for place, seat in enumerate(self.state.seats) if seat.holder == person]

    def held_by(self, person: Person) -> list[Seat]:
        """In this game or the next."""
        return [seat for seat in self.state.everyone if seat.holder == person]

    def staying(self) -> list[Seat]:
        return [seat for seat in self.state.everyone if not seat.is_leaving]

    def holders(self) -> list[Person]:
        """Everyone with a seat in this game or the next, once each, in seating order."""
        seats = self.state.everyone
        return list(dict.fromkeys(seat.holder for seat in seats if seat.holder))

    def is_player(self, person: Person) -> bool:
        return person == self.state.host or person in self.holders()

    def name_of(self, person: Person) -> str | None:
        return next((seat.name for seat in self.held_by(person)), None)

    def seat_by_id(self, seat_id: int) -> Seat:
        for seat in self.state.everyone:
            if seat.id == seat_id:
                return seat
        raise Refusal("refused.seatGone")

    def add_person(self, name: str, holder: Person, look: Look | None = None) -> None:
        seat = self._add(checked_name(name, self._names_of_people()), 0, holder=holder)
        self.set_look(seat, look or Look())
        self.state.is_alone &= holder == self.state.host

    def add_bot(self, bot: str) -> None:
        is_cast = self.state.scripted or self.state.daily  # Their bots keep their names.
        faces = () if is_cast else {seat.face for seat in self.state.everyone}
        self._add(*character_for(bot, self._names(), faces), bot=bot)

    def add_character(self, name: str) -> None:
        level, character = cast_as(name)
        self._add(*character, bot=level)

    def set_look(self, seat: Seat, look: Look) -> None:
        """An animal that another person has stays theirs, and so does a bot's during its game."""
        rivals = [other for other in self.state.everyone if not other.bot or self._plays(seat)]
        if look.face is not None and all(other.face != look.face for other in rivals):
            seat.face = look.face
        seat.is_child = look.is_child
        if self.state.in_lobby:
            self._have_bots_give_way()

    def rename(self, seat: Seat, name: str) -> None:
        taken = self._names() if self._plays(seat) else self._names_of_people()
        taken.remove(seat.name)
        seat.name = checked_name(name, taken)
        if self.state.in_lobby:
            self._have_bots_give_way()

    def put_back(self, seat: Seat, place: int) -> None:
        """A seat that was removed, with its wins and its head start."""
        self._check_room()
        checked_name(seat.name, self._names_of_people())
        seat.face = self._free_face(seat.face)
        self._open_row().insert(place, seat)
        if self.state.in_lobby:
            self._have_bots_give_way()

    def remove(self, seat: Seat) -> int:
        """Gives the place that it had."""
        state = self.state
        row = state.waiting if seat in state.waiting else state.seats
        if seat.holder and len(shared := self.held_by(seat.holder)) > 1:
            for each in shared:
                each.is_shared = True
        place = row.index(seat)
        del row[place]
        if asker := state.claims.pop(seat.id, None):
            state.tell(state.people.at(asker), Note("claim-refused"))
        return place

    def line_up(self, is_here: Callable[[Seat], bool]) -> None:
        """Between games: those who have left go, and those who aren't here wait."""
        state = self.state
        for seat in state.everyone:
            if seat.is_leaving:
                self.remove(seat)
        everyone = state.everyone
        state.seats = [seat for seat in everyone if seat.bot or is_here(seat)]
        state.waiting = [seat for seat in everyone if seat not in state.seats]
        self._have_bots_give_way()

    def _add(
        self, name: str, face: int, holder: Person | None = None, bot: str | None = None
    ) -> Seat:
        self._check_room()
        self.state.seats_made += 1
        seat = Seat(self.state.seats_made, name, self._free_face(face), holder, bot)
        self._open_row().append(seat)
        return seat

    def _have_bots_give_way(self) -> None:
        """Between games, a bot gives up any name or animal that a person has."""
        people = [seat for seat in self.state.everyone if not seat.bot]
        for seat in self.state.everyone:
            if not seat.bot:
                continue
            if any(likeness(person.name) == likeness(seat.name) for person in people):
                seat.name = character_for(seat.bot, self._names()).name
            if any(person.face == seat.face for person in people):
                seat.face = self._free_face(seat.face)

    def _plays(self, seat: Seat) -> bool:
        return not self.state.in_lobby and seat in self.state.seats

    def _names_of_people(self) -> list[str]:
        return [seat.name for seat in self.state.everyone if not seat.bot]

    def _open_row(self) -> list[Seat]:
        return self.state.seats if self.state.in_lobby else self.state.waiting

    def _names(self) -> list[str]:
        return [seat.name for seat in self.state.everyone]

    def _check_room(self) -> None:
        if len(self.state.everyone) == MAX_SEATS:
            raise Refusal("refused.tableFull", most=MAX_SEATS)

    def _free_face(self, wanted: int) -> int:
        """No person's face is changed unasked: a child who can't read knows her seat by it."""
        free = set(range(FACES)) - {seat.face for seat in self.state.everyone}
        return wanted if wanted in free else min(free)
