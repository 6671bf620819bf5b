import pytest
from hypothesis import settings

from tests.hosting import StaticHost, site_files
from tests.relaying import Aedes, SharedSite
from tests.serving import QUICK, RunningServer
from tests.staging import keep

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--site", action="store_true", help="`serve` gives the site, not a server")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--site"):
        items[:] = [item for item in items if not item.get_closest_marker("served")]


@pytest.fixture
def serve(request):
    return request.getfixturevalue("host" if request.config.getoption("--site") else "run_server")


@pytest.fixture
def hosts():
    started = []
    yield started
    for host in started:
        host.kill()


@pytest.fixture
def host(request, hosts):
    """Starts a static host of the site. Each browser that visits it has the staged tables."""

    def start(*tables, prelude=QUICK, server="", offline=False, brokers=(), flags=()):
        if request.node.get_closest_marker("friends"):
            brokers = brokers or [Aedes()]
        files = site_files(prelude, server, relay=" ".join(broker.url for broker in brokers))
        if not offline:
            del files["service-worker.js"]
        hosts.append(SharedSite(files, tables, brokers) if brokers else StaticHost(files, tables))
        return hosts[-1]

    return start


@pytest.fixture
def run_server(tmp_path):
    """Starts a server on some staged tables. At the end it must have logged no exception."""
    servers = []

    def start(*tables, flags=(), **options):
        if tables:
            keep(tmp_path / "data", *tables)
        servers.append(RunningServer(tmp_path / "data", *flags, **options))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.kill()
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture
def anyio_backend():
    return "asyncio"
