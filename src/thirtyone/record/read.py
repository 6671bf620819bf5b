"""Reads a record by playing it through the engine. Every loader of games comes here."""

import io
import re

from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Game, Move
from thirtyone.engine.cards import parse_hand
from thirtyone.engine.game import check_copies
from thirtyone.engine.rules import MAX_PLAYERS, parse_rules
from thirtyone.engine.settlement import opening_standing
from thirtyone.engine.text import quoted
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

# No two runs of spaces may meet in a pattern: it would try every way of sharing them out.
_SEAT_LINE = re.compile(
    r'seat\s+(\d{1,3})\s*"((?:[^"\\]|\\.)*)"\s*(?:(?:(out)|pennies\s+(\d{1,3}))\s*)?(?:#.*)?',
    re.IGNORECASE,
)
_MOVE = re.compile(r"(draw|take|discard|knock)(?: (?!draw|take|discard|knock)(\S+))?(?: |$)")


def loads(text: str) -> Game:
    """The game that a record tells of, ready to go on if it is unfinished."""
    if len(text) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    reader = _Reader()
    last = 1
    try:
        for number, line in enumerate(io.StringIO(text.lstrip("\ufeff"), newline=None), 1):
            if line.partition("#")[0].strip():
                last = number
                reader.read(line.strip())
        return reader.finish()
    except ValueError as error:
        raise RecordError(str(error), last) from None


class _Reader:
    def __init__(self) -> None:
        self._has_title = False
        self._settings: list[str] = []
        self._rules = parse_rules(())
        self._names: list[str] = []
        self._pennies: list[int | None] = []
        self._game: Game | None = None
        self._labels: dict[str, list[int]] = {}
        self._hands: dict[int, tuple[Card, ...]] | None = None
        """The hands so far, between a `round` line and its upcard."""

    def read(self, line: str) -> None:
        if len(line) > MAX_LINE:
            raise ValueError(f"A line can be {MAX_LINE:,} characters at most, not {len(line):,}.")
        plain = plain_form(line.partition("#")[0])
        if not self._has_title:
            self._read_title(plain)
        elif self._game is None:
            self._read_heading(line, plain)
        else:
            self._read_play(self._game, plain)

    def finish(self) -> Game:
        if not self._has_title:
            raise ValueError("The record is empty.")
        if self._game is None:
            raise ValueError("The record ends before it names the dealer.")
        if self._hands is not None:
            raise ValueError("The record ends in the middle of a deal, before the upcard.")
        return self._game

    def _read_title(self, plain: str) -> None:
        title, _, version = plain.rpartition(" ")
        if title != TITLE.casefold() or not version.isdecimal():
            raise ValueError(f"This is not a game record, which starts with '{TITLE} {VERSION}'.")
        if version != str(VERSION):
            raise ValueError(
                f"This record has format version {version[:9]}, and this release reads {VERSION}. "
                "A newer release may read it."
            )
        self._has_title = True

    def _read_heading(self, line: str, plain: str) -> None:
        keyword, _, rest = plain.partition(" ")
        if keyword == "rules" and not self._names and not self._settings:
            self._settings = re.sub(" ?= ?", "=", rest).split()
            self._rules = parse_rules(self._settings)
        elif keyword == "seat":
            self._read_seat(line)
        elif keyword == "dealer":
            opening_standing(len(self._names), self._pennies, self._rules)
            dealer = self._seat(rest)
            self._game = Game(self._names, rules=self._rules, dealer=dealer, pennies=self._pennies)
        else:
            raise ValueError(
                f"Expected one line of rules, then the seats, then the dealer, not {quoted(line)}."
            )

    def _read_seat(self, line: str) -> None:
        seat = len(self._names)
        found = _SEAT_LINE.fullmatch(line)
        if not found or int(found[1]) != seat:
            raise ValueError(f'Expected a line like: seat {seat} "Ann" pennies 3')
        if seat == MAX_PLAYERS:
            raise ValueError(f"A game has {MAX_PLAYERS} seats at most.")
        held = None if found[3] else int(found[4] or self._rules.pennies)
        opening_standing(3, (1, 1, held), self._rules)
        self._names.append(checked_name(unquote(found[2])))
        self._pennies.append(held)
        self._labels.setdefault(plain_form(self._names[-1]), []).append(seat)

    def _seat(self, label: str) -> int:
        numbered = re.fullmatch(r"seat (\d{1,3})", label)
        seats = [int(numbered[1])] if numbered else self._labels.get(label, [])
        if not seats or seats[0] >= len(self._names):
            raise ValueError(f"Nobody at this table is called {quoted(label)}.")
        if len(seats) > 1:
            raise ValueError(
                f"Several players are called {quoted(label)}. Write 'seat {seats[0]}'."
            )
        return seats[0]

    def _read_play(self, game: Game, plain: str) -> None:
        label, colon, deeds = (part.strip() for part in plain.rpartition(":"))
        keyword, _, rest = deeds.partition(" ")
        if game.winner is not None:
            raise ValueError(f"The game is already over, so {quoted(plain)} can't follow.")
        if not colon and keyword == "round":
            self._start_round(game, rest)
        elif self._hands is None and colon and keyword != "hand":
            self._read_moves(game, self._seat(label), deeds)
        elif self._hands is None:
            expected = "a move, like 'Ann: knock'" if game.turn is not None else "a new round"
            raise ValueError(f"Expected {expected}, not {quoted(plain)}.")
        elif colon and keyword == "hand":
            self._read_hand(game, self._hands, self._seat(label), rest)
        elif not colon and keyword == "upcard":
            game.deal(hands=[self._hands.get(s) for s in range(len(game.names))], upcard=rest)
            self._hands = None
        else:
            raise ValueError(f"Expected a hand or the upcard, not {quoted(plain)}.")

    def _start_round(self, game: Game, number: str) -> None:
        if game.turn is not None or self._hands is not None:
            raise ValueError("A new round can't start: the last one has not ended.")
        if number != str(len(game.rounds) + 1):
            raise ValueError(f"Expected round {len(game.rounds) + 1}, not {quoted(number)}.")
        self._hands = {}

    def _read_hand(
        self, game: Game, hands: dict[int, tuple[Card, ...]], seat: int, cards: str
    ) -> None:
        if seat in hands or game.pennies[seat] is None:
            cause = "already has a hand" if seat in hands else "is out, and gets no hand"
            raise ValueError(f"{quoted(game.names[seat])} {cause}.")
        hands[seat] = parse_hand(cards)
        check_copies((card for hand in hands.values() for card in hand), game.decks)

    def _read_moves(self, game: Game, seat: int, deeds: str) -> None:
        at = 0
        while at == 0 or at < len(deeds):
            found = _MOVE.match(deeds, at)
            if not found:
                raise ValueError(
                    f"Expected draw, take, discard or knock, not {quoted(deeds[at:])}."
                )
            if game.turn is None:
                raise ValueError("No round is in play.")
            if game.turn != seat:
                names = game.names
                raise ValueError(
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


def _check_card(game: Game, move: Move, card: Card | None) -> None:
    current = game.rounds[-1]
    if move is DRAW and card is None:
        raise ValueError("Say which card was drawn, like 'draw 7H'.")
    if move is DRAW and card and card not in current.stock:
        raise ValueError(f"The {card.symbol} can't be drawn: it isn't in the stock.")
    if move is TAKE and card and card != current.pile[-1]:
        raise ValueError(f"The upcard is the {current.pile[-1].symbol}, not the {card.symbol}.")
    if move is KNOCK and card:
        raise ValueError("A knock has no card.")
