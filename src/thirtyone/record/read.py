"""Reads a record by playing it through the engine. Every loader of games comes here."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Game, Move
from thirtyone.engine.cards import parse_hand
from thirtyone.engine.game import check_copies
from thirtyone.engine.rules import MAX_PLAYERS, parse_rules
from thirtyone.engine.settlement import opening_standing
from thirtyone.engine.text import BadInput, quoted
from thirtyone.record.labels import Labels
from thirtyone.record.syntax import (
    MAX_BYTES,
    MAX_LINE,
    TITLE,
    TOO_LARGE,
    VERSION,
    RecordError,
    checked_name,
    plain_form,
    unquote,
)

__all__ = ["RecordError", "loads"]

_MOST_NOTES = 100
"""Lines above the title. A large file of some other kind is not searched to its end."""
_TITLE_LINE = re.compile(r"thirty[-‐‑–— ]one record:? (\d+)")
_HEADING_LINE = re.compile(r"(rules|seat|dealer)(?: ?: |:| |$)(.*)")
_SURELY_HEADING = re.compile(r"rules.*=|seat \d")
# No two runs of spaces may meet in a pattern: it would try every way of sharing them out.
_SEAT_LINES = [
    re.compile(
        rf"seat\s+(\d{{1,3}})\s*(?::\s*)?{name}[\s,]*(?:(?:(out)|pennies[\s:=]+(\d{{1,3}}))\s*)?(?:#.*)?",
        re.IGNORECASE,
    )
    # Straight quotes are tried first, because between them a curly one is part of the name.
    for name in (r'"((?:[^"\\]|\\.)*)"', r'["“”„«]((?:[^"\\]|\\.)*?)["“”»]')
]
_ACTIONS = "draw|take|discard|knock"
_MOVE = re.compile(rf"({_ACTIONS})s?(?: (?!{_ACTIONS})(\S+))?(?: |$)")
_DEED = re.compile(f"hand|{_ACTIONS}")
_BEFORE_IDLE_COLON = re.compile(rf"^(?:round(?: \d+)?|upcard)$|: ?(?:hand|(?:{_ACTIONS})s?)$")
_STOPS = str.maketrans(".;!", "   ")


def loads(text: str) -> Game:
    """The game that a record tells of, ready to go on if it is unfinished."""
    if len(text) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    lines = _lines(text)
    last = _find_title(lines)
    reader = _Reader()
    for last, line in lines:
        with _blaming(last):
            reader.read(line)
    with _blaming(last):
        return reader.finish()


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that say something, with their numbers."""
    for number, line in enumerate(io.StringIO(text.lstrip("\ufeff"), newline=None), 1):
        if (line := line.strip()) and not line.startswith("#"):
            if len(line) > MAX_LINE:
                raise RecordError(
                    f"A line can be {MAX_LINE:,} characters at most, not {len(line):,}.", number
                )
            yield number, line


def _find_title(lines: Iterator[tuple[int, str]]) -> int:
    """Its line number. Notes above it are passed over, but never rules or seats."""
    first = None
    for number, line in islice(lines, _MOST_NOTES + 1):
        first = first or number
        plain = plain_form(line.partition("#")[0])
        if title := _TITLE_LINE.fullmatch(plain):
            if title[1] == str(VERSION):
                return number
            raise RecordError(
                f"This record has format version {title[1][:9]}, and this release reads {VERSION}. "
                "A newer release may read it.",
                number,
            )
        if _SURELY_HEADING.match(plain):
            break
    if first is None:
        raise RecordError("The record is empty.", 1)
    raise RecordError(f"This is not a game record, which starts with '{TITLE} {VERSION}'.", first)


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise RecordError(str(error), line) from None


