"""Is each sentence about the ladder's opponents true, and is each rung harder than the last?

Name the parts to run, or none for both.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from strength import MEDIUM, play

from thirtyone import Game, Move, View, score
from thirtyone.bots.habit import best_discard, best_swap, plain_worth
from thirtyone.bots.knowledge import known_cards, lap, next_player, without
from thirtyone.bots.ladder import RULES, RUNGS
from thirtyone.coach.strategy import FOLLOWER
from thirtyone.engine import KNOCK, TAKE
from thirtyone.words.catalogue import phrase

GAMES, WATCHED_GAMES = 40_000, 600


class Claim(NamedTuple):
    label: str
    applies: Callable[[View], bool]
    holds: Callable[[View, Move], bool]


def with_upcard(view: View) -> float:
    return best_swap(view, plain_worth, view.upcard) / 10


def could_knock(view: View, least: int = 0, most: int = 30) -> bool:
    """With a score in that range, and no 31 to take."""
    return (
        KNOCK in view.legal_moves and least <= score(view.hand) <= most and with_upcard(view) < 31
    )


def gain(view: View) -> float:
    return with_upcard(view) - score(view.hand) if len(view.hand) == 3 else 0


def free_discards(view: View) -> list[Move]:
    """None where one of them makes 31."""
    if len(view.hand) == 3 or score(without(view.hand, best_discard(view).card)) == 31:
        return []
    return [*view.legal_moves]


def is_ace(move: Move) -> bool:
    return move.card.points == 11


def feeds(view: View, move: Move) -> bool:
    """With a seven or better, of a suit that the next player has taken."""
    return move.card.points >= 7 and move.card.suit in {card.suit for card in next_player(view)[1]}


def knocks(view: View, move: Move) -> bool:
    return move is KNOCK


def could_knock_early(view: View, has_taken: bool) -> bool:
    """With a middling hand, against a player who has taken an upcard and kept it, or has not."""
    return could_knock(view, 24, 27) and lap(view) <= 3 and bool(known_cards(view)[0]) == has_taken


CLAIMS = {
    "pip": [Claim("knocks with 20 or more", lambda v: could_knock(v, 20), knocks)],
    "puddle": [Claim("takes an upcard that helps", lambda v: gain(v) > 0, lambda v, m: m is TAKE)],
    "bun": [
        Claim(
            "throws an ace that is the best discard",
            lambda v: len({*map(is_ace, free_discards(v))}) == 2 and is_ace(best_discard(v)),
            lambda v, m: is_ace(m),
        )
    ],
    "nibbles": [
        Claim(
            "takes an upcard that adds one or two, or else knocks",
            lambda v: 0 < gain(v) <= 2,
            lambda v, m: m in (TAKE, KNOCK),
        )
    ],
    "truffle": [
        Claim("knocks with less than 30", lambda v: could_knock(v, 0, 29), knocks),
        Claim("knocks with 30", lambda v: could_knock(v, 30), knocks),
    ],
    "bruno": [
        Claim(
            "knocks just when the score reaches 22, 24, 26, 28 and then 29, lap by lap",
            could_knock,
            lambda v, m: (m is KNOCK) == (score(v.hand) >= min(20 + 2 * lap(v), 29)),
        )
    ],
    "bamboo": [
        Claim(
            "throws a big card of your suit, where that is the best discard",
            lambda v: bool(free_discards(v)) and v.knocker is None and feeds(v, best_discard(v)),
            feeds,
        )
    ],
    "ginger": [
        Claim(
            "knocks early, if you have taken nothing", lambda v: could_knock_early(v, False), knocks
        ),
        Claim(
            "knocks early, if you have taken a card", lambda v: could_knock_early(v, True), knocks
        ),
    ],
    "sage": [
        Claim(
            "knocks with 24 to 27 by lap 2",
            lambda v: could_knock(v, 24, 27) and lap(v) <= 2,
            knocks,
        ),
        Claim(
            "knocks with 28 or more after lap 5",
            lambda v: could_knock(v, 28) and lap(v) > 5,
            knocks,
        ),
    ],
    "experts": [Claim("knock with 30", lambda v: could_knock(v, 30), knocks)],
}


def moves_of(rung: str, games: int) -> Iterator[tuple[View, Move]]:
    """The opponents' moves, in games against a player who follows the guide."""
    for seed in range(games):
        game, bot = Game(["You", *RUNGS[rung].names], rules=RULES, seed=seed), RUNGS[rung].bot(seed)
        while game.winner is None and game.pennies[0] is not None:
            game.deal()
            while game.turn is not None:
                view = game.view(game.turn)
                move = Move(bot(view) if game.turn else FOLLOWER(view))
                if game.turn:
                    yield view, move
                game.play(move)


def sentences() -> None:
    """Each share stands beside what `medium` would have done in the very same positions."""
    for rung, claims in CLAIMS.items():
        print(phrase("ladder.temperament", rung=rung))
        moves = [*moves_of(rung, WATCHED_GAMES)]
        for label, applies, holds in claims:
            cases = [(view, move) for view, move in moves if applies(view)]
            own = sum(holds(view, move) for view, move in cases) / len(cases)
            usual = sum(holds(view, MEDIUM(view)) for view, _ in cases) / len(cases)
            print(f"  {label}: {own:.0%} of {len(cases):,} times (medium {usual:.0%})", flush=True)


def difficulty() -> None:
    for name, player in {"medium": MEDIUM, "the guide": FOLLOWER}.items():
        tallies = {
            key: play(player, rung.bot(), 1 + len(rung.names), GAMES, pennies=RULES.pennies)
            for key, rung in RUNGS.items()
        }
        print(f"{name} wins:", ", ".join(f"{key} {t.share(0):.1%}" for key, t in tallies.items()))
        bounds = [tally.interval(0) for tally in tallies.values()]
        is_harder = all(upper[1] < lower[0] for lower, upper in pairwise(bounds))
        print("  Each rung is harder, beyond both intervals." if is_harder else "  MISSED")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (sentences, difficulty)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
