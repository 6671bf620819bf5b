"""The page and Python turn the catalogue into the same sentences."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import any_rules, play_out, table_of
from thirtyone.bots import create
from thirtyone.words.verdict import Narrator
from thirtyone.words.wire import encode

IN_THE_PAGE = """async ([verdicts, bus]) => {
  (await import("/web/js/core/prefs.js")).prefs.bus = bus;
  return verdicts.map((await import("/web/js/words.js")).verdictWords);
}"""
pytestmark = pytest.mark.served


def test_a_verdict_reads_the_same_in_the_page_and_the_terminal(serve, visit):
    page = visit(serve().url)

    @given(any_rules, st.integers(2, 8), st.integers(0, 1000), st.booleans())
    def check(rules, players, seed, bus):
        game = play_out(table_of(players, rules=rules, seed=seed), [create("greedy:27")] * players)
        verdicts = [Narrator(game.names, rules, you=0).result(result) for result in game.results]
        shown = page.evaluate(IN_THE_PAGE, [json.loads(encode(verdicts)), bus])
        assert shown == [verdict.words(bus) for verdict in verdicts]

    check()
