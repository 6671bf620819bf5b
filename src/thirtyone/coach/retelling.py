"""Each finished round, turn by turn, with all cards face up."""

from collections.abc import Sequence
from typing import Any

from thirtyone.engine import Card, Game, Rules
from thirtyone.engine.round import Round
from thirtyone.engine.scoring import appraise
from thirtyone.words.verdict import Narrator


def retell(game: Game) -> list[dict[str, Any]]:
    return [
        {
            "hands": [
                _shown(played.dealt.get(seat), game.rules) for seat in range(len(game.names))
            ],
            "upcard": played.history[0].card,
            "turns": _turns(played, game.rules),
            "verdict": str(Narrator(game.names).result(result)),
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
            turns[-1] |= {"threw": card, "hand": _shown(hands[seat], rules)}
    return turns


def _shown(hand: Sequence[Card] | None, rules: Rules) -> dict[str, Any] | None:
    if hand is None:
        return None
    score, counting, cards = appraise(hand, rules)
    return {"cards": cards, "score": score, "counting": counting}
