"""Writes a game as text."""

from collections import Counter
from collections.abc import Iterator

from thirtyone.engine import Game
from thirtyone.engine.round import Round
from thirtyone.engine.rules import spell_rules
from thirtyone.record.syntax import (
    LONGEST_LABEL,
    MAX_BYTES,
    TITLE,
    TOO_LARGE,
    VERSION,
    RecordError,
    checked_name,
    plain_form,
    quote,
)
from thirtyone.words.verdict import Narrator


def dumps(game: Game) -> str:
    """The record of a game so far. It shows every hand, also of a round still in play."""
    text = Transcript(game).catch_up()
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    return text


class Transcript:
    """Follows a game. A record only ever grows at its end, so saving a move is a short append."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._labels = _labels(game.names)
        self._pieces = self._follow()

    def catch_up(self) -> str:
        """The text that has been added since the last call."""
        return "".join(iter(self._pieces.__next__, None))

    def _follow(self) -> Iterator[str | None]:
        """Yields the record piece by piece, and `None` whenever it has caught up."""
        game = self._game
        yield self._heading()
        number = 0
        while True:
            while number == len(game.rounds):
                yield None
            yield f"\nround {number + 1}\n"
            yield from self._follow_round(game.rounds[number])
            yield f"# {Narrator(self._labels, game.rules).result(game.results[number])}\n"
            number += 1

    def _heading(self) -> str:
        game = self._game
        lines = [f"{TITLE} {VERSION}", f"rules {' '.join(spell_rules(game.rules))}"]
        for seat, (name, held) in enumerate(zip(game.names, game.first_pennies, strict=True)):
            lines.append(
                f"seat {seat} {quote(name)} {'out' if held is None else f'pennies {held}'}"
            )
        return "\n".join([*lines, f"dealer {self._labels[game.first_dealer]}", ""])

    def _follow_round(self, played: Round) -> Iterator[str | None]:
        for seat, hand in played.dealt.items():
            yield f"{self._labels[seat]}: hand {' '.join(hand)}\n"
        written = draws = 0
        while written < len(played.history) or not played.ending:
            if written == len(played.history):
                yield None
                continue
            event = played.history[written]
            written += 1
            if event.seat is None:
                yield f"upcard {event.card}\n" if event.card else "# The pile is reshuffled.\n"
            elif event.action == "draw":
                yield f"{self._labels[event.seat]}: draw {played.drawn[draws]}"
                draws += 1
            elif event.action == "take":
                yield f"{self._labels[event.seat]}: take {event.card}"
            elif event.action == "discard":
                yield f", discard {event.card}\n"
            else:
                yield f"{self._labels[event.seat]}: knock\n"


def _labels(names: tuple[str, ...]) -> list[str]:
    """A player goes by name where that is one plain word, and else by seat."""
    bearers = Counter(plain_form(checked_name(name)) for name in names)
    return [
        name
        if name.isalpha() and len(name) <= LONGEST_LABEL and bearers[plain_form(name)] == 1
        else f"seat {seat}"
        for seat, name in enumerate(names)
    ]
