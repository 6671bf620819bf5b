"""Every kind of reason, held to what it claims, over thousands of positions under all rules."""

from collections import Counter
from itertools import combinations
from random import Random

from tests.games import stacked, table_of
from thirtyone import Rules, score
from thirtyone.bots import create, known_cards, unseen_cards
from thirtyone.coach.advice import advise
from thirtyone.coach.judging import Decision
from thirtyone.engine.rules import CHOICES
from thirtyone.words.catalogue import entry_for


def positions():
    """Each with its game, which the caller moves on."""
    for seed in range(150):
        dice = Random(seed)
        rules = Rules(
            **{name: dice.choice(CHOICES[name]) for name in CHOICES if dice.random() < 0.3}
        )
        game = table_of(dice.choice([2, 2, 3, 4, 8]), rules=rules, seed=seed)
        game.deal()
        while game.turn is not None:
            yield game, dice
    # Rare by chance: the next player has taken two of a 31, and the third is to spare.
    for spare in ("10H", "JH", "QH"):
        game = stacked("7C 4D 2D", "KS 9S KH", upcard="AH", stock=f"3C {spare}")
        for move in ("take", "discard 2D", "draw", "discard KH", "take", "discard 4D", "draw"):
            game.play(move)
        yield game, Random(0)


def less(hand, card):
    return [*hand[: hand.index(card)], *hand[hand.index(card) + 1 :]]


class Claims:
    """A method for each kind of reason, which takes its values."""

    def __init__(self, view, advice, names):
        self.view, self.rules, self.hand = view, view.rules, view.hand
        self.moves = {move.move: move for move in advice.moves}
        self.best, *self.others = advice.moves
        self.action, _, self.card = self.best.move.partition(" ")
        self.next = (view.seat + 1) % len(names)
        self.next_name = names[self.next]

    def best_with(self, hand, card):
        return max(score([*pair, card], self.rules) for pair in combinations(hand, 2))

    def outs(self, hand):
        return sum(self.best_with(hand, card) == 31 for card in unseen_cards(self.view))

    def left(self, card):
        return score(less(self.hand, card), self.rules)

    def risk(self, move):
        return round(100 * self.moves[move].risk)

    def is_kept_back(self, card, name):
        is_worse = not self.moves[f"discard {card}"].as_good
        return is_worse and name == self.next_name and self.next != self.view.knocker

    def numbers(self):
        return not any(other.as_good for other in self.others)

    counted = numbers

    def gives_up_nothing(self):
        return self.left(self.card) == max(self.left(move.split()[1]) for move in self.moves)

    def givesUp(self, card, score, cause, name):
        four = self.hand if self.card else (*self.hand, self.view.upcard)
        is_true = score == max(
            self.best_with(less(less(four, card), c), c) for c in less(four, card)
        )
        return (
            is_true
            and name == self.next_name
            and (cause != "gift" or self.next != self.view.knocker)
        )

    def notSafest(self, move, cause):
        [safer] = [other for other in self.others if other.name == move]
        is_double = safer.move == "knock" and self.rules.knocker_pays == 2
        return (
            safer.risk < self.best.risk
            and safer.win <= self.best.win
            and (cause != "double" or is_double)
        )

    def forcedTake(self):
        return self.view.legal_moves == ("take",)

    def makes31(self):
        made = self.left(self.card) if self.card else self.best_with(self.hand, self.view.upcard)
        return (made, self.best.risk) == (31, 0)

    def knockIsSafer(self, risk, other):
        return risk == self.risk("knock") < other == min(self.risk("draw"), self.risk("take"))

    def knockIsRiskier(self, score, risk, other):
        is_held = score == max(self.best_with(less(self.hand, c), c) for c in self.hand)
        return (
            is_held
            and self.action == "draw"
            and risk == self.risk("knock") > other == self.risk("draw")
        )

    def lifts(self, now, then, card):
        return (
            now
            == score(self.hand, self.rules)
            < then
            == score([*less(self.hand, card), self.view.upcard], self.rules)
        )

    def hope(self, outs, unseen):
        return self.action == "draw" and (outs, unseen) == (
            self.outs(self.hand),
            len(unseen_cards(self.view)),
        )

    def poorUpcard(self, card, gain, better, unseen):
        now, cards = score(self.hand, self.rules), unseen_cards(self.view)
        return (
            (card, unseen) == (self.view.upcard, len(cards))
            and gain == max(0, self.best_with(self.hand, card) - now)
            and 0 < better == sum(self.best_with(self.hand, other) > now + gain for other in cards)
        )

    def wouldGive31(self, card, name, one, other):
        is_known = not Counter([one, other]) - Counter(known_cards(self.view)[self.next])
        return (
            self.is_kept_back(card, name)
            and is_known
            and score([one, other, card], self.rules) == 31
        )

    def keepBack(self, card, name, count, suit):
        suits = [held.suit for held in known_cards(self.view)[self.next]]
        return (
            self.is_kept_back(card, name)
            and suits.count(suit) == count > 0
            and card.suit == suit != self.card[-1]
        )

    def keeps(self, score, suit):
        return (
            score == self.left(self.card) == max(self.left(move.split()[1]) for move in self.moves)
        )

    def playsFor31(self, score, outs):
        return (
            self.view.knocker is None
            and score == self.left(self.card)
            and 0 < outs == self.outs(less(self.hand, self.card))
        )


def test_every_reason_is_true_and_advice_holds_together():
    kinds, promised = Counter(), None
    for game, dice in positions():
        view = game.view(game.turn)
        advice = advise([view], game.names)
        best, *others = advice.moves
        said, aside = (
            advice.reason.values.get("reason", advice.reason),
            advice.reason.values.get("aside"),
        )
        why, level = (said.values[part] for part in ("why", "level"))
        if aside:
            kinds[name := aside.code.removeprefix("hint.")] += 1
            assert getattr(Claims(view, advice, game.names), name)(**aside.values), (view, aside)
        if (
            best.move.startswith("discard")
            and not aside
            and (not why or why.code == "hint.numbers")
        ):
            assert Claims(view, advice, game.names).gives_up_nothing()
        kind = why and why.code.removeprefix("hint.")
        kinds[kind] += 1
        assert not why or getattr(Claims(view, advice, game.names), kind)(**why.values), (view, why)
        assert all(
            other.win <= best.win + 0.021 or other.move.startswith("discard") for other in others
        )
        assert all(other.win <= best.win or other.as_good or best.risk == 0 for other in others)
        assert level == next((other.name for other in others if other.as_good), None)
        assert promised in (None, best.move)
        if others and dice.random() < 0.1:
            worst = view.legal_moves[view.legal_moves.index(others[-1].move)]
            assert Decision.of(view, worst).shown(game.names).moves == advice.moves
        move = best.move if dice.random() < 0.7 else create("greedy:30")(view)
        promised = f"discard {why.values['card']}" if move == "take" and kind == "lifts" else None
        game.play(move)
    claims = {name for name in vars(Claims) if name in entry_for("hint")} - {"counted"}
    assert (kinds.total() > 2000, claims - set(kinds)) == (True, set())
