"""What a connection can do below the level of messages, and what Windows does to one."""

import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.games import stacked
from tests.server.talking import Client, greeting
from tests.staging import KEYS, TOKENS, table_around

# As in asyncio's Proactor loop: a connection that is reset too soon fails the accept itself.
FAILING_ACCEPT = """
import socket
accept, failures = socket.socket.accept, [OSError(22, "The network name is no longer available")]
def failing(listener):
    connection, address = accept(listener)
    if failures:
        connection.close()
        raise failures.pop()
    return connection, address
socket.socket.accept = failing
"""
# As there too: a write is only begun, and counts as unsent until a later turn of the loop.
LATE_WRITES = """
import socket
send, begun = socket.socket.send, set()
def late(connection, data):
    if connection not in begun:
        begun.add(connection)
        raise BlockingIOError
    begun.discard(connection)
    return send(connection, data)
socket.socket.send = late
"""


@pytest.fixture
def table():
    return table_around(stacked("AS KS 4H", "9D 8D 2H"), holders=KEYS[:2])


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("opcode", [Opcode.CONT, Opcode.PING, Opcode.PONG])
def test_a_socket_that_floods_the_server_with_empty_frames_is_closed(serve, table, opcode):
    server = serve(table)
    with Client(server, TOKENS[1]) as bob:
        flood = frame(opcode, fin=opcode != Opcode.CONT) * 50_000
        with suppress(OSError):
            bob.socket.socket.sendall(frame(Opcode.TEXT, fin=False) + flood)
        with pytest.raises(ConnectionClosed) as closed:
            bob.hear()
        assert closed.value.rcvd is None, "It lasted until the keepalive closed it"
    assert greeting(server, TOKENS[0])["you"]["seat"] == 0
    assert server.log.read_text() == ""


@pytest.mark.parametrize("frames", [1, 3])
def test_text_that_is_not_utf_8_closes_the_socket_quietly(serve, table, frames):
    server = serve(table)
    with Client(server, TOKENS[0]) as ann, pytest.raises(ConnectionClosed, match="1007"):
        ann.socket.socket.sendall(frame(Opcode.TEXT, b"\xff") * frames)
        ann.hear()
    assert server.fetch("/healthz")[0] == 200
    assert server.log.read_text() == ""


def test_the_server_goes_on_when_a_connection_fails_as_it_is_accepted(serve):
    server = serve(prelude=FAILING_ACCEPT)
    with socket.create_connection(("127.0.0.1", server.port)) as first:
        assert first.recv(1) == b""
    assert server.fetch("/healthz")[0] == 200


def test_a_last_message_arrives_where_writes_finish_later(serve):
    assert "no table" in greeting(serve(prelude=LATE_WRITES), TOKENS[0])["why"]
