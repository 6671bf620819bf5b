import json
import resource
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.command import assert_refused, thirtyone
from tests.games import stacked
from tests.server.talking import Client, greeting
from tests.serving import wait_until
from tests.staging import KEYS, TOKENS, keep, table_around

BENCHMARKS = Path(__file__).parent.parent.parent / "benchmarks"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc or prlimit")


def two_people(code="BBBBBB"):
    return table_around(stacked("AS KS 4H", "9D 8D 2H"), code, holders=KEYS[:2])


def benchmark(name, *flags):
    return json.loads(
        subprocess.check_output([sys.executable, BENCHMARKS / name, *map(str, flags)])
    )


def test_kill_9_under_load_loses_nothing_and_repeats_nothing():
    result = benchmark("crashes.py", "--kills", 3, "--tables", 5)
    assert (result["lost"], result["repeated"]) == (0, 0)
    assert result["told"] > 5


@on_linux
def test_the_load_benchmark_plays_without_errors():
    result = benchmark("load.py", "--tables", 3, "--seconds", 2, "--json")
    assert (result["errors"], result["moves"] > 0) == (0, True)


@on_linux
def test_on_a_full_disk_a_move_is_refused_and_play_goes_on_when_there_is_room(serve):
    server = serve(two_people())
    unlimited = resource.RLIM_INFINITY
    with Client(server, TOKENS[0]) as ann:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, unlimited))
        assert "can't save" in ann.ask("play", version=0, move="take")["why"]
        assert "can't save" in server.ask("tables")[1]
        assert ann.ask("hurry") == ann.first
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert ann.ask("play", version=0, move="knock")["table"]["game"]["knocker"] == 0
    server.kill()
    server.start()
    assert greeting(server, TOKENS[1])["table"]["game"]["moves"] == 1


@on_linux
def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(serve):
    unthrottled = "from thirtyone.session import limits\nlimits.TokenBucket.spend = lambda *_: True"
    server = serve(two_people(), prelude=unthrottled)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    files = Path(f"/proc/{server.process.pid}/fd")
    with Client(server, TOKENS[1], sock=narrow, max_queue=1), Client(server, TOKENS[0]) as ann:
        held = len(list(files.iterdir()))
        for change in range(2000):
            answer = ann.ask("setsettings", settings={"timer": 500 + change % 2})
            if answer["table"]["seats"][1]["missed"]:
                break
        else:
            pytest.fail("The server is still holding messages for it")
        wait_until(lambda: len(list(files.iterdir())) == held - 1)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = x'00ff' WHERE code = 'CCCCCC'",
        "UPDATE tables SET state = 7 WHERE code = 'CCCCCC'",
        "UPDATE records SET text = text || 'Ann: fold' WHERE code = 'CCCCCC'",
        "UPDATE records SET text = x'ff' WHERE code = 'CCCCCC'",
        "DELETE FROM records WHERE code = 'CCCCCC'",
    ],
)
def test_one_damaged_table_stops_no_other(serve, tmp_path, damage):
    keep(tmp_path / "data", two_people(), two_people("CCCCCC"))
    with closing(sqlite3.connect(tmp_path / "data/tables.db")) as database, database:
        database.execute(damage)
    server = serve()
    assert "damaged" in greeting(server, TOKENS[0], "CCCCCC")["why"]
    assert greeting(server, TOKENS[0])["you"]["legal"] == ["draw", "take", "knock"]


@on_linux
def test_a_data_folder_that_cannot_be_written_is_named_with_the_cause():
    """Not even root can write there."""
    assert_refused(thirtyone("serve", "--port", 0, "--data", "/sys"), "the folder /sys: ")


def test_a_read_only_database_is_named_before_any_move_is_refused(tmp_path, monkeypatch):
    keep(tmp_path, two_people())
    monkeypatch.setattr("os.access", lambda path, mode: path.name != "tables.db")
    with pytest.raises(ValueError, match=r"tables\.db: it is read-only"):
        keep(tmp_path)


def test_a_second_server_on_the_same_folder_is_refused(serve):
    assert_refused(thirtyone("serve", "--port", 0, "--data", serve().data), "already using")


@pytest.mark.parametrize("cause", ["newer release", "not a database"])
def test_a_database_that_cannot_be_read_is_left_untouched(tmp_path, cause):
    path = tmp_path / "tables.db"
    keep(tmp_path, two_people())
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    if cause == "not a database":
        path.write_text("precious " * 100)
    before = path.read_bytes()
    assert_refused(thirtyone("serve", "--port", 0, "--data", tmp_path), cause)
    assert path.read_bytes() == before


def test_sigterm_closes_cleanly_and_the_next_server_goes_on(serve):
    server = serve(two_people())
    with Client(server, TOKENS[0]) as ann:
        hand = ann.ask("play", version=0, move="draw")["you"]["hand"]
        server.process.terminate()
        with pytest.raises(ConnectionClosed, match="1012"):
            ann.hear()
    server.process.communicate(timeout=20)
    assert (server.process.returncode, server.log.read_text()) == (0, "")
    assert not (server.data / "tables.db-wal").exists()
    server.start()
    assert greeting(server, TOKENS[0])["you"]["hand"] == hand
