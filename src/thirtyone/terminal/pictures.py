"""Cards, pennies and the bus, drawn in characters."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from thirtyone.engine import Card, Pennies
from thirtyone.engine.cards import SUIT_SYMBOLS
from thirtyone.terminal.screen import Screen
from thirtyone.words.phrases import BUS_PLACES, bus_place

CARD_WIDTH = 7
_PLAIN_LINES = str.maketrans("╭╮╰╯┬┴─│░●◉", "++++++-|#oO")


def card_row(screen: Screen, cards: Sequence[Card | None], captions: Sequence[str]) -> Text:
    """Cards side by side, each over its caption. `None` is a card face down."""
    if screen.width < (CARD_WIDTH + 1) * len(cards):
        pairs = zip(captions, cards, strict=True)
        return Text("\n").join(
            Text.assemble(f"{c} ", screen.card(k) if k else "") for c, k in pairs
        )
    columns = [
        [*_card_lines(screen, card), Text(caption.center(CARD_WIDTH), "dim")]
        for card, caption in zip(cards, captions, strict=True)
    ]
    return Text("\n").join(Text(" ").join(line) for line in zip(*columns, strict=True))


def _card_lines(screen: Screen, card: Card | None) -> list[Text]:
    if card is None:
        face, style = ["░░░░░"] * 3, "dark_orange3"
    else:
        suit = SUIT_SYMBOLS[card.suit] if screen.unicode else card.suit
        face = [card.rank.ljust(5), suit.center(5), card.rank.rjust(5)]
        style = f"bold {'red3' if card.suit in 'DH' else 'grey0'} on bright_white"
    edge = _drawn(screen, "│")
    return [
        Text(_drawn(screen, "╭─────╮")),
        *(Text.assemble(edge, (_drawn(screen, line), style), edge) for line in face),
        Text(_drawn(screen, "╰─────╯")),
    ]


def standing(screen: Screen, held: int | None, bus: bool) -> Text:
    if held is None:
        return Text("off the bus" if bus else "out", "dim")
    if bus:
        return Text(bus_place(held) + (f" ({held})" if held > 3 else ""), "yellow")
    if held == 0:
        return Text("floating", "cyan")
    return Text(_drawn(screen, "●" * held if held <= 5 else f"● x{held}"), "dark_orange3")


def bus_picture(screen: Screen, names: Sequence[str], pennies: Pennies) -> Text:
    """The bus from the side, with each rider in a window. Empty where it would not fit."""
    places = BUS_PLACES[::-1]
    window = min(12, (screen.width - 8) // len(places))
    if window < len("middle"):
        return Text()
    riders = [
        [
            name
            for name, held in zip(names, pennies, strict=True)
            if held is not None and bus_place(held) == place
        ]
        for place in places
    ]
    riders = [some if len(some) <= 4 else [*some[:3], f"+{len(some) - 3}"] for some in riders]
    rows = [
        [some[row] if row < len(some) else "" for some in riders]
        for row in range(max(map(len, riders)))
    ]
    wall = _drawn(screen, "│")
    roof = _drawn(screen, "╭" + "┬".join(["─" * window] * len(places)) + "╮")
    windows = [wall + wall.join(_fitted(name, window) for name in row) + wall for row in rows]
    signs = "│" + "│".join(place.center(window) for place in places) + "╰─╮"
    floor = "╰" + "◉".center(window, "─") + "─" * (2 * window + 3) + "◉".center(window, "─") + "──╯"
    return Text("\n".join([roof, *windows, _drawn(screen, signs), _drawn(screen, floor)]), "yellow")


def _fitted(name: str, width: int) -> str:
    return set_cell_size(" " * max(0, (width - cell_len(name)) // 2) + name, width)


def _drawn(screen: Screen, lines: str) -> str:
    return lines if screen.unicode else lines.translate(_PLAIN_LINES)
