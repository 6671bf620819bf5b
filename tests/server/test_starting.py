import errno
import socket
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from tests.command import assert_refused, thirtyone
from tests.serving import SECOND_ADDRESS
from thirtyone.server import network
from thirtyone.server.addresses import Addresses
from thirtyone.server.tunnel import Tunnel


def test_by_default_only_this_computer_is_served_and_no_link_is_offered(serve):
    server = serve()
    assert server.fetch("/healthz")[0] == 200
    assert server.fetch("/api/server")[1]["sharedUrl"] is None
    assert server.post("/api/lan", {})[0] == 400
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((SECOND_ADDRESS, server.port))


def test_lan_prints_the_address_and_a_qr_code(serve):
    server = serve(flags=["--lan"])
    assert f"http://{SECOND_ADDRESS}:{server.port}" in server.said
    assert "█" in server.said


def test_a_bare_command_opens_the_browser(serve):
    server = serve(command=())
    assert server.process.stdout.readline() == f"opened {server.url}\n"


def test_a_taken_port_gets_a_message_or_the_next_one(tmp_path, monkeypatch):
    with network.listen_on("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert_refused(thirtyone("serve", "--port", port, "--data", tmp_path), f"{port} is taken")
        monkeypatch.setattr(network, "DEFAULT_PORT", port)
        with network.listen_on("127.0.0.1", None) as other:
            assert other.getsockname()[1] > port


def test_ports_that_windows_reserves_are_passed_over_unless_one_is_named(monkeypatch):
    def listen(host, port):
        if port < network.DEFAULT_PORT + 200:
            raise OSError(errno.EACCES, "Permission denied")
        return port

    monkeypatch.setattr(network, "_listen", listen)
    assert network.listen_on("127.0.0.1", None) == network.DEFAULT_PORT + 200
    with pytest.raises(ValueError, match="port 80: Permission denied"):
        network.listen_on("127.0.0.1", 80)


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4"}, None),
        ({"tun0": "10.8.0.2", "eth1": "172.20.0.5", "wlan0": "192.168.1.7"}, "192.168.1.7"),
        (
            {"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "10.0.0.9", "en1": ("fe80::1", 0, 0)},
            "10.0.0.9",
        ),
    ],
)
def test_the_home_address_is_one_that_a_phone_can_reach(monkeypatch, interfaces, chosen):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in interfaces.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.home_address() == chosen


@pytest.mark.parametrize(
    ("client", "may"), [("127.0.0.1", True), ("192.168.1.2", True), ("192.168.1.9", False)]
)
def test_only_this_computer_may_open_the_game_to_others(client, may):
    scope = {"type": "http", "client": (client, 5), "server": ("192.168.1.2", 3131), "headers": []}
    reach = Addresses(Tunnel(print, print), open_to_home=print).reach_for(HTTPConnection(scope))
    assert reach.can_open == bool(reach.tunnel) == may
