"""The tunnel, against a stand-in. The real cloudflared is never on these servers' PATH."""

import os
import signal
from copy import copy

import pytest

from tests import cloudflared
from tests.games import stacked
from tests.server.talking import Client, greeting
from tests.serving import QUICK, SECOND_ADDRESS, wait_until
from tests.staging import TOKENS, table_around

IMPATIENT = "from thirtyone.server import tunnel\ntunnel.OPENING_SECONDS = 1.5"


def state(server):
    return server.fetch("/api/server")[1]["tunnel"]


def at(server, url):
    elsewhere = copy(server)
    elsewhere.url = url
    return elsewhere


@pytest.fixture
def start(serve, tmp_path):
    def start(prelude="", **options):
        prelude = QUICK + cloudflared.install(tmp_path) + prelude
        table = table_around(stacked("AS KS 4H", "9D 8D 2H"))
        return serve(table, prelude=prelude, **options)

    return start


@pytest.fixture
def opened(start, tmp_path):
    server = start("os.environ['TUNNEL_TOKEN'] = 'their own'", command=())
    for _ in range(2):
        server.post("/api/tunnel", {})
    wait_until(lambda: state(server)["status"] == "open")
    tunnel = cloudflared.latest(tmp_path)
    return server, tunnel, at(server, tunnel.url)


def test_a_visitor_can_play_and_is_offered_only_the_tunnels_address(opened):
    server, tunnel, far = opened
    assert state(server)["url"] == f"https://{tunnel.name}"
    assert (tunnel.settings, tunnel.arguments[1:3]) == ([], ["--config", os.devnull])
    assert SECOND_ADDRESS in server.post("/api/lan", {})[1]["sharedUrl"]
    assert far.fetch("/api/server")[1]["sharedUrl"] == f"https://{tunnel.name}"
    assert greeting(far, TOKENS[0])["you"]["hand"]["score"] == 21


def test_a_visitor_has_no_local_powers_whatever_they_claim(opened):
    server, tunnel, far = opened
    assert [far.post(path, {})[0] for path in ("/api/tunnel", "/api/lan")] == [400, 400]
    reach = far.fetch("/api/server")[1]
    assert (reach["tunnel"], reach["canOpen"]) == (None, False)
    unmarked = at(server, f"http://127.0.0.1:{tunnel.target}")
    assert unmarked.post("/api/tunnel", {}, Host=tunnel.name)[0] == 400
    assert unmarked.post("/api/tunnel", {}, Host="localhost")[0] == 403
    assert server.fetch("/healthz", Host=tunnel.name)[0] == 403
    assert server.post("/api/tunnel", {}, X_Forwarded_For="203.0.113.1")[0] == 400


def test_limits_count_each_visitor_by_their_own_address(opened):
    server, _, far = opened

    def guess(side, **headers):
        return side.ask("record", code="CCCCCC", game=1, headers=headers)[0]

    tries = [guess(far, X_Visitor="203.0.113.7", X_Forwarded_For=f"10.0.0.{n}") for n in range(65)]
    assert (tries[0], tries[-1]) == (400, 429)
    assert guess(far, X_Visitor="203.0.113.8") == 400
    assert guess(server, Cf_Connecting_Ip="203.0.113.7") == 400


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_it_ends_with_the_server(opened, ending):
    server, tunnel, _ = opened
    assert not cloudflared.has_ended(tunnel)
    server.process.send_signal(ending)
    wait_until(lambda: cloudflared.has_ended(tunnel))
    server.process.communicate()


def test_the_host_hears_of_every_change(opened):
    server, tunnel, _ = opened
    with Client(server, TOKENS[0]) as host:
        for sign, status in {
            "SIGUSR1": "interrupted",
            "SIGUSR2": "open",
            "SIGKILL": "dropped",
        }.items():
            os.kill(tunnel.pid, getattr(signal, sign))
            assert host.hear()["tunnel"]["status"] == status
    assert server.fetch("/api/server")[1]["sharedUrl"] is None


@pytest.mark.parametrize("trouble", ["offline", "blocked", "nameless"])
def test_one_that_never_connects_has_failed_and_can_be_tried_again(start, tmp_path, trouble):
    server = start(IMPATIENT * (trouble != "offline"))
    (tmp_path / trouble).touch()
    server.post("/api/tunnel", {})
    wait_until(lambda: state(server)["status"] == "failed")
    assert state(server)["url"] is None
    assert server.post("/api/tunnel", {})[1]["tunnel"]["status"] == "opening"


def test_it_connects_on_a_network_that_blocks_udp(start, tmp_path):
    server = start()
    (tmp_path / "no-udp").touch()
    server.post("/api/tunnel", {})
    wait_until(lambda: state(server)["status"] == "open")


def test_the_link_is_shown_only_once_its_name_exists(start, tmp_path):
    server, lookups = start(), tmp_path / "lookups"
    (tmp_path / "nameless").touch()
    server.post("/api/tunnel", {})
    wait_until(lambda: lookups.exists() and len(lookups.read_text().split()) > 1)
    assert (state(server)["status"], state(server)["url"]) == ("opening", None)
    (tmp_path / "nameless").unlink()
    wait_until(lambda: state(server)["url"])
    assert set(lookups.read_text().split()) == {cloudflared.latest(tmp_path).name}


def test_a_new_name_is_not_looked_up_at_once_since_a_no_would_be_remembered(start, tmp_path):
    server = start(IMPATIENT + "\ntunnel.NAME_SECONDS = 1000")
    server.post("/api/tunnel", {})
    wait_until(lambda: state(server)["status"] == "failed")
    assert not (tmp_path / "lookups").exists()


def test_behind_a_public_address_nobody_is_local(start):
    server = start(flags=["--public-url", f"http://{SECOND_ADDRESS}"])
    assert (state(server), server.post("/api/tunnel", {})[0]) == (None, 400)
