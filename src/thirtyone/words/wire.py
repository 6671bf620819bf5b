"""What every value that travels to a page has in common."""

from msgspec import Struct, json

from thirtyone.engine import Card

encode = json.Encoder(enc_hook=str).encode
"""Cards and moves are sent as their text."""


class Part(Struct, rename="camel", gc=False):
    pass


class Reply(Part, tag=str.lower):
    pass


class Hand(Part):
    cards: tuple[Card, ...]
    score: float
    counting: tuple[Card, ...]
