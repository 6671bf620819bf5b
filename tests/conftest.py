import pytest
from hypothesis import settings

from tests.serving import RunningServer
from tests.staging import keep

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def serve(tmp_path):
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