class _Reader:
    def __init__(self) -> None:
        self._settings: list[str] = []
        self._rules = parse_rules(())
        self._names: list[str] = []
        self._pennies: list[int | None] = []
        self._game: Game | None = None
        self._labels = Labels([])
        self._hands: dict[int, tuple[Card, ...]] | None = None
        """The hands so far, between a `round` line and its upcard."""

    def read(self, line: str) -> None:
        plain = plain_form(line.partition("#")[0])
        if self._game is None:
            self._read_heading(line, plain)
        else:
            self._read_play(self._game, plain)

    def finish(self) -> Game:
        if self._game is None:
            raise BadInput("The record ends before it names the dealer.")
        if self._hands is not None:
            raise BadInput("The record ends in the middle of a deal, before the upcard.")
        return self._game

    def _read_heading(self, line: str, plain: str) -> None:
        found = _HEADING_LINE.fullmatch(plain)
        keyword, rest = found.groups() if found else ("", "")
        if keyword == "rules" and not self._names and not self._settings:
            self._settings = re.sub(" ?= ?", "=", rest).split()
            self._rules = parse_rules(self._settings)
        elif keyword == "seat":
            self._read_seat(line)
        elif keyword == "dealer":
            opening_standing(len(self._names), self._pennies, self._rules)
            self._labels = Labels(self._names)
            dealer = self._labels.seat(rest)
            self._game = Game(self._names, rules=self._rules, dealer=dealer, pennies=self._pennies)
        else:
            raise BadInput(
                f"Expected one line of rules, then the seats, then the dealer, not {quoted(line)}."
            )

    def _read_seat(self, line: str) -> None:
        seat = len(self._names)
        found = next(filter(None, (form.fullmatch(line) for form in _SEAT_LINES)), None)
        if not found or int(found[1]) != seat:
            raise BadInput(f'Expected a line like: seat {seat} "Ann" pennies 3')
        if seat == MAX_PLAYERS:
            raise BadInput(f"A game has {MAX_PLAYERS} seats at most.")
        held = None if found[3] else int(found[4] or self._rules.pennies)
        opening_standing(3, (1, 1, held), self._rules)
        self._names.append(checked_name(unquote(found[2])))
        self._pennies.append(held)

    def _read_play(self, game: Game, plain: str) -> None:
        label, colon, deeds = _split_play(plain)
        keyword, _, rest = deeds.partition(" ")
        if game.winner is not None:
            raise BadInput(f"The game is already over, so {quoted(plain)} can't follow.")
        if not colon and keyword == "round":
            self._start_round(game, rest)
        elif self._hands is None and colon and keyword != "hand":
            self._read_moves(game, self._labels.seat(label), deeds)
        elif self._hands is None:
            expected = "a move, like 'Ann: knock'" if game.turn is not None else "a new round"
            raise BadInput(f"Expected {expected}, not {quoted(plain)}.")
        elif colon and keyword == "hand":
            self._read_hand(game, self._hands, self._labels.seat(label), rest)
        elif not colon and keyword == "upcard":
            game.deal(hands=[self._hands.get(s) for s in range(len(game.names))], upcard=rest)
            self._hands = None
        else:
            raise BadInput(f"Expected a hand or the upcard, not {quoted(plain)}.")

    def _start_round(self, game: Game, number: str) -> None:
        if game.turn is not None or self._hands is not None:
            raise BadInput("A new round can't start: the last one has not ended.")
        if number != str(len(game.rounds) + 1):
            raise BadInput(f"Expected round {len(game.rounds) + 1}, not {quoted(number)}.")
        self._hands = {}

    def _read_hand(
        self, game: Game, hands: dict[int, tuple[Card, ...]], seat: int, cards: str
    ) -> None:
        if seat in hands or game.pennies[seat] is None:
            cause = "already has a hand" if seat in hands else "is out, and gets no hand"
            raise BadInput(f"{quoted(game.names[seat])} {cause}.")
        hands[seat] = parse_hand(cards)
        check_copies((card for hand in hands.values() for card in hand), game.decks)

    def _read_moves(self, game: Game, seat: int, deeds: str) -> None:
        at = 0
        while at == 0 or at < len(deeds):
            found = _MOVE.match(deeds, at)
            if not found:
                raise BadInput(f"Expected draw, take, discard or knock, not {quoted(deeds[at:])}.")
            if game.turn is None:
                raise BadInput("No round is in play.")
            if game.turn != seat:
                names = game.names
                raise BadInput(
                    f"It is {quoted(names[game.turn])} to move, not {quoted(names[seat])}."
                )
            self._play(game, found[1], Card(found[2]) if found[2] else None)
            at = found.end()

    def _play(self, game: Game, action: str, card: Card | None) -> None:
        move = Move(f"discard {card or ''}" if action == "discard" else action)
        if move in game.legal_moves():
            _check_card(game, move, card)
            if move is DRAW and card:
                game.source.stack([card])
        game.play(move)


def _split_play(plain: str) -> tuple[str, str, str]:
    """Who, the colon, and what was done. A player may be called Upcard, or have a colon in a name."""
    label, colon, deeds = (part.strip() for part in plain.rpartition(":"))
    if not _DEED.match(deeds) and _BEFORE_IDLE_COLON.search(label):
        label, colon, deeds = (part.strip() for part in f"{label} {deeds}".rpartition(":"))
    words = deeds.translate(_STOPS).split()
    return label, colon, " ".join(word for word in words if word not in ("and", "then"))


def _check_card(game: Game, move: Move, card: Card | None) -> None:
    current = game.rounds[-1]
    if move is DRAW and card is None:
        raise BadInput("Say which card was drawn, like 'draw 7H'.")
    if move is DRAW and card and card not in current.stock:
        raise BadInput(f"The {card.symbol} can't be drawn: it isn't in the stock.")
    if move is TAKE and card and card != current.pile[-1]:
        raise BadInput(f"The upcard is the {current.pile[-1].symbol}, not the {card.symbol}.")
    if move is KNOCK and card:
        raise BadInput("A knock has no card.")
