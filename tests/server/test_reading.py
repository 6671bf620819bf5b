from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from thirtyone.server.sockets import DirectProtocol


@pytest.mark.anyio
async def test_a_socket_is_left_unread_only_while_its_messages_pile_up():
    config = uvicorn.Config(Mock(), log_config=None, interface="asgi3")
    protocol = DirectProtocol(config, ServerState(), {})
    protocol.transport = transport = Mock()
    protocol.handle_text(Frame(Opcode.TEXT, b"first"))
    transport.pause_reading.assert_not_called()
    for text in (b"second", b"third"):
        protocol.handle_text(Frame(Opcode.TEXT, text))
    transport.pause_reading.assert_called_once()
    assert [(await protocol.receive())["text"] for _ in range(2)] == ["first", "second"]
    transport.resume_reading.assert_not_called()
    await protocol.receive()
    transport.resume_reading.assert_called_once()
