import pytest

from tests.browser.conftest import browser, playwright, visit  # noqa: F401


@pytest.fixture
def site(host):
    """Starts a host that, unlike `serve`, has the service worker too."""
    return lambda *tables, **options: host(*tables, offline=True, **options)
