"""A relative in another town: the tunnel's stand-in, and reactions."""

import os
import signal

import pytest
from playwright.sync_api import expect

from tests import cloudflared
from tests.browser.driving import axe_faults, button, cards_of, join, resize, settle
from tests.games import stacked
from tests.serving import QUICK, wait_until

pytestmark = [pytest.mark.served, pytest.mark.long]


@pytest.fixture
def hosting(serve, visit, tmp_path):
    server = serve(prelude=QUICK + cloudflared.only_from(tmp_path))
    host = visit(server.url)
    button(host, "Play with friends").click()
    join(host, "Ann")
    button(host, "Invite someone far away").click()
    expect(host.get_by_role("dialog")).to_contain_text("from the internet, through Cloudflare")
    expect(host.get_by_role("dialog")).to_contain_text("pkg.cloudflare.com")
    cloudflared.install(tmp_path)
    button(host, "I’ve installed it").click()
    button(host, "Open the link").click()

    def follow_link():
        link = host.get_by_role("dialog").locator(".address").inner_text()
        tunnel = cloudflared.latest(tmp_path)
        assert link.startswith(f"https://{tunnel.name}/t/")
        return tunnel, link.replace(f"https://{tunnel.name}", tunnel.url)

    return server, host, follow_link


def test_a_guest_gets_their_seat_back_at_a_new_address_with_one_tap(hosting, visit):
    _, host, follow_link = hosting
    tunnel, link = follow_link()
    host.wait_for_function("() => document.querySelector('dialog .qr path').getBBox().width")
    assert axe_faults(host) == []
    host.keyboard.press("Escape")
    guest = visit(link)
    join(guest, "Oma")
    expect(host.get_by_text("Oma")).to_be_visible()
    expect(button(guest, "Invite someone far away")).to_have_count(0)
    button(host, "Start").click()
    expect(guest.locator(".hand .card")).to_have_count(3)
    os.kill(tunnel.pid, signal.SIGKILL)
    expect(guest.locator(".notice")).to_contain_text("ask for a new link")
    expect(host.locator(".notice")).to_contain_text("has stopped working")
    button(host, "Open a new link").click()
    guest.goto(follow_link()[1])
    button(guest, "I’m Oma").click()
    button(host, "Yes, give the seat").click()
    expect(guest.get_by_text("A stand-in finishes this round")).to_be_visible()
    assert cards_of(guest) == []


def test_closing_the_link_ends_the_program(hosting):
    _, host, follow_link = hosting
    tunnel, _ = follow_link()
    button(host, "Close the link").click()
    expect(button(host, "Open the link")).to_be_visible()
    wait_until(lambda: cloudflared.has_ended(tunnel))
    expect(host.locator(".notice, .address")).to_have_count(0)


def test_after_a_restart_the_host_is_told_that_the_link_is_gone(hosting):
    server, host, follow_link = hosting
    follow_link()
    host.keyboard.press("Escape")
    server.kill()
    server.start()
    expect(host.get_by_text("has stopped working")).to_be_visible()


def test_a_reaction_shows_at_its_seat_in_each_language_and_moves_nothing(seated):
    _, ann, bo, cy = seated(stacked("AS KS 4H", "9D 8D 2H", "6C 3C 5D"), people=3)
    button(bo, "Menu").click()
    bo.get_by_label("Language").select_option("de")
    button(cy, "React").click()
    cy.get_by_label("Mute the others").click()
    assert axe_faults(cy) == []
    for page in (ann, bo):
        resize(page, (360, 640))
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    before = [each.bounding_box() for each in bo.get_by_role("button").all()]
    button(ann, "React").click()
    button(ann, "Well played").click()
    expect(ann.locator(".reaction")).to_contain_text("Well played!")
    expect(bo.get_by_role("log")).to_contain_text(": Gut gespielt!")
    settle(bo)
    bubble, face = (bo.locator(s).bounding_box() for s in (".reaction", "[data-seat='0'] .face"))
    assert 0 < face["x"] + face["width"] / 2 - bubble["x"] < bubble["width"]
    assert abs(face["y"] - bubble["y"]) < bubble["height"]
    assert [each.bounding_box() for each in bo.get_by_role("button").all()] == before
    expect(cy.locator(".reaction")).to_have_count(0)
    bo.clock.resume()
    expect(bo.locator(".reaction")).to_have_count(0)
