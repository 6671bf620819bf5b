"""House rules, and their text form."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from thirtyone.engine.text import BadInput, quoted

MAX_PLAYERS = 100
MAX_PENNIES = 10
PLAYERS_PER_DECK = 10
LAP_LIMIT = 50

Topic = Literal["pennies", "paying", "knocking", "cards"]


def _rule(usual: Any, choices: Sequence[object], topic: Topic, **moot: object) -> Any:
    """A page groups the rules by topic, and hides one that the settings in `moot` make pointless."""
    return field(default=usual, metadata={"choices": choices, "topic": topic, "moot": moot})


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """The house rules. The defaults are the usual game; docs/rules.md explains each."""

    pennies: int = _rule(3, range(1, MAX_PENNIES + 1), "pennies")
    free_ride: bool = _rule(True, (True, False), "pennies")
    knocker_pays: int = _rule(2, (2, 1), "paying")
    tied_knocker_pays: int = _rule(2, (2, 1, 0), "paying", who_pays="all_but_highest")
    three_of_a_kind: float | None = _rule(None, (None, 30, 30.5), "cards")
    min_knock: int = _rule(0, range(31), "knocking")
    first_lap_knock: bool = _rule(True, (True, False), "knocking")
    opening_take: bool = _rule(False, (False, True), "cards")
    empty_stock: Literal["reshuffle", "showdown"] = _rule(
        "reshuffle", ("reshuffle", "showdown"), "cards"
    )
    decks: int | None = _rule(None, (None, *range(1, 11)), "cards")
    three_aces: bool = _rule(False, (False, True), "cards")
    who_pays: Literal["lowest", "all_but_highest"] = _rule(
        "lowest", ("lowest", "all_but_highest"), "paying"
    )
    knocker_covers_tie: bool = _rule(False, (False, True), "paying", who_pays="all_but_highest")
    knocker_pays_on_31: int = _rule(1, (1, 2), "paying")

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
            raise BadInput(f"{players} players need at least {needed} decks, not {self.decks}.")
        return self.decks or needed


CHOICES: dict[str, Sequence[object]] = {
    rule.name: rule.metadata["choices"] for rule in fields(Rules)
}
USUAL_RULES = Rules()


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise BadInput(f"The rules must be a Rules, not {quoted(rules)}.")
    return rules


def starting_pennies(rules: Rules, head_start: int) -> int:
    return min(rules.pennies + head_start, MAX_PENNIES)


def parse_rules(settings: Iterable[str]) -> Rules:
    """Read settings such as `"free_ride=false"`. Of two for one rule, the later holds."""
    chosen: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = (part.strip().lower() for part in setting.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise BadInput(f"Write a rule as NAME=VALUE, like pennies=5, not {quoted(setting)}.")
        if name not in CHOICES:
            raise BadInput(f"{quoted(name)} is not a rule. The rules are {', '.join(CHOICES)}.")
        values = {_spell(value): value for value in CHOICES[name]}
        if text not in values:
            raise _bad_value(name, text)
        chosen[name] = values[text]
    return Rules(**chosen)


def spell_rules(rules: Rules) -> list[str]:
    return [f"{name}={_spell(value)}" for name, value in asdict(rules).items()]


def _spell(value: object) -> str:
    return str(value).lower()


def _bad_value(name: str, value: object) -> BadInput:
    *others, last = map(_spell, CHOICES[name])
    if len(others) < 3:
        allowed = f"{', '.join(others)} or {last}"
    elif others[0] == "none":
        allowed = f"none, or {others[1]} to {last}"
    else:
        allowed = f"{others[0]} to {last}"
    return BadInput(f"The rule {name} must be {allowed}, not {quoted(value)}.")
