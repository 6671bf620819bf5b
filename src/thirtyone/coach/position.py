"""Turns a described position into views, by making up the parts of the round that were left out."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from thirtyone.engine import DECK, KNOCK, Card, Game, Pennies, Rules, View
from thirtyone.engine.rules import LAP_LIMIT
from thirtyone.engine.scoring import TOP_SCORE, hand_score
from thirtyone.engine.settlement import check_players, seats_after
from thirtyone.engine.text import BadInput
from thirtyone.words.refusal import Refusal

_TRIES = 40


@dataclass(frozen=True)
class Position:
    """You are seat 0. You begin the round, unless someone has knocked or taken: then you dealt."""

    hand: tuple[Card, ...]
    upcard: Card | None
    players: int
    rules: Rules
    lap: int = 1
    pennies: Pennies | None = None
    knocker: int | None = None
    took: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    score: float | None = None
    """In place of a hand."""

    @property
    def names(self) -> list[str]:
        return ["You", *(f"Player {seat}" for seat in range(1, self.players))]

    @property
    def named_cards(self) -> list[Card]:
        taken = (card for cards in self.took.values() for card in cards)
        return [*self.hand, *filter(None, [self.upcard]), *taken]


@dataclass
class _Turn:
    seat: int
    knocks: bool = False
    takes: Card | None = None
    throws: Card | None = None


def views_of(position: Position, ways: int = 8, seed: int = 0) -> list[View]:
    _check(position)
    random, views = Random(seed), list[View]()
    for _ in range(_TRIES):
        if view := _make_up_round(position, random):
            views.append(view)
            if len(views) == ways or len(view.history) == 1:
                break
    if not views:
        raise Refusal("position.stockRunsOut")
    return views


def _check(position: Position) -> None:
    check_players(position.players)
    game = _new_game(position)
    if len(position.hand) not in (3, 4):
        raise BadInput(
            f"A hand is three cards, or four with the one just drawn last, not {len(position.hand)}."
        )
    if hand_score(position.hand[:3], position.rules) == TOP_SCORE:
        raise Refusal("position.is31")
    if position.lap > LAP_LIMIT:
        raise BadInput(f"A round has {LAP_LIMIT} laps at most.")
    if position.knocker is not None and position.lap == 1 and not position.rules.first_lap_knock:
        raise Refusal("position.firstLapKnock")
    for seat in (*position.took, position.knocker):
        if seat is not None and not 0 < seat < position.players:
            raise BadInput(
                f"The other players are 1 to {position.players - 1}, from your left, not {seat}."
            )
    for card, count in Counter(position.named_cards).items():
        if count > game.decks:
            raise Refusal("position.tooManyCopies", card=card, count=count, decks=game.decks)
    for seat, cards in position.took.items():
        if len(cards) == 3 and hand_score(cards, position.rules) == TOP_SCORE:
            raise Refusal("position.has31", seat=seat)
        is_short = len(cards) == 3 and hand_score(cards, position.rules) < position.rules.min_knock
        if is_short and seat == position.knocker:
            raise Refusal("position.knockerIsShort", seat=seat, least=position.rules.min_knock)


def _new_game(position: Position) -> Game:
    # The made-up turns needn't obey the rules on knocking and opening; only yours must.
    rules = replace(position.rules, min_knock=0)
    is_last = position.knocker is not None or bool(position.took)
    if is_last or position.lap > 1:
        rules = replace(rules, opening_take=False)
    dealer = 0 if is_last else position.players - 1
    return Game(position.names, rules=rules, dealer=dealer, pennies=position.pennies)


def _plan(position: Position, order: list[int]) -> tuple[Card | None, list[_Turn]]:
    """The first upcard and the turns so far, with only the cards that the position fixes."""
    turns = [
        _Turn(seat)
        for seat in (order * position.lap)[: (position.lap - 1) * len(order) + order.index(0)]
    ]
    if position.knocker is not None:
        next(turn for turn in reversed(turns) if turn.seat == position.knocker).knocks = True
    for seat, cards in position.took.items():
        own = [turn for turn in turns if turn.seat == seat and not turn.knocks]
        if len(cards) > min(len(own), 3):
            raise Refusal("position.tookTooMany", lap=position.lap, seat=seat, count=len(cards))
        for turn, card in zip(own[-len(cards) :], cards, strict=False):
            turn.takes = card
    wanted: Card | None = position.upcard
    for turn in reversed(turns):
        if not turn.knocks:
            turn.throws, wanted = wanted, turn.takes
    return wanted, turns


def _make_up_round(position: Position, random: Random) -> View | None:
    game = _new_game(position)
    first_upcard, turns = _plan(position, seats_after(game.dealer, game.pennies))
    # Not even the twin of a named card is spare: throwing it would read as throwing that card.
    named = set(position.named_cards)
    spare = [card for card in DECK * game.decks if card not in named]
    if len(spare) < 3 * position.players:
        raise Refusal("position.tooManyNamed")
    random.shuffle(spare)
    hands = [list(position.hand[:3])]
    for seat in range(1, position.players):
        takes = [turn for turn in turns if turn.seat == seat and turn.takes]
        for turn in takes:
            turn.throws = turn.throws or spare.pop()
        hands.append(
            [turn.throws for turn in takes if turn.throws]
            + [spare.pop() for _ in range(3 - len(takes))]
        )
    game.deal(hands=hands, upcard=first_upcard or spare.pop())
    draws = [t.throws for t in turns if not (t.knocks or t.takes)] + list(position.hand[3:])
    for turn in turns:
        if game.turn is None:
            return None
        if turn.knocks:
            game.play("knock")
            continue
        stock = game.rounds[-1].stock
        card = turn.throws or _some_throw(stock, draws, named, random)
        if not turn.takes:
            if card not in stock:
                return None
            game.source.stack([card])
            draws.pop(0)
        game.play("take" if turn.takes else "draw")
        game.play(f"discard {card}")
    if game.turn != 0 or not set(position.hand[3:]) <= set(game.rounds[-1].stock):
        return None
    if len(position.hand) == 4:
        game.source.stack(position.hand[3:])
        game.play("draw")
    view = game.view(0)
    may_knock = hand_score(position.hand[:3], position.rules) >= position.rules.min_knock
    legal = tuple(move for move in view.legal_moves if move is not KNOCK or may_knock)
    return replace(
        view, rules=replace(view.rules, min_knock=position.rules.min_knock), legal_moves=legal
    )


def _some_throw(
    stock: list[Card], draws: list[Card | None], named: set[Card], random: Random
) -> Card:
    """A card to draw and throw, given the `draws` still to come, of which some are fixed."""
    # A card that is needed only after a reshuffle goes early, so as to be in the new stock.
    if early := [card for card in draws[len(stock) :] if card and card in stock]:
        return early[0]
    free = [card for card in stock if card not in named] or stock
    # People throw low cards more often than high ones.
    return min(random.choices(free, k=2), key=lambda card: card.points)
