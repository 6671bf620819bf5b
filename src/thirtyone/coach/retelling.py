"""Goes through a game's finished rounds again, with all cards face up."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import UNSET, UnsetType

from thirtyone.engine import Card, Game, Move, Pennies, Rules
from thirtyone.engine.moves import DISCARD
from thirtyone.engine.round import Round
from thirtyone.engine.scoring import appraise
from thirtyone.words.verdict import Narrator, Verdict
from thirtyone.words.wire import Hand, Part


class TurnRetold(Part):
    seat: int
    action: Literal["draw", "take", "knock"]
    got: Card | None
    threw: Card | None = None
    hand: Hand | UnsetType = UNSET
    """After the discard."""


class Retold(Part):
    """A round with all cards face up."""

    hands: list[Hand | None]
    upcard: Card
    turns: list[TurnRetold]
    verdict: Verdict


def moments(game: Game) -> Iterator[tuple[Game, Move]]:
    """Each move, and a second game as it stands just before that move."""
    again = Game(game.names, rules=game.rules, dealer=game.first_dealer, pennies=game.first_pennies)
    for played in game.rounds[: len(game.results)]:
        hands = [played.dealt.get(seat) for seat in range(len(game.names))]
        again.deal(hands=hands, upcard=played.history[0].card)
        again.source.stack(played.drawn)
        for action, seat, card in played.history:
            if seat is not None:
                move = DISCARD[card] if action == "discard" and card else Move(action)
                yield again, move
                again.play(move)


def standings(game: Game) -> list[Pennies]:
    """At the start, and after each round."""
    return [game.first_pennies, *(result.pennies for result in game.results)]


def retell(game: Game) -> Iterator[Retold]:
    for played, result in zip(game.rounds, game.results, strict=False):
        dealt, upcard = map(played.dealt.get, range(len(game.names))), played.history[0].card
        assert upcard
        hands = [_hand(cards, game.rules) if cards else None for cards in dealt]
        verdict = Narrator(game.names, game.rules).result(result)
        yield Retold(hands, upcard, _turns(played, game.rules), verdict)


def _hand(cards: Sequence[Card], rules: Rules) -> Hand:
    score, counting, shown = appraise(cards, rules)
    return Hand(shown, score, counting)


def _turns(played: Round, rules: Rules) -> list[TurnRetold]:
    hands = {seat: list(hand) for seat, hand in played.dealt.items()}
    drawn = iter(played.drawn)
    turns: list[TurnRetold] = []
    for action, seat, card in played.history:
        if seat is None:
            continue
        if action in ("draw", "take", "knock"):
            got = next(drawn) if action == "draw" else card
            hands[seat] += [got] if got else []
            turns.append(TurnRetold(seat, action, got))
        elif card:
            hands[seat].remove(card)
            turns[-1].threw, turns[-1].hand = card, _hand(hands[seat], rules)
    return turns
