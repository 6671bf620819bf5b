"""A table as an array of pixels, for the render mode "rgb_array". It needs only NumPy."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from thirtyone.engine import Card, View

Picture = NDArray[np.uint8]
FRAMES_A_SECOND = 2
_HEIGHT, _WIDTH = 192, 256
"""Video encoders want multiples of 16."""
_FELT, _WHITE, _GOLD = (24, 100, 64), (255, 255, 255), (240, 190, 70)
_RED, _BLACK = (200, 30, 40), (20, 20, 20)
_SEATS_TO_A_ROW, _ROWS_OF_SEATS = 10, 2
_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "J": "..# ..# ..# #.# ###",
    "Q": ".##. #..# #..# #.#. .#.#",
    "K": "#..# #.#. ##.. #.#. #..#",
    "A": ".#. #.# ### #.# #.#",
    "C": "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
    "D": "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "H": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "S": "...#... ..###.. .#####. ####### ####### ...#... ..###..",
}


def picture_of(view: View) -> Picture:
    own, seats = view.seat or 0, len(view.pennies)
    leftward = [(own + step) % seats for step in range(seats)]
    return picture(
        view.hand,
        view.upcard,
        [view.rules.lives(view.pennies[seat]) for seat in leftward],
        None if view.knocker is None else leftward.index(view.knocker),
    )


def picture(
    hand: Sequence[Card], upcard: Card | None, lives: Sequence[int], knocker: int | None
) -> Picture:
    """From the top: each seat's lives, with the knocker's in gold; the upcard; and the hand."""
    pixels = np.full((_HEIGHT, _WIDTH, 3), _FELT, np.uint8)
    for place, held in enumerate(lives[: _SEATS_TO_A_ROW * _ROWS_OF_SEATS]):
        row, column = divmod(place, _SEATS_TO_A_ROW)
        colour = _GOLD if place == knocker else _WHITE
        _write(pixels, str(held), 8 + 16 * row, 10 + 24 * column, 2, colour)
    if upcard:
        _lay(pixels, upcard, 44, 106)
    for place, card in enumerate(sorted(hand, key=lambda card: card.number)):
        _lay(pixels, card, 120, _WIDTH // 2 + 4 + 52 * place - 26 * len(hand))
    return pixels


def _lay(pixels: Picture, card: Card, top: int, left: int) -> None:
    pixels[top : top + 62, left : left + 44] = _WHITE
    colour = _RED if card.suit in "DH" else _BLACK
    _write(pixels, card.rank, top + 5, left + 5, 3, colour)
    _write(pixels, card.suit, top + 27, left + 8, 4, colour)


def _write(
    pixels: Picture, text: str, top: int, left: int, scale: int, colour: tuple[int, int, int]
) -> None:
    for letter in text:
        dots = np.array([[dot == "#" for dot in row] for row in _GLYPHS[letter].split()])
        dots = dots.repeat(scale, 0).repeat(scale, 1)
        height, width = dots.shape
        pixels[top : top + height, left : left + width][dots] = colour
        left += width + scale
