"""The reader forgives what people and their editors do, and still tells every name apart."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games import play_out
from thirtyone import Game, record
from thirtyone.bots import create
from thirtyone.record.files import decode

TYPED = Path(__file__).parent.parent / "fixtures/typed"
CLEAN = (TYPED / "clean.txt").read_text(encoding="utf-8")


def told(text):
    return record.dumps(record.loads(text))


@pytest.mark.parametrize(
    "name",
    [
        "colons",
        "combining-accent",
        "curly-apostrophe",
        "curly-quotes",
        "draws-and-takes",
        "title-above",
    ],
)
def test_a_typed_record_gives_the_same_game_as_the_clean_one(name):
    written = record.dumps(record.load(TYPED / f"{name}.txt"))
    assert unicodedata.normalize("NFC", written) == told(CLEAN)


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("Thirty-One", "Thirty One"),
        ("Thirty-One", "Thirty–One"),
        ("rules", "Rules:"),
        ("dealer", "Dealer:"),
        ("dealer seat 1", "Dealer : O’Neil"),
        ('seat 0 "José"', "Seat 0: „José“, pennies: 1"),
        ('"José"', '"José”  # the “host”'),
        ("round 1", "Round: 1"),
        ("hand", "hand:"),
        (", discard", " and then discards"),
        (", discard", "; discard"),
        ("knock", "knocks!"),
        ("discard 3C", "discard 3C."),
    ],
)
def test_other_ways_of_typing_it_do_too(plain, typed):
    assert told(CLEAN.replace(plain, typed)) == told(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_title_above_is_read_in_every_encoding(encoding):
    assert told(decode(f"Été\n{CLEAN}".encode(encoding))) == told(CLEAN)


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_another_encoding_is_refused_at_its_line(mark):
    with pytest.raises(record.RecordError, match=r"^Line 3: .*Save it as UTF-8"):
        decode(mark + "a\nb\né\n".encode("cp1252"))


@pytest.mark.parametrize(
    "above", ["rules free_ride=false\n", "A note\n" * 101], ids=["rules", "notes"]
)
def test_rules_or_endless_notes_above_the_title_are_not_passed_over(above):
    with pytest.raises(record.RecordError, match=r"^Line 1: This is not a game record"):
        record.loads(above + CLEAN)


def test_a_name_that_looks_like_two_is_refused():
    text = CLEAN.replace('"José"', '"O‘Neil"').replace("José:", "O’Neil:")
    with pytest.raises(record.RecordError, match=r"^Line 8: Several players"):
        record.loads(text)


HARD_NAMES = [
    *(
        "José",
        "Jose\u0301",
        "O'Neil",
        "O’Neil",
        "OʼNeil",
        "한",
        "\u1112\u1161\u11ab",
    ),
    *("“Bo”", '"Bo"', "Bo", "Bo.", "Bo” out", "A-B", "A–B", "Bo: hand", "Bo:", ":)"),
    *("Upcard", "Round", "Round 1", "Dealer", "Rules", "Seat", "Hand", "Knocks", "And"),
    "Thirty-One record 1",
]


@settings(max_examples=150)
@example(HARD_NAMES, 0)
@given(
    st.lists(st.sampled_from(HARD_NAMES), min_size=2, max_size=5, unique=True), st.integers(0, 99)
)
def test_hard_names_are_told_apart_as_written_and_when_typed_out(names, seed):
    game = Game(names, seed=seed, dealer=seed % len(names), pennies=[0] * len(names))
    text = record.dumps(play_out(game, [create("greedy:15")] * len(names)))
    typed = text
    for seat, name in enumerate(names):
        typed = typed.replace(f"\nseat {seat}:", f"\n{name}:")
        typed = typed.replace(f"\ndealer seat {seat}\n", f"\ndealer {name}\n")
    for again in (record.loads(text), record.loads(typed)):
        assert (again.names, again.results) == (game.names, game.results)
        assert again.first_dealer == game.first_dealer


@pytest.mark.parametrize("name", ["Bo” # no comment", "Bo” out #", "“Bo”"])
def test_between_straight_quotes_a_curly_one_is_part_of_the_name(name):
    assert record.loads(record.dumps(Game(["Ann", name]))).names == ("Ann", name)
