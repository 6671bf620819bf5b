import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.games import moments, pass_turns, play_out, stacked
from thirtyone import Game, record
from thirtyone.bots import create
from thirtyone.record.syntax import MAX_BYTES
from thirtyone.record.write import Transcript

TYPED = """\
Thirty-One record 1
rules pennies=1
seat 0 "Ann"
seat 1 "Bo" pennies 2
dealer Bo
round 1
Ann: hand AS KS 4H
Bo: hand 9D 8D 2H
upcard 2C
Ann: draw 5S, discard 4H
Bo: take 4H, discard 2H
Ann: knock
Bo: draw 3C, discard 3C
"""


def test_a_typed_record_is_played():
    game = record.loads(TYPED)
    assert (game.result.scores, game.pennies) == ((26, 17), (1, 1))


@pytest.mark.parametrize(
    "data",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.encode("utf-16-be"),
        TYPED.encode("utf-16-le"),
        TYPED.replace("\n", "\r\n").encode(),
        TYPED.replace("\n", "\r").encode(),
        TYPED.replace("\n", " \n\n\t").replace(" ", "  ").encode(),
        TYPED.replace(":", " : ").replace("=", " = ").encode(),
        TYPED.upper().encode(),
        TYPED.lower().rstrip().encode(),
        TYPED.replace("\n", " # a note\n").encode(),
        TYPED.replace(", discard", "\n")
        .replace("\n 4H", "\nseat 0: discard 4♥")
        .replace("\n ", " discard ")
        .encode(),
    ],
)
def test_however_an_editor_saved_it_the_game_is_the_same(data, tmp_path):
    (tmp_path / "game.txt").write_bytes(data)
    assert record.load(tmp_path / "game.txt").view(0) == record.loads(TYPED).view(0)


awkward = ["seat 1", "round", "Bo", "bo", "", " ", 'a"#b\\', "x:\ny", "\x1b[2J", "\ud800", "\u2028"]


@example(["Ann", "Ann,", "ANN "])
@given(st.lists(st.text() | st.sampled_from(awkward), min_size=2, max_size=4))
def test_any_name_survives(names):
    game = play_out(Game(names, seed=1, pennies=[0] * len(names)), [create("greedy:15")] * 4)
    text = record.dumps(game).encode().decode()
    assert "\x1b" not in text
    assert record.loads(text).names == tuple(names)
    assert record.loads(text.upper()).results == game.results


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("record 1", "record 2", 1, "newer release"),
        ("Thirty-One", "Chess", 1, "not a game record"),
        ("pennies=1", "pennies=0", 2, "must be 1 to 10"),
        ("seat 1", "seat 2", 4, "seat 1"),
        ("pennies 2", "pennies 12", 4, "0 to 10"),
        ('"Bo"', '"B\\o"', 4, "backslash"),
        ("dealer Bo", "dealer Cy", 5, "Nobody"),
        ("round 1", "round 2", 6, "Expected round 1"),
        ("9D 8D", "9D AS", 8, "A♠ is there 2 times"),
        ("Bo: hand", "Ann: hand", 8, "already has a hand"),
        ("draw 5S", "draw 9D", 10, "isn't in the stock"),
        ("draw 5S", "draw", 10, "which card"),
        ("take 4H", "take 5H", 11, "upcard is the 4♥"),
        ("discard 2H", "discard 4H", 11, "just took it"),
        ("Ann: knock", "Bo: knock", 12, "'Ann' to move"),
        ("Ann: knock", "Ann: pass", 12, "not 'pass'"),
        ("Ann: knock", "Ann:", 12, "Expected draw"),
        ("Ann: knock", "round 2", 12, "has not ended"),
        ("discard 3C", "discard 3C, draw 2S", 13, "No round"),
    ],
)
def test_a_wrong_record_gets_its_line_and_cause(right, wrong, line, cause):
    with pytest.raises(record.RecordError, match=f"^Line {line}: .*{cause}"):
        record.loads(TYPED.replace(right, wrong))


@given(st.integers(0, len(TYPED)), st.integers(0, 9), st.text(max_size=3))
def test_damage_never_raises_anything_but_a_record_error(at, cut, junk):
    try:
        assert len(record.loads(TYPED[:at] + junk + TYPED[at + cut :]).names) == 2
    except record.RecordError as error:
        assert error.line >= 1


def test_a_record_holds_no_undrawn_card_and_goes_on_through_a_reshuffle():
    game = stacked("AS KS 4H", "9D 8D 2H", stock="5S 6S")
    pass_turns(game, 1)
    assert "5S" in record.dumps(game)
    assert "6S" not in record.dumps(game)
    pass_turns(game, 50)
    game.play("draw")
    twin = record.loads(record.dumps(game))
    assert twin.view(1) == game.view(1)
    assert play_out(twin, [create("greedy")] * 2).winner is not None


def test_the_pieces_of_a_transcript_add_up_to_the_record():
    game = Game(["Ann", "Bo"], seed=2)
    transcript = Transcript(game)
    pieces = [transcript.catch_up() for _ in moments(game, [create("greedy")] * 2)]
    assert all(pieces)
    assert "".join(pieces) == record.dumps(game)


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES * 100)
    with pytest.raises(record.RecordError, match="16 MB"):
        record.load(tmp_path / "huge")


def test_save_overwrites_only_when_asked(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("precious")
    with pytest.raises(FileExistsError):
        record.save(record.loads(TYPED), path)
    assert path.read_text() == "precious"
    record.save(record.loads(TYPED), path, overwrite=True)
    assert record.load(path).pennies == (1, 1)
