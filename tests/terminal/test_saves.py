import os
import re
import shutil

import pytest

from tests.command import thirtyone
from tests.games import moments
from thirtyone import Game, record
from thirtyone.bots import create
from thirtyone.terminal.mending import last_whole_moment
from thirtyone.terminal.saves import SavedGame, Setup


def begun(folder, copy=None, name="Zoë", tell=pytest.fail):
    """A saved game whose record ends with a whole turn."""
    game = Game([name, "Bo"], dealer=1)
    saved = SavedGame.begin(folder, game, Setup([None, "easy"], False, None), copy, tell)
    game.deal(hands=["AS KS 4H", "9D 8D 2H"], upcard="2C", stock="5S")
    game.play("draw")
    game.play("discard 4H")
    saved.save()
    return saved


def resumed(folder, copy=None):
    said = []
    return SavedGame.resume(folder, copy, said.append), " ".join(said)


def cut(path, count):
    os.truncate(path, path.stat().st_size - count)


def test_wherever_a_save_is_cut_every_whole_move_is_kept():
    game = Game(["Zoë", "Bo"], seed=3, pennies=[2, 1])
    stops = [record.dumps(game).encode()]
    stops += [record.dumps(game).encode() for _ in moments(game, [create("greedy:22")] * 2)]
    assert len(game.rounds) > 1
    for size in range(len(stops[0]), len(stops[-1])):
        found = stops.index(record.dumps(last_whole_moment(stops[-1][:size])).encode())
        assert found >= sum(len(stop) < size for stop in stops) - 1


def test_a_save_cut_in_mid_line_resumes_and_says_so(tmp_path):
    cut(begun(tmp_path / "games").path, 7)
    done = thirtyone("play", "--resume", "--data", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "goes on from its last whole move" in done.stdout
    assert "Discard which card?" in done.stdout
    assert resumed(tmp_path / "games")[1] == ""


def test_a_cut_save_goes_on_from_its_whole_copy(tmp_path):
    first = begun(tmp_path / "games", tmp_path / "copy.txt")
    cut(first.path, 30)
    saved, said = resumed(tmp_path / "games")
    assert said == "The saved game was cut off, so it goes on from its copy."
    assert saved.game.view(1) == first.game.view(1)


def test_so_does_one_that_was_begun_when_a_record_named_fewer_rules(tmp_path):
    copy = tmp_path / "copy.txt"
    first = begun(tmp_path / "games", copy)
    for path in (first.path, copy):
        path.write_bytes(re.sub(rb" three_aces=.*", b"", path.read_bytes()))
    cut(first.path, 30)
    saved, said = resumed(tmp_path / "games")
    assert said == "The saved game was cut off, so it goes on from its copy."
    assert (saved.game.view(1), copy.read_bytes()) == (first.game.view(1), saved.path.read_bytes())


@pytest.mark.parametrize(
    ("suffix", "spoil"),
    [
        (".txt", lambda data: data.replace(b"upcard", b"up")),
        (".txt", lambda data: b""),
        (".json", lambda data: data[:9]),
    ],
)
def test_a_damaged_save_is_left_alone_and_does_not_hide_an_older_game(tmp_path, suffix, spoil):
    older = begun(tmp_path, name="Ann").path
    os.utime(older, (0, 0))
    path = begun(tmp_path).path.with_suffix(suffix)
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    saved, said = resumed(tmp_path)
    assert saved.game.names[0] == "Ann"
    assert f"{path} is damaged" in said
    assert path.read_bytes() == spoiled
    older.unlink()
    with pytest.raises(ValueError, match="is damaged"):
        resumed(tmp_path)


@pytest.mark.parametrize("is_named_again", [False, True])
def test_a_game_resumes_without_the_folder_of_its_copy(tmp_path, is_named_again):
    (tmp_path / "stick").mkdir()
    copy = tmp_path / "stick/game.txt"
    path = begun(tmp_path / "games", copy).path
    shutil.rmtree(copy.parent)
    done = thirtyone("play", "--resume", "--data", tmp_path, *["--record", copy] * is_named_again)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"can't be written, but the game is still saved. {copy}: No such file" in done.stdout
    copy.parent.mkdir()
    assert resumed(tmp_path / "games")[1] == ""
    assert copy.read_bytes() == path.read_bytes()


def test_a_copy_that_is_edited_in_mid_game_is_left_alone_and_play_goes_on(tmp_path):
    said, copy = [], tmp_path / "copy.txt"
    saved = begun(tmp_path / "games", copy, tell=said.append)
    copy.write_bytes(edited := copy.read_bytes() + b"# What a game\n")
    saved.game.play("knock")
    saved.save()
    again, said_again = resumed(tmp_path / "games")
    assert said == [said_again]
    assert "changed by another program" in said_again
    assert (again.game.view(0).knocker, copy.read_bytes()) == (1, edited)


def test_a_game_that_cannot_be_saved_leaves_no_copy_in_the_way(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileExistsError):
        begun(tmp_path / "file", tmp_path / "copy.txt")
    assert not (tmp_path / "copy.txt").exists()


def test_a_game_that_outgrows_a_record_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("thirtyone.terminal.saves.MAX_BYTES", 380)
    said = []
    begun(tmp_path, tell=said.append).save()
    assert ["can't resume or review" in text for text in said] == [True]
