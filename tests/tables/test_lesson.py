import pytest

from tests.staging import KEYS
from thirtyone import Rules
from thirtyone.tables.state import State
from thirtyone.tables.table import Table
from thirtyone.words.refusal import Refusal


def lesson_table(rules=None):
    table = Table("BBBBBB", State(KEYS[0], rules or Rules(), scripted=True))
    table.add_person("Ann", KEYS[0])
    table.add_bot("easy")
    table.start_game()
    return table


def test_every_wrong_move_gets_a_reason_and_the_lesson_survives_a_restart_at_any_step():
    table = lesson_table()
    while table.game.winner is None:
        table = Table.restore(table.code, table.to_stored())
        if table.game.turn is None:
            table.deal()
            continue
        due = table.script.due_move(table.game)
        for wrong in set(table.game.legal_moves()) - {due} if table.game.turn == 0 else ():
            with pytest.raises(Refusal, match=r"\w+\.$"):
                table.play(wrong)
        table.play(due)
    assert [result.pennies for result in table.game.results] == [(3, 2), (3, 0), (3, None)]
    table.deal()
    assert not table.state.scripted


def test_the_script_is_dropped_at_a_table_that_it_does_not_fit():
    table = lesson_table(Rules(min_knock=30))
    assert table.script.guide(table.game) is None
