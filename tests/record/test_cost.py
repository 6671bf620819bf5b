"""No record costs more than its length. Steps and bytes are counted, never seconds."""

import sys
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.command import assert_refused, thirtyone
from thirtyone import Game, record
from thirtyone.record.syntax import MAX_LINE, MAX_NAME
from thirtyone.terminal.replay import show_game

TITLE = "Thirty-One record 1\n"


def endless(rounds, name="Ann"):
    """Both are dealt 31 every time, so nobody ever pays."""
    deal = "seat 0: hand AS KS QS\nseat 1: hand AH KH QH\nupcard 2C\n"
    heading = f'{TITLE}seat 0 "{name}"\nseat 1 "Bo"\ndealer Bo\n'
    return heading + "".join(f"round {number + 1}\n{deal}" for number in range(rounds))


def cost(work):
    """Calls made, and bytes taken between them: a copy is one call, however long it is."""
    calls = taken = held = 0

    def count(*_):
        nonlocal calls, taken, held
        now, peak = tracemalloc.get_traced_memory()
        calls, taken, held = calls + 1, taken + peak - held, now
        tracemalloc.reset_peak()

    tracemalloc.start()
    sys.setprofile(count)
    try:
        with suppress(record.RecordError):
            work()
    finally:
        sys.setprofile(None)
        tracemalloc.stop()
    return calls, taken


def assert_linear(work, short, long):
    cost(lambda: work(short))  # Fills the caches.
    before, after = cost(lambda: work(short)), cost(lambda: work(long))
    for less, more in zip(before, after, strict=True):
        assert more <= 1.05 * less * len(long) / len(short) + 2000


def test_many_rounds_are_read_and_written_at_a_steady_cost():
    assert_linear(lambda text: record.dumps(record.loads(text)), endless(10), endless(80))


def test_a_late_round_costs_no_more_than_an_early_one():
    def next_round(rounds):
        game = record.loads(endless(rounds))
        return cost(lambda: game.deal(hands=["AS KS QS", "AH KH QH"], upcard="2C"))

    for early, late in zip(next_round(10), next_round(3000), strict=True):
        assert late <= 1.05 * early


@settings(max_examples=40)
@given(
    st.integers(0, len(endless(2))),
    st.lists(
        st.sampled_from([*' \t\n"“”\\#:,=1a\u0301', "draw ", "out", "seat 0"]),
        min_size=1,
        max_size=3,
    ),
)
def test_any_repeated_text_is_read_at_a_steady_cost(at, pieces):
    head, tail, piece = endless(2)[:at], endless(2)[at:], "".join(pieces)
    work = lambda filling: record.loads(head + filling + tail)  # noqa: E731
    assert_linear(work, piece * 200, piece * 1600)


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        ('seat 0 "Ann"', " "),
        ('seat 0 "Ann" out', " "),
        ("seat 0", " "),
        ("seat 0 “", "” "),
        ("seat 0 “Ann”", " "),
        ('seat 0 "', '\\"'),
    ],
)
def test_no_pattern_backtracks_over_the_longest_line(start, piece):
    line = start + piece * ((MAX_LINE - 20) // len(piece)) + "x"
    # A pattern's steps can't be counted. One that backtracks takes minutes over these.
    for _ in range(10):
        with pytest.raises(record.RecordError, match=r"^Line 2: Expected a line like"):
            record.loads(TITLE + line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (lambda: 'seat 0 "Ann"' + " " * 299_000 + "x", "A line can be 100,000 characters"),
        (lambda: f'seat 0 "{"a" * 15_900_000}"', "A line can be 100,000 characters"),
        (lambda: f'seat 0 "{"a" * (MAX_NAME + 1)}"', "A name in a record can be 10,000 characters"),
    ],
)
def test_a_long_line_or_name_is_refused_with_the_limit(line, cause, tmp_path):
    (tmp_path / "game.txt").write_text(TITLE + line())
    assert_refused(thirtyone("replay", tmp_path / "game.txt"), f"Line 2: {cause}")


def test_the_longest_name_is_read_back_and_a_longer_one_is_not_written(tmp_path):
    names = ("\U000e0001" * MAX_NAME, "a" * MAX_NAME)
    assert record.loads(record.dumps(Game(names))).names == names
    with pytest.raises(record.RecordError, match="10,000 characters"):
        record.save(Game(["Ann", "a" * (MAX_NAME + 1)]), tmp_path / "game.txt")
    assert not list(tmp_path.iterdir())


def test_a_record_too_large_to_read_is_not_written(monkeypatch):
    monkeypatch.setattr("thirtyone.record.write.MAX_BYTES", 1000)
    with pytest.raises(record.RecordError, match="16 MB"):
        record.dumps(record.loads(endless(20)))


def test_a_long_name_is_not_repeated_in_every_round(capsys):
    text = endless(20, "a" * MAX_NAME)
    game = record.loads(text)
    show_game(game)
    assert len(capsys.readouterr().out) < len(text)
    assert len(record.dumps(game)) < 2 * len(text)


def test_results_are_tuples_that_a_later_round_leaves_as_they_were():
    game = record.loads(endless(2))
    results, view = game.results, game.view(0)
    game.deal(hands=["AS KS QS", "AH KH QH"], upcard="2C")
    assert view.results == results == tuple(game.results[:2])
    assert game.view(0).results == (*results, game.result)
