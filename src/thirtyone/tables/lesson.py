"""Learn to play: three stacked rounds against Pip, with a sentence for every move."""

from typing import NamedTuple

from thirtyone.engine import Card, Game


class Step(NamedTuple):
    move: str
    says: str
    otherwise: str = ""
    """The reason that the learner is given for any other move."""
    draws: str | None = None


class ScriptedRound(NamedTuple):
    hands: tuple[str, str]
    upcard: str
    steps: tuple[Step, ...]
    moral: str
    moral_on_the_bus: str


FIRST_DEALER = 1
ROUNDS = (
    ScriptedRound(
        ("9H 7H KC", "5S 4S 8D"),
        "2C",
        (
            Step(
                "draw",
                "The aim is to get near 31 in one suit. Draw to find a heart.",
                "Not yet. That 2 is no heart, and 16 is a little low to knock. Tap Draw.",
                "3S",
            ),
            Step(
                "discard 3S",
                "Only one suit counts, so discard the 3 of spades.",
                "Good try! The 3 of spades is your smallest spare card, so let that one go.",
            ),
            Step("draw", "Now it's Pip's turn.", draws="10H"),
            Step("discard 10H", "Now it's Pip's turn."),
            Step(
                "take",
                "Pip discarded a heart, so take it!",
                "Look, the upcard is the 10 of hearts, and you can have it. Tap Take.",
            ),
            Step(
                "discard KC",
                "Keep your three hearts, and discard the king.",
                "You want all your hearts. The king is big, but it's a club, so it counts for nothing.",
            ),
            Step("draw", "Your hearts add up to 26.", draws="2S"),
            Step("discard 8D", "Your hearts add up to 26."),
            Step(
                "knock",
                "Knock when you think you aren't lowest.",
                "26 is already a good score, so don't give Pip time to catch up. Tap Knock.",
            ),
            Step("draw", "After a knock, Pip gets one last turn.", draws="3D"),
            Step("discard 3D", "After a knock, Pip gets one last turn."),
        ),
        "The lowest hand pays a penny.",
        "The lowest hand moves up the bus.",
    ),
    ScriptedRound(
        ("QD 9D 4S", "8C 6C 2H"),
        "5D",
        (
            Step("knock", "Pip goes first this time."),
            Step(
                "take",
                "Pip knocked, so make your last turn count.",
                "You're collecting diamonds, and the upcard is one. Tap Take.",
            ),
            Step(
                "discard 4S",
                "Discard the card that doesn't count.",
                "Your diamonds all count. The spade is the odd one out.",
            ),
        ),
        "A knock is a risk: a lost one costs two. With no pennies left, Pip is floating, and still plays.",
        "A knock is a risk: a lost one moves you two. Pip is on the stairs, and still plays.",
    ),
    ScriptedRound(
        ("AS KS 6H", "7C 4D 9H"),
        "3C",
        (
            Step(
                "draw",
                "An ace is 11 and a king is 10, so draw for a spade.",
                "One more big spade would make 31, the very best. Tap Draw.",
                "QS",
            ),
            Step(
                "discard 6H",
                "Discard the heart, and you have 31!",
                "Those three spades make 31. Let the heart go.",
            ),
        ),
        "31 ends the round at once. Pip has no penny to pay, and is out.",
        "31 ends the round at once. Pip was on the stairs, and is off the bus.",
    ),
)


def deal(game: Game) -> None:
    scripted = ROUNDS[len(game.rounds)]
    game.deal(hands=scripted.hands, upcard=scripted.upcard)


def step(game: Game) -> Step | None:
    """The move that is due. It follows from the game alone, so a lesson survives a restart."""
    if game.turn is None:
        return None
    return ROUNDS[len(game.rounds) - 1].steps[len(game.rounds[-1].history) - 1]


def prepare(game: Game, due: Step) -> None:
    game.source.stack([Card(due.draws)] if due.draws else [])


def guide(game: Game) -> dict[str, object]:
    """What the page says now, and the learner's move for it to point at."""
    if due := step(game):
        says = {"pennies": due.says, "bus": due.says}
        return {"says": says, "move": due.move if due.otherwise else None}
    ended = ROUNDS[len(game.rounds) - 1]
    return {"says": {"pennies": ended.moral, "bus": ended.moral_on_the_bus}, "move": None}
