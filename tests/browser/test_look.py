import pytest

from tests.browser.driving import axe_faults, button, join, layout_faults, resize, settle
from tests.staging import LONG_NAMES, TOKENS, game_at, table_around

SIZES = [
    (360, 640),
    (360, 560),
    (640, 360),
    (640, 300),
    (768, 1024),
    (1024, 768),
    (1280, 800),
    (1366, 650),
]
MOMENTS = {"turn": "BBBBBB", "last": "CCCCCC", "reveal": "DDDDDD"}
WIDE_FONT = """for (const name of ["--sans", "--serif"])
  document.documentElement.style.setProperty(name, "DejaVu Sans, Verdana, sans-serif")"""


def faults_at_every_size(page):
    page.evaluate(WIDE_FONT)
    settle(page)
    faults = {}
    for size in SIZES:
        resize(page, size)
        faults[size] = layout_faults(page)[:3]
    return {size: found for size, found in faults.items() if found}


@pytest.mark.parametrize("seats", [2, 4, 10, 20])
@pytest.mark.served
@pytest.mark.tour
def test_nothing_scrolls_or_overlaps(serve, visit, seats):
    names = ["Ann", *LONG_NAMES][:seats]
    server = serve(
        *(table_around(game_at(moment, names), code) for moment, code in MOMENTS.items())
    )
    faults = {}
    for who, prefs in {
        "player": {"token": TOKENS[0]},
        "rider": {"token": TOKENS[0], "bus": True},
        "watcher": {},
    }.items():
        page = visit(server.url, **prefs)
        for moment, code in MOMENTS.items():
            page.goto(f"{server.url}/t/{code}")
            page.wait_for_selector(".play, .reveal")
            faults[who, moment] = faults_at_every_size(page)
    assert {case: found for case, found in faults.items() if found} == {}


def test_the_home_page_fits(serve, visit):
    assert faults_at_every_size(visit(serve().url, unfinished=["BBBBBB"])) == {}


def test_no_card_or_button_shifts_in_a_turn(serve, visit):
    server = serve(table_around(game_at("turn", ["Ann", "Bo", "Cy"])))
    page = visit(f"{server.url}/t/BBBBBB", token=TOKENS[0])

    def places():
        return [
            part.bounding_box()
            for part in page.locator(".cloth .tap, .bar button, .hand > *").all()
        ]

    before = places()
    button(page, "Draw").click()
    button(page, "Discard").first.wait_for()
    assert places() == before


@pytest.mark.parametrize(("seats", "size"), [(4, (360, 640)), (20, (360, 640)), (6, (1280, 800))])
@pytest.mark.tour
def test_axe_finds_nothing_at_the_table(serve, visit, seats, size):
    names = ["Ann", *LONG_NAMES][:seats]
    moments = MOMENTS | {"end": "FFFFFF"}
    server = serve(
        *(table_around(game_at(moment, names), code) for moment, code in moments.items())
    )
    for code in moments.values():
        page = visit(f"{server.url}/t/{code}", token=TOKENS[0], size=size, bus=seats == 6)
        assert axe_faults(page) == []


@pytest.mark.served
def test_axe_finds_nothing_at_home_in_the_lobby_or_on_a_sheet(serve, visit):
    page = visit(serve(flags=["--lan"]).url)
    assert axe_faults(page) == []
    button(page, "Two bots").click()
    assert axe_faults(page) == []
    button(page, "Done").click()
    button(page, "Play with friends").click()
    join(page, "Ann")
    button(page, "Add a bot: easy").click()
    page.get_by_text("Pip").wait_for()
    assert axe_faults(page) == []
    for sheet in ("Menu", "Rules"):
        button(page, sheet).click()
        assert axe_faults(page) == []
        page.keyboard.press("Escape")


@pytest.mark.served
def test_the_page_may_be_pinched_and_loads_under_150_kb(serve, visit):
    page = visit(serve().url)
    button(page, "Play now").click()
    page.wait_for_selector(".hand .card")
    viewport = page.get_attribute("meta[name=viewport]", "content")
    assert viewport == "width=device-width, initial-scale=1"
    sent = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sent) < 150_000
