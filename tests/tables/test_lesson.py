from tests.staging import KEYS
from thirtyone import Rules, score
from thirtyone.bots.knowledge import without
from thirtyone.coach.reasons import best_with
from thirtyone.coach.weighing import weigh
from thirtyone.tables.state import State
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


def lesson_table(rules=None):
    table = Table("BBBBBB", State(KEYS[0], rules or Rules(), scripted=True))
    table.add_person("Ann", KEYS[0])
    table.add_bot("easy")
    table.start_game()
    return table


def ways_through(table):
    """Every finished lesson that can follow, with a restart at each step."""
    while table.game.turn != 0 and table.game.winner is None:
        if table.game.turn is None:
            table.deal()
        else:
            table.play(table.script.due_move(table.game))
    if table.game.winner is not None:
        return [table]
    view, ways, taken = table.game.view(0), [], []
    for move in view.legal_moves:
        copy = Table.restore(table.code, table.to_stored())
        try:
            copy.play(move)
        except Refusal as refusal:
            assert refusal.phrase.code.endswith("Wrong")
        else:
            taken.append(move)
            ways += ways_through(copy)
    assert table.script.guide(table.game).move == table.script.due_move(table.game) in taken
    assert set(sound_moves(view)) <= set(taken), view.hand
    return ways


def sound_moves(view):
    """Any discard that keeps the best score. Or else what the coach rates level with its best.

    In a game that is all but won, even a useless upcard costs too little for the coach to see.
    """
    if len(view.hand) == 3:
        level = [option.move for option in weigh([view]) if option.cost < 0.02]
        helps = best_with(view.rules, view.hand, view.upcard) > score(view.hand)
        return [move for move in level if move != "take" or helps]
    left = {move: score(without(view.hand, move.card)) for move in view.legal_moves}
    return [move for move in left if left[move] == max(left.values())]


def test_every_sound_move_is_taken_any_other_gets_a_reason_and_all_ways_end_alike():
    ways = ways_through(lesson_table())
    assert len(ways) == 12
    for table in ways:
        assert [result.pennies for result in table.game.results] == [(3, 2), (3, 0), (3, None)]
        assert table.script.guide(table.game).move is None
        table.deal()
        assert not table.state.scripted


def test_the_script_is_dropped_at_a_table_that_it_does_not_fit():
    table = lesson_table(Rules(min_knock=30))
    assert table.script.guide(table.game) is None
