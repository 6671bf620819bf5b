import pytest

from tests.other_browsers import launching
from tests.other_browsers.page import Page

ENGINES = ("webkit", "firefox")


@pytest.fixture(scope="session")
def browsers(tmp_path_factory):
    with (
        launching.webkit(tmp_path_factory.mktemp("webkit")) as webkit,
        launching.firefox(tmp_path_factory.mktemp("firefox")) as firefox,
    ):
        pages = {"webkit": Page(webkit), "firefox": Page(firefox)}
        for page in pages.values():
            page.resize(500, 800)
        yield pages


@pytest.fixture(params=ENGINES)
def page(request, browsers, tmp_path):
    """One engine's page. No page may throw, and each leaves a screenshot in the test's folder."""
    yield browsers[request.param]
    for engine, shown in browsers.items():
        (tmp_path / f"{engine}.png").write_bytes(shown.screenshot())
    assert [fault for shown in browsers.values() for fault in shown.close()] == []


@pytest.fixture
def friend(page, browsers):
    """The other engine's page."""
    return next(other for other in browsers.values() if other is not page)
