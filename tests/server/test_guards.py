import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tests.command import assert_refused, thirtyone
from tests.games import stacked
from tests.server.talking import Client, greeting
from tests.staging import KEYS, TOKENS, table_around

PUBLIC = "https://cards.example"


@pytest.fixture
def table():
    return table_around(stacked("AS KS 4H", "9D 8D 2H"), holders=KEYS[:2])


def test_another_site_cannot_drive_the_server(serve, table):
    server = serve(table)
    assert server.ask("tables", headers={"Origin": server.url})[0] == 200
    for origin in (
        "http://evil.example",
        "null",
        "http://127.0.0.1:1",
        f"{server.url}.evil.example",
    ):
        assert server.ask("tables", headers={"Origin": origin})[0] == 403
        with pytest.raises(InvalidStatus, match="403"):
            greeting(server, TOKENS[0], origin=origin)
    rebound = f"evil.example:{server.port}"
    assert server.ask("tables", headers={"Host": rebound, "Origin": f"http://{rebound}"})[0] == 403
    assert server.fetch("/", Host=f"localhost:{server.port}")[0] == 200
    for path in ("/", "/nowhere", "/web/js/main.js"):
        assert server.fetch(path)[2]["Content-Security-Policy"].startswith("default-src 'self';")
    assert server.fetch("/web/../server/app.py")[0] == 404


def test_a_public_url_is_in_links_and_is_allowed_and_limits_count_the_real_client(serve, table):
    server = serve(table, flags=["--public-url", "HTTPS://Cards.Example:443/"])
    assert (
        server.fetch("/api/server", Host="cards.example", Origin=PUBLIC)[1]["sharedUrl"] == PUBLIC
    )

    def guess(code, client, token=TOKENS[3]):
        return greeting(
            server, token, code, headers={"X-Forwarded-For": client}, origin=PUBLIC
        ).get("why")

    # What a client claims comes first in the header, and what the proxy saw comes last.
    answers = [guess("ZZZZZZ", f"10.9.9.{n}, 203.0.113.5") for n in range(64)]
    assert "no table" in answers[59]
    assert "Too many wrong" in answers[63]
    assert guess("BBBBBB", "203.0.113.5") == answers[63]
    assert guess("BBBBBB", "203.0.113.5", token=TOKENS[1]) is None
    assert guess("BBBBBB", "203.0.113.6") is None


def test_without_a_public_url_a_forwarded_address_is_not_believed(serve):
    server = serve()
    answers = [
        greeting(server, TOKENS[0], "ZZZZZZ", headers={"X-Forwarded-For": f"10.0.0.{n}"})
        for n in range(64)
    ]
    assert "Too many wrong" in answers[-1]["why"]


@pytest.mark.parametrize(
    "url", ["cards.example", "ftp://cards.example", "https://a.example/cards", "http://[x"]
)
def test_a_bad_public_url_is_refused(url, tmp_path):
    assert_refused(
        thirtyone("serve", "--port", 0, "--data", tmp_path, "--public-url", url), "--public-url"
    )


def test_a_token_is_in_no_message_log_or_database(serve):
    server = serve()
    code = server.ask("tables", people=["Ann"])[1]["code"]
    sent = str(greeting(server, TOKENS[1], code))
    assert "Ann" in sent
    assert TOKENS[0] not in sent
    assert KEYS[0] not in sent
    for path in (server.log, *server.data.iterdir()):
        assert TOKENS[0].encode() not in path.read_bytes()


def test_past_a_limit_on_messages_comes_a_clear_refusal(serve, table):
    server = serve(table)
    with Client(server, TOKENS[0]) as ann:
        assert "4096 bytes" in ann.ask("join", name="x" * 5000)["why"]
        assert "nested" in ann.ask("join", name=[[[[]]]] * 30)["why"]
        answers = (ann.ask("ping") for _ in range(100_000))
        assert (
            next(answer for answer in answers if "why" in answer)["why"]
            == "Too many messages at once."
        )
    with Client(server, TOKENS[0]) as ann, pytest.raises(ConnectionClosed, match="1009"):
        ann.ask("join", name="x" * 50_000)
    assert "too large" in server.ask("tables", people=[" " * 5000])[1]
    assert "token" in greeting(server, "guessable")["why"]


def test_past_a_limit_on_tables_or_connections_comes_a_clear_refusal(serve, table):
    small = """
from thirtyone.server import storage
from thirtyone.session import limits
from thirtyone.tables import room
limits.MAX_CONNECTIONS_PER_ADDRESS, storage.MAX_TABLES, room.MAX_VIEWERS = 3, 2, 2
"""
    server = serve(table, prelude=small)
    with Client(server, TOKENS[2]), Client(server, TOKENS[2]):
        assert "looking on" in greeting(server, TOKENS[3])["why"]
        with Client(server, TOKENS[0]) as ann:
            assert ann.first["you"]["seat"] == 0
            assert "Too many pages" in greeting(server, TOKENS[1])["why"]
    answers = [server.ask("tables") for _ in range(305)]
    assert answers[0][0] == 200
    assert "as many tables" in answers[1][1]
    assert answers[-1][0] == 429


def test_a_burst_within_the_limit_is_answered_in_full(serve, table):
    with Client(serve(table), TOKENS[0]) as ann:
        ping = Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True)
        ann.socket.socket.sendall(ping * 190)
        assert [ann.hear()["type"] for _ in range(190)] == ["pong"] * 190


def test_a_player_gets_into_a_full_table_past_their_own_dead_page(serve, table):
    server = serve(table, prelude="from thirtyone.tables import room\nroom.MAX_VIEWERS = 2")
    with Client(server, TOKENS[2]), Client(server, TOKENS[0]) as dead:
        assert greeting(server, TOKENS[0])["you"]["seat"] == 0
        assert "another page" in dead.hear()["why"]


def test_a_game_that_an_earlier_release_deleted_is_said_to_be_gone(serve, table):
    table.state.games = 101
    assert "no longer stored" in serve(table).ask("record", code="BBBBBB", game=1)[1]


def test_a_greeting_that_cannot_be_read_is_not_told_that_its_table_is_gone(serve):
    """A page that is refused for good forgets its game, and one from release 1.0 greets so."""
    with connect(f"ws://127.0.0.1:{serve().port}/t/BBBBBB/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": TOKENS[0]}))
        assert json.loads(socket.recv(timeout=20))["final"] is False
