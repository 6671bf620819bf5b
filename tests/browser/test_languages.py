"""Each reader has their own language, and it fits a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, layout_faults, resize, settle
from tests.games import stacked
from tests.staging import KEYS, LONG_NAMES, TOKENS, game_at, table_around
from thirtyone.words.languages import catalogues

MOMENTS = {"turn": "BBBBBB", "last": "CCCCCC", "reveal": "DDDDDD", "end": "FFFFFF"}
FOREIGN = [code for code in catalogues() if code != "en"]
CUT = """() => [...document.querySelectorAll("h1, h2, h3, p, .button, .link, .field, .pill, table, .sheet-body")]
  .filter((part) => part.clientWidth > 1 && !part.querySelector(".name, small"))
  .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth)
  .map((part) => `"${part.textContent.slice(0, 30)}" is cut`)"""


@pytest.mark.parametrize(
    ("locale", "language", "play"),
    [("de-AT", "de", "Jetzt spielen"), ("es-MX", "es", "Jugar ahora"), ("fi", "en", "Play now")],
)
def test_it_follows_the_browser_and_loads_one_language(serve, visit, locale, language, play):
    page = visit(serve().url, locale=locale)
    expect(button(page, play)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url.rpartition("/")[2] for url in loaded if "/words/" in url] == [f"{language}.json"]


def test_the_select_overrides_the_browser_and_is_remembered(serve, visit):
    page = visit(serve().url)
    page.get_by_label("Language").select_option(label="Español")
    expect(page).to_have_title("Treinta y uno")
    page.reload()
    button(page, "Jugar ahora").click()
    expect(button(page, "Robar del mazo")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "score"), [("de", "30,5"), ("es-ES", "30,5"), ("es-MX", "30.5")]
)
def test_numbers_are_written_the_local_way(seated, locale, score):
    game = stacked("7C 7D 7H", "9D 8D 2H", three_of_a_kind=30.5)
    _, page = seated(game, people=1, locale=locale)
    expect(page.locator(".score b")).to_have_text(score)


@pytest.mark.friends
def test_one_verdict_in_three_languages(serve, visit):
    game = stacked("AS KS 4H", "9D 8D 2H", "9C 8C 2D", "AC KC 4D")
    for move in ("knock", *["draw", None] * 3):
        game.play(move or f"discard {game.view(game.turn).hand[-1]}")
    url = f"{serve(table_around(game, holders=KEYS)).url}/t/BBBBBB"
    _, bo, cy, _ = game.names
    for token, locale, told in [
        (TOKENS[0], "en", f"{bo} and {cy} pay one penny each."),
        (TOKENS[1], "de", f"Du und {cy} zahlt je eine Münze."),
        (TOKENS[2], "es", f"Tú y {bo} pagan una moneda por cabeza."),
    ]:
        expect(visit(url, token=token, locale=locale).locator(".verdict p")).to_have_text(told)


@pytest.mark.served
@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.long
def test_every_screen_fits_a_small_phone(serve, visit, language):
    words, faults = catalogues()[language], {}
    tables = [
        table_around(
            game_at(moment, ["Ann", *LONG_NAMES][:seats]), letter + code[1:], KEYS[:2], hints=True
        )
        for moment, code in MOMENTS.items()
        for letter, seats in {"G": 4, "H": 10, "J": 20}.items()
        if moment != "end" or seats == 4
    ]
    server = serve(*tables, flags=["--lan"])
    page = visit(server.url, language=language, token=TOKENS[0], roster="Ann, Bo, Cy")

    def check(screen, selector):
        page.wait_for_selector(selector)
        settle(page)
        for size in [(640, 360), (360, 640)]:
            resize(page, size)
            faults[screen, size] = layout_faults(page) + page.evaluate(CUT)

    def press(label, selector):
        button(page, label).first.click()
        check(f"{page.url[-6:]} {label}", selector)

    def look_at_sheet(label):
        press(label, "dialog")
        page.keyboard.press("Escape")
        page.wait_for_function("() => !history.state?.sheet")

    for table in tables:
        page.goto(f"{server.url}/t/{table.code}")
        check(table.code, ".play, .reveal, .finale")
    for code in ("GBBBBB", "GDDDDD", "HDDDDD", "GFFFFF"):
        page.evaluate("on => { localStorage['thirtyone.bus'] = on }", code != "GFFFFF")
        page.goto(f"{server.url}/t/{code}")
        check(f"{code} by bus", ".play, .reveal, .finale")
    press(words["coach"]["review"], ".reviewed")
    look_at_sheet(words["guide"]["title"])
    page.goto(f"{server.url}/t/GBBBBB")
    for sheet in (words["menu"]["title"], words["menu"]["rules"], words["reactions"]["title"]):
        look_at_sheet(sheet)
    press(words["coach"]["hint"], ".advice")
    for path, selector in {
        "games": "li",
        "daily": "h2",
        "puzzles": ".guesses",
        "progress": "h2",
    }.items():
        page.goto(f"{server.url}/{path}")
        check(path, f".panel {selector}")
    for path, selector in {"score": ".news", "pass": ".cover"}.items():
        page.goto(f"{server.url}/{path}")
        check(path, "textarea")
        press(words["start"], selector)
    page.goto(server.url)
    check("home", ".resume")
    look_at_sheet(f".*{words['front']['change']}")
    press(words["front"]["friends"], ".invite")
    look_at_sheet(words["far"]["invite"])
    page.goto(server.url)
    press(words["front"]["learn"], ".lesson")
    assert {case: found for case, found in faults.items() if found} == {}
