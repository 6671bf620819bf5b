"""Ask the coach about any position."""

from argparse import ArgumentParser, Namespace

from thirtyone.cli.options import add_json, add_rules, comma_list, positive
from thirtyone.engine import Card, Pennies, parse_cards
from thirtyone.engine.rules import parse_rules
from thirtyone.engine.text import BadInput, quoted


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--hand", required=True, metavar="CARDS", help='like "AS KS 4H"; a fourth is one just drawn'
    )
    add("--upcard", required=True, metavar="CARD", help="the top of the discard pile")
    add("--players", required=True, type=positive, metavar="N", help="how many are in, with you")
    add("--lap", type=positive, default=1, metavar="N", help="the lap that you are on (default: 1)")
    add(
        "--pennies", type=comma_list, metavar="3,2,0", help="yours, then each player's to your left"
    )
    add("--knocker", type=positive, metavar="N", help="who has knocked: 1 is on your left")
    add(
        "--took",
        action="append",
        default=[],
        metavar="N=CARDS",
        help="what a player took and kept (repeatable)",
    )
    add_rules(parser)
    add_json(parser)


def run(options: Namespace) -> None:
    from thirtyone.coach.as_json import as_json
    from thirtyone.coach.consulting import consult
    from thirtyone.coach.position import Position

    position = Position(
        parse_cards(options.hand),
        Card(options.upcard),
        options.players,
        parse_rules(options.rule),
        options.lap,
        _pennies(options.pennies),
        options.knocker,
        _pick_ups(options.took),
    )
    advice = consult(position, position.names)
    if options.json:
        print(as_json(advice))
    else:
        from thirtyone.terminal.coaching import show_advice
        from thirtyone.terminal.screen import Screen

        show_advice(Screen(), advice)


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 100


def _pennies(typed: list[str] | None) -> Pennies | None:
    if typed and not all(_is_number(held) for held in typed):
        raise BadInput(f"Write --pennies as numbers, like 3,2,0, not {quoted(','.join(typed))}.")
    return tuple(map(int, typed)) if typed else None


def _pick_ups(typed: list[str]) -> dict[int, tuple[Card, ...]]:
    took: dict[int, tuple[Card, ...]] = {}
    for text in typed:
        seat, _, cards = text.partition("=")
        if not _is_number(seat.strip()) or not cards.strip(" ,"):
            raise BadInput(f"Write --took like 1=9D,KD, not {quoted(text)}.")
        took[int(seat)] = took.get(int(seat), ()) + parse_cards(cards)
    return took
