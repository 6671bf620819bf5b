"""A round of each kind, in WebKit and in Firefox."""

import pytest

from tests.relaying import Mosquitto


def play_a_round(*pages):
    """Everyone draws and discards once, and knocks if another turn comes."""
    have_drawn = set()

    def is_over():
        for page in pages:
            if not page.offers("Draw"):
                continue
            if page in have_drawn and not page.texts("main.knocked"):
                page.press("Knock")
            else:
                page.press("Draw", until=lambda page=page: page.offers("Discard"))
                assert len(page.labels(".hand .card")) == 4
                page.press("Discard")
                have_drawn.add(page)
        return all(page.offers("Next round") for page in pages)

    pages[0].wait_for(is_over)
    assert have_drawn == set(pages)


def join(page, name):
    page.fill("Your name", name)
    page.press("Join")


def test_a_round_alone(serve, page):
    page.open(serve().url)
    page.press("Play now")
    play_a_round(page)
    assert len(page.labels(".result .card")) == 3 * len(page.texts(".result")) > 0
    page.press("Next round")
    page.wait_for(lambda: "Round 2" in "".join(page.texts("h1")))


def test_a_round_on_the_site_with_its_host_gone(host, page):
    site = host(offline=True)
    page.open(site.url)
    page.wait_for(lambda: page.run("return Boolean(navigator.serviceWorker.controller)"))
    site.kill()
    page.close()
    page.open(site.url)
    page.press("Play now")
    play_a_round(page)
    assert page.run("return document.querySelector('.result .card use').getBBox().width") > 0


def test_webkit_plays_without_the_modules_that_crash_ios_18(host, browsers):
    site, page = host(), browsers["webkit"]
    site.crash_as_ios_18_does()
    page.open(site.url)
    page.press("Play now")
    page.press("Hint", until=lambda: page.texts(".advice"))
    play_a_round(page)
    assert page.close() == []


@pytest.mark.parametrize("way", ["server", "relay"])
def test_a_round_with_a_friend_in_the_other_engine(serve, host, tmp_path, way, page, friend):
    page.open((serve() if way == "server" else host(brokers=[Mosquitto(tmp_path)])).url)
    page.press("Play with friends")
    join(page, "Ann")
    friend.open(page.run("return location.href"))
    join(friend, "Zoë")
    page.wait_for(lambda: page.texts(".players .name") == ["Ann", "Zoë"])
    page.press("Start")
    play_a_round(page, friend)
    scores = page.texts(".result .total")
    assert len(scores) == 2
    assert sorted(friend.texts(".result .total")) == sorted(scores)


def test_a_scored_round(serve, page):
    def pennies():
        return page.labels(".tile .standing")

    page.open(serve().url)
    page.press("Keep score")
    page.fill("Names", "Ann, Bo, Cy")
    page.press("Start")
    assert page.wait_for(pennies) == ["three pennies"] * 3
    page.press("Bo", until=lambda: page.texts(".tile[aria-pressed=true]"))
    page.press("Lowest", until=lambda: pennies() != ["three pennies"] * 3)
    assert pennies() == ["three pennies", "two pennies", "three pennies"]
