"""What every request has in common, and who may ask what of a table."""

from dataclasses import dataclass

from msgspec import Struct

from thirtyone.tables.opponents import Opponents
from thirtyone.tables.pace import Pace
from thirtyone.tables.people import Key, Person
from thirtyone.tables.presence import Presence
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


@dataclass(slots=True)
class Asking:
    """Who asks, and of what."""

    key: Key
    table: Table
    presence: Presence
    pace: Pace
    opponents: Opponents

    @property
    def person(self) -> Person:
        return self.table.state.people.at(self.key)

    @property
    def name(self) -> str | None:
        return self.table.name_of(self.person)

    def require_host(self) -> None:
        if self.person != self.presence.host():
            raise Refusal("refused.hostOnly")

    def require_lobby_host(self) -> None:
        self.require_host()
        if self.table.game:
            raise Refusal("refused.betweenGames")

    def require_player(self) -> None:
        if not self.table.is_player(self.person):
            raise Refusal("refused.playersOnly")


class Request(Struct, tag=str.lower, rename="camel", forbid_unknown_fields=True):
    pass


class Action(Request):
    def apply(self, asking: Asking) -> None:
        """Change the table, or raise `Refusal` and leave it as it was."""
        raise NotImplementedError


class Answer(Action):
    """An action that answers one moment of a game. Sent twice or too late, it does nothing."""

    version: int
