"""Who is who at a table. Seats, notes, games and the host's role all refer to a `Person`."""

from typing import NamedTuple, NewType

from msgspec import Struct, field

Key = str
"""A browser: the hash of the secret token that it holds."""
Person = NewType("Person", str)
"""Someone, whatever their name, seat or browser. It is the key with which they first came."""
Lineup = list[Person | None]
"""Who played each seat of a game. A bot is `None`."""

_DEPARTURES_KEPT = 40


class Departure(NamedTuple):
    """A browser that a person has left, in or after that game."""

    key: Key
    person: Person
    game: int


class People(Struct, omit_defaults=True):
    browsers: dict[Person, Key] = field(default_factory=dict)
    """Where those who have changed browser are now."""
    departures: list[Departure] = field(default_factory=list)
    lineups: dict[int, Lineup] = field(default_factory=dict)
    """By the first game of a run with the same players."""
    taken_from: dict[Person, Key] = field(default_factory=dict)
    """Browsers that lost a seat unasked. Until the next game, they can simply take it back."""
    names: dict[str, Person] = field(default_factory=dict)
    """Who played under each name, for the games that have no lineup."""

    def at(self, key: Key) -> Person:
        """Who uses this browser. In one that its person has left, that is somebody new."""
        for person, browser in self.browsers.items():
            if browser == key:
                return person
        while key in self.browsers:
            key += "+"
        return Person(key)

    def browser_of(self, person: Person) -> Key:
        return self.browsers.get(person, person.rstrip("+"))

    def move(self, person: Person, to: Key, game: int, is_agreed: bool) -> None:
        if not is_agreed:
            self.taken_from.setdefault(person, self.browser_of(person))
        if self.taken_from.get(person) == to:
            del self.taken_from[person]
        displaced = self.at(to)
        self.departures += [Departure(self.browser_of(p), p, game) for p in (person, displaced)]
        del self.departures[:-_DEPARTURES_KEPT]
        if displaced in self.browsers:
            self.browsers[displaced] = ""
        self.browsers[person] = to

    def note_lineup(self, game: int, lineup: Lineup) -> None:
        if lineup != self._lineup(game):
            self.lineups[game] = lineup

    def has_played(self, key: Key, game: int) -> bool:
        lineup = self._lineup(game)
        return not self._ever_at(key, game).isdisjoint(lineup or self.names.values())

    def seats_played(self, key: Key, game: int, names: tuple[str, ...]) -> list[int]:
        people, lineup = self._ever_at(key, game), self._lineup(game) or map(self.names.get, names)
        return [seat for seat, person in enumerate(lineup) if person in people]

    def _ever_at(self, key: Key, game: int) -> set[Person]:
        """A browser keeps the games that were played before its person left it."""
        gone = {left.person for left in self.departures if left.key == key and left.game >= game}
        return {self.at(key), *gone}

    def _lineup(self, game: int) -> Lineup:
        first = max((first for first in self.lineups if first <= game), default=0)
        return self.lineups.get(first, [])
