"""Goes through a game's finished rounds again, with all cards face up."""

from collections.abc import Iterator
from typing import Any

from thirtyone.engine import Game, Move, Pennies, Rules
from thirtyone.engine.moves import DISCARD
from thirtyone.engine.round import Round
from thirtyone.engine.scoring import appraise
from thirtyone.words.verdict import Narrator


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


def retell(game: Game) -> list[dict[str, Any]]:
    return [
        {
            "hands": [
                appraise(played.dealt[seat], game.rules)._asdict() if seat in played.dealt else None
                for seat in range(len(game.names))
            ],
            "upcard": played.history[0].card,
            "turns": _turns(played, game.rules),
            "verdict": Narrator(game.names, game.rules).result(result),
        }
        for played, result in zip(game.rounds, game.results, strict=False)
    ]


def _turns(played: Round, rules: Rules) -> list[dict[str, Any]]:
    hands = {seat: list(hand) for seat, hand in played.dealt.items()}
    drawn = iter(played.drawn)
    turns: list[dict[str, Any]] = []
    for action, seat, card in played.history:
        if seat is None:
            continue
        if action != "discard":
            got = next(drawn) if action == "draw" else card
            hands[seat] += [got] if got else []
            turns.append({"seat": seat, "action": action, "got": got, "threw": None})
        elif card:
            hands[seat].remove(card)
            turns[-1] |= {"threw": card, "hand": appraise(hands[seat], rules)._asdict()}
    return turns
