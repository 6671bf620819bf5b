"""House rules, and their text form."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from thirtyone.engine.text import quoted

MAX_PLAYERS = 100
MAX_PENNIES = 10
PLAYERS_PER_DECK = 10
LAP_LIMIT = 50

CHOICES: dict[str, Sequence[object]] = {
    "pennies": range(1, MAX_PENNIES + 1),
    "free_ride": (True, False),
    "knocker_pays": (2, 1),
    "tied_knocker_pays": (2, 1, 0),
    "three_of_a_kind": (None, 30, 30.5),
    "min_knock": range(31),
    "first_lap_knock": (True, False),
    "opening_take": (False, True),
    "empty_stock": ("reshuffle", "showdown"),
    "decks": (None, *range(1, 11)),
}


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """The house rules. The defaults are the usual game; docs/rules.md explains each."""

    pennies: int = 3
    free_ride: bool = True
    knocker_pays: int = 2
    tied_knocker_pays: int = 2
    three_of_a_kind: float | None = None
    min_knock: int = 0
    first_lap_knock: bool = True
    opening_take: bool = False
    empty_stock: Literal["reshuffle", "showdown"] = "reshuffle"
    decks: int | None = None

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            # Python holds True equal to 1, but `pennies=True` is a slip.
            if value not in choices or isinstance(value, bool) != isinstance(choices[0], bool):
                raise _bad_value(name, value)
            object.__setattr__(self, name, choices[choices.index(value)])

    def lives(self, pennies: int | None) -> int:
        """How many more pennies a player must owe to be out."""
        return 0 if pennies is None else pennies + self.free_ride

    def decks_for(self, players: int) -> int:
        """How many decks a table of this size plays with."""
        needed = -(-players // PLAYERS_PER_DECK)
        if self.decks is not None and self.decks < needed:
            raise ValueError(f"{players} players need at least {needed} decks, not {self.decks}.")
        return self.decks or needed


USUAL_RULES = Rules()


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise ValueError(f"The rules must be a Rules, not {quoted(rules)}.")
    return rules


def parse_rules(settings: Iterable[str]) -> Rules:
    """Read settings such as `"free_ride=false"`. Of two for one rule, the later holds."""
    chosen: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = (part.strip().lower() for part in setting.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise ValueError(f"Write a rule as NAME=VALUE, like pennies=5, not {quoted(setting)}.")
        if name not in CHOICES:
            raise ValueError(f"{quoted(name)} is not a rule. The rules are {', '.join(CHOICES)}.")
        values = {_spell(value): value for value in CHOICES[name]}
        if text not in values:
            raise _bad_value(name, text)
        chosen[name] = values[text]
    return Rules(**chosen)


def spell_rules(rules: Rules) -> list[str]:
    return [f"{name}={_spell(value)}" for name, value in asdict(rules).items()]


def _spell(value: object) -> str:
    return str(value).lower()


def _bad_value(name: str, value: object) -> ValueError:
    *others, last = map(_spell, CHOICES[name])
    if len(others) < 3:
        allowed = f"{', '.join(others)} or {last}"
    elif others[0] == "none":
        allowed = f"none, or {others[1]} to {last}"
    else:
        allowed = f"{others[0]} to {last}"
    return ValueError(f"The rule {name} must be {allowed}, not {quoted(value)}.")
