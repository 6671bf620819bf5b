import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_faults, button, join, layout_faults, resize, settle, text_size
from tests.browser.looking import cut_names, enlarge_text
from tests.games import stacked
from tests.staging import KEYS, LONG_NAMES, TOKENS, game_at, table_around
from thirtyone.words.languages import catalogues

pytestmark = pytest.mark.long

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


@pytest.mark.served
@pytest.mark.parametrize("language", catalogues())
def test_every_sentence_of_the_lesson_fits(serve, visit, language):
    page = visit(serve().url, language=language)
    button(page, catalogues()[language]["front"]["learn"]).click()
    taught = page.locator(".suggested:enabled, .reveal .go:enabled")
    faults = {}
    for step in range(11):
        taught.wait_for()
        faults[step] = faults_at_every_size(page)
        taught.click()
        settle(page)
    assert {step: found for step, found in faults.items() if found} == {}


def test_the_home_page_fits(serve, visit):
    assert faults_at_every_size(visit(serve().url, unfinished=["BBBBBB"])) == {}


def test_with_large_text_play_now_stays_in_sight_wherever_the_page_is_scrolled(serve, visit):
    page = visit(serve().url)
    for size in ((320, 480), (568, 320)):
        enlarge_text(page, size)
        for end in (".hero", ".language"):
            page.locator(end).scroll_into_view_if_needed()
            expect(button(page, "Play now")).to_be_in_viewport(ratio=0.99)


@pytest.mark.served
def test_with_large_text_a_name_can_be_read_as_it_is_typed_and_once_it_is_in(lobby, visit):
    [ann] = lobby("Ann")
    gran = visit(ann.url, locale="de-DE")
    enlarge_text(gran, (320, 568))
    box = gran.get_by_role("textbox")
    box.fill("Oma Hildegard")
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    box.press("Enter")
    expect(gran.locator(".players .name")).to_have_text(["Ann", "Oma Hildegard"])
    assert cut_names(gran) == []


def test_at_320_px_a_hint_can_be_read_beside_your_score(seated):
    _, ann = seated(game_at("last", ["Ann", *LONG_NAMES[:6]]), people=1)
    score = ann.locator(".score b").inner_text()
    button(ann, "Hint").click()
    expect(ann.locator(".advice .score b")).to_have_text(score)
    for size in ((320, 568), (320, 480), (568, 320)):
        resize(ann, size)
        assert layout_faults(ann) == []
        assert min(map(text_size, ann.locator(".risks :is(span, small)").all())) >= 12


@pytest.mark.served
def test_the_offer_of_a_stand_in_leaves_the_piles_and_long_names_in_sight(serve, visit):
    game = stacked("AS KS 4H", "9D 8D 2H", "3C 4D 5H", "6C 6D 7H")
    table = table_around(game, holders=KEYS[:2])
    for seat, name in zip(table.state.seats, LONG_NAMES[:4], strict=True):
        seat.name = name
    page = visit(f"{serve(table).url}/t/BBBBBB", token=TOKENS[1], language="de")
    expect(page.locator(".notice")).to_contain_text(LONG_NAMES[0])
    assert faults_at_every_size(page) == {}
    resize(page, (320, 568))
    assert (layout_faults(page), cut_names(page)) == ([], [])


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
def test_axe_finds_nothing_at_the_table(serve, visit, seats, size):
    names = ["Ann", *LONG_NAMES][:seats]
    moments = MOMENTS | {"end": "FFFFFF"}
    server = serve(
        *(table_around(game_at(moment, names), code) for moment, code in moments.items())
    )
    for code in moments.values():
        page = visit(f"{server.url}/t/{code}", token=TOKENS[0], size=size, bus=seats == 6)
        assert axe_faults(page) == []


@pytest.mark.friends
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
