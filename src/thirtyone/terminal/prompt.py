"""Turns what a person types into a move."""

from thirtyone.engine import DRAW, KNOCK, TAKE, Card, Move, Rules, View
from thirtyone.engine.moves import DISCARD
from thirtyone.engine.text import BadInput, quoted
from thirtyone.words.phrases import listing

_WORDS = {word: move for move in (DRAW, TAKE, KNOCK) for word in (str(move), move[0])}


def help_text(rules: Rules) -> str:
    who_pays = (
        "the lowest hand pays" if rules.who_pays == "lowest" else "all but the highest hand pay"
    )
    return (
        "Collect one suit: an ace is 11, a picture card is 10, and 31 is the top. "
        "On your turn, draw from the stock or take the upcard, then discard. "
        f"Or knock: everyone else gets one more turn, and {who_pays}. "
        "Type hint for advice, or quit to stop; the game is saved."
    )


def question(view: View) -> str:
    if len(view.hand) == 4:
        return "Discard which card? (1-4, or its name) "
    return listing([f"[{move[0]}]{move[1:]}" for move in view.legal_moves], "or") + "? "


def understand(typed: str, view: View) -> Move:
    """The move that was meant. Whether it is legal is for the engine to say."""
    words = typed.lower().split()
    if len(words) == 1 and words[0] in _WORDS:
        return _WORDS[words[0]]
    if len(words) == 2 and words[0] in ("discard", "d"):
        words = words[1:]
    places = {str(place): card for place, card in enumerate(view.hand, 1)}
    text = " ".join(words)
    try:
        return DISCARD[places.get(text) or Card(text)]
    except BadInput:
        if len(view.hand) == 4:
            advice = f"Type 1, 2, 3 or 4, or a card like {view.hand[0]}."
        else:
            advice = f"Type {listing(view.legal_moves, 'or')}."
        raise BadInput(f"I don't know {quoted(typed)}. {advice}" if words else advice) from None
