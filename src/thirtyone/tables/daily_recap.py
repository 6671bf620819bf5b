"""What stands beside a daily score: how the rounds went, and what a fair player does with the cards."""

from thirtyone.bots import create
from thirtyone.coach.judging import Judgement, decisions_in, judgement_of
from thirtyone.coach.steps import Steps
from thirtyone.engine import Game
from thirtyone.record.write import Transcript
from thirtyone.tables.daily import BOTS, RULES, DailyDeal
from thirtyone.words.wire import Reply

FAIR_PLAYER = "medium"


class Recapped(Reply):
    paid: list[bool]
    """For each round that the player was in."""
    fair_play: Judgement


def recap(game: Game, seat: int, date: str) -> Steps[Recapped]:
    paid = [bool(result.losses[seat]) for result in game.results if result.hands[seat]]
    fair_game = yield from _played_fairly(date, game.names)
    decisions = yield from decisions_in(fair_game, [0])
    return Recapped(paid, judgement_of(decisions[0]))


def _played_fairly(date: str, names: tuple[str, ...]) -> Steps[Game]:
    """The day's deal, against the same experts, until the fair player has won or is out."""
    script, bots = DailyDeal(date), (FAIR_PLAYER, *BOTS)
    game = Game(names, rules=RULES, dealer=script.first_dealer, seed=0)
    transcript, record = Transcript(game), ""
    while game.winner is None and game.pennies[0] is not None:
        script.deal(game)
        while game.turn is not None:
            record += transcript.catch_up()
            move = create(bots[game.turn], script.bot_seed(record))(game.view(game.turn))
            script.prepare(game, move)
            game.play(move)
            yield
    return game
