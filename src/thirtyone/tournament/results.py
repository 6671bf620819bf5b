"""What the tables of a tournament came to. Results add up to the same in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Sitting(NamedTuple):
    """One table, played from every seat on the same deals. Only sittings are independent."""

    bots: tuple[int, ...]
    wins: tuple[int, ...]


class Incident(NamedTuple):
    """A forfeit, as its author is told of it."""

    game: int
    detail: str
    record: str


@dataclass
class Results:
    sittings: Counter[Sitting] = field(default_factory=Counter)
    games: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    finished: Counter[int] = field(default_factory=Counter)
    """Games that a bot played to their end."""
    forfeits: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By bot and cause, as are the first incidents."""
    incidents: dict[tuple[int, str], Incident] = field(default_factory=dict)

    def add(self, other: "Results") -> None:
        for counts in ("sittings", "games", "wins", "finished", "forfeits"):
            getattr(self, counts).update(getattr(other, counts))
        for key, incident in other.incidents.items():
            self.incidents[key] = min(incident, self.incidents.get(key, incident))

    def forfeits_of(self, bot: int) -> dict[str, int]:
        return {cause: count for (who, cause), count in sorted(self.forfeits.items()) if who == bot}

    @property
    def games_played(self) -> int:
        return sum(len(sitting.bots) * count for sitting, count in self.sittings.items())
