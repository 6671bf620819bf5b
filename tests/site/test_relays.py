"""Friends from the link, over a real Mosquitto, with all that goes wrong on the way."""

import base64
import json
import re
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    axe_faults,
    button,
    cards_of,
    frozen,
    join,
    launch,
    layout_faults,
    new_page,
    play_to_the_end,
    stored,
    wait_until_stored,
)
from tests.games import stacked
from tests.hosting import site_files
from tests.relaying import SECRET, Mosquitto, Stranger, identities
from tests.serving import QUICK
from tests.staging import KEYS, TOKENS, table_around
from thirtyone import Rules
from thirtyone.tables.state import State
from thirtyone.tables.table import Table

HANDS = ("AS KS 4H", "9D 8D 2H")
# Of what a broker sends, this drops a fifth, doubles a fifth, and holds back the rest by chance.
MEDDLE = """let seed = 1;
const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const listen = WebSocket.prototype.addEventListener;
WebSocket.prototype.addEventListener = function (name, hear) {
  listen.call(this, name, (event) => {
    if (name !== "message" || new Uint8Array(event.data)[0] !== 0x30) return hear(event);
    const copies = [0, 1, 1, 1, 2][Math.floor(5 * chance())];
    (window.meddled ??= [0, 0, 0])[copies]++;
    for (let n = 0; n < copies; n++) setTimeout(hear, 120 * chance(), event);
  });
};"""
# `deafen(n)`: the open socket stays open, and only n more packets come in by it, one for each echo.
DEAFEN = """const [listen, send] = ["addEventListener", "send"].map((name) => WebSocket.prototype[name]);
let latest, deaf, late;
window.publishes = 0;
window.deafen = (packets) => { [deaf, late] = [latest, packets]; };
const textOf = (bytes) => new TextDecoder("latin1").decode(bytes);
WebSocket.prototype.addEventListener = function (name, hear) {
  latest = this;
  listen.call(this, name, (event) => {
    if (this !== deaf || (textOf(event.data).includes("/echo-") && late-- > 0)) hear(event);
  });
};
WebSocket.prototype.send = function (bytes) {
  if (this === deaf && textOf(bytes).includes("/host\\x06")) publishes++;
  send.call(this, bytes);
};"""


@pytest.fixture
def broker(tmp_path):
    return Mosquitto(tmp_path)


@pytest.fixture
def at_bos_turn(host, broker):
    """The link to a game between Ann, who is the host, and Bo."""

    def stage(brokers=(broker,), pennies=None, **settings):
        game = stacked(*HANDS, pennies=pennies)
        game.play("draw")
        game.play(game.legal_moves()[-1])
        table = table_around(game, holders=KEYS[:2], **settings)
        site = host(table, brokers=brokers)
        return site, f"{site.url}/t/BBBBBB"

    return stage


@pytest.fixture
def lobby_at(host, broker):
    def stage(*names, rules=Rules(), **options):  # noqa: B008
        table = Table("BBBBBB", State(KEYS[0], rules))
        for name, key in zip(names, KEYS, strict=False):
            table.add_person(name, key)
        site = host(table, brokers=[broker], **options)
        return site, f"{site.url}/t/BBBBBB"

    return stage


@pytest.fixture
def sleeper(playwright):
    """Opens the host's page in a browser of its own, and gives a way to freeze it as a phone does."""
    with closing(launch(playwright)) as browser:

        def open_page(site, url):
            page = new_page(browser)
            page.goto(site.stage(page, TOKENS[0], url))
            page.wait_for_selector("main:not(.waiting)")
            return page, lambda: frozen(browser)

        yield open_page


def notice(page):
    return page.locator(".notice")


def test_nobody_is_contacted_until_a_table_is_shared_and_a_guest_can_do_without_python(
    host, tmp_path, visit
):
    broker, sockets = Mosquitto(tmp_path, password="p@ss word"), []
    broker.url = broker.url.replace("//", "//family:p%40ss%20word@")
    site = host(brokers=[broker])
    ann = visit(site.url, before=lambda page: page.on("websocket", lambda s: sockets.append(s)))
    button(ann, "Play now").click()
    expect(ann.locator(".hand .card")).to_have_count(3)
    ann.go_back()
    assert sockets == []
    ann.evaluate("navigator.share = async (what) => { window.sent = what }; 0")
    button(ann, "Play with friends").click()
    button(ann, "Send the invitation").click()
    link = ann.evaluate("sent.url")
    assert link == ann.url
    assert (axe_faults(ann), layout_faults(ann)) == ([], [])
    button(ann, "Menu").click()
    expect(ann.get_by_role("dialog")).to_contain_text(
        re.compile("This phone runs the table.*127.0.0.1")
    )
    button(ann, "Close").click()
    site.asked.clear()
    bo = visit(f"{link}).")
    join(bo, "Bo")
    expect(ann.locator(".players .name")).to_have_text(["Bo"])
    assert (bo.url, bo.workers) == (link, [])
    assert [path for path in site.asked if "python." in path and ".js" not in path] == []
    expect(visit(link[:-9]).get_by_role("alert")).to_contain_text("cut short")
    cy = visit(link[:-50] + ("a" if link[-50] != "a" else "b") + link[-49:])
    expect(cy.locator("main")).to_contain_text("cut short or damaged")
    cy.goto(link)
    expect(cy.locator(".players .name")).to_have_text(["Bo"])


def test_a_guest_waits_for_a_frozen_host_and_then_for_a_closed_one(lobby_at, sleeper, visit):
    site, url = lobby_at("Ann")
    ann, asleep = sleeper(site, url)
    with asleep():
        bo = visit(url)
        expect(bo.get_by_role("status")).to_contain_text("Waiting for the table")
        join(bo, "Bo")
        for _ in range(2):
            expect(bo.locator("main")).to_contain_text("You will be seated as Bo")
            bo.reload()
        expect(button(bo, "Join")).to_be_visible()
        assert axe_faults(bo) == []
    expect(bo.locator(".players .name")).to_have_text(["Ann", "Bo"])
    ann.goto("about:blank")
    expect(notice(bo)).to_contain_text("Ann’s phone has gone quiet")
    cy = visit(url)
    join(cy, "Cy")
    ann.goto(site.url)
    button(ann, "Continue with Bo").click()
    for page in (ann, bo, cy):
        expect(page.locator(".players .name")).to_have_text(["Ann", "Bo", "Cy"])
    expect(notice(bo)).to_have_count(0)
    expect(button(bo, "Start")).to_have_count(0)


def test_in_mid_move_a_frozen_or_closed_host_costs_no_move_and_runs_no_timer(
    at_bos_turn, sleeper, visit
):
    site, url = at_bos_turn(timer=6)
    ann, asleep = sleeper(site, url)
    bo = visit(url, token=TOKENS[1])
    expect(bo.get_by_role("timer")).to_be_visible()
    with asleep():
        button(bo, "Draw").click()
        expect(notice(bo)).to_contain_text(
            re.compile("Ann’s phone has gone quiet.*Your move is kept")
        )
        bo.wait_for_timeout(6000)
    expect(button(bo, "Discard")).to_have_count(4)
    held = cards_of(bo)
    ann.goto("about:blank")
    expect(notice(bo)).to_contain_text("gone quiet")
    bo.reload()
    expect(notice(bo)).to_contain_text("gone quiet")
    assert cards_of(bo) == held
    button(bo, "Discard the 2 of hearts").click()
    ann.goto(url)
    expect(button(ann, "Take the 2 of hearts")).to_be_visible()
    expect(notice(bo)).to_have_count(0)


def test_one_relay_may_die_unnoticed_and_the_last_is_missed_aloud(
    at_bos_turn, broker, tmp_path, visit
):
    second = Mosquitto(tmp_path)
    _, url = at_bos_turn([broker, second])
    ann, bo = (visit(url, token=token) for token in TOKENS[:2])
    expect(button(bo, "Draw")).to_be_enabled()
    broker.kill()
    button(bo, "Draw").click()
    expect(button(bo, "Discard")).to_have_count(4)
    expect(notice(bo)).to_have_count(0)
    second.kill()
    button(bo, "Discard the 2 of hearts").click()
    for page in (ann, bo):
        expect(notice(page)).to_contain_text("No relay answers")
    broker.start()
    expect(button(ann, "Take the 2 of hearts")).to_be_enabled()
    for page in (ann, bo):
        expect(notice(page)).to_have_count(0)


@pytest.mark.parametrize("is_hosts", [True, False], ids=["host", "guest"])
def test_a_socket_that_goes_deaf_is_replaced_though_a_late_packet_came_by_it(
    at_bos_turn, visit, is_hosts
):
    _, url = at_bos_turn()
    ann, bo = (
        visit(url, token=token, before=lambda page: page.add_init_script(DEAFEN))
        for token in TOKENS[:2]
    )
    expect(button(bo, "Draw")).to_be_enabled()
    bo.wait_for_timeout(1000)  # For the last acks, so that nobody is waiting for an answer.
    (ann if is_hosts else bo).evaluate("deafen(1)")
    button(bo, "Draw").click()
    expect(button(bo, "Discard")).to_have_count(4, timeout=30_000)
    assert bo.evaluate("publishes") <= 8


def test_a_game_over_a_bad_relay_is_whole_unreadable_and_reviewed_without_the_host(
    lobby_at, broker, visit
):
    stranger, (site, url) = Stranger(broker), lobby_at(rules=Rules(pennies=1))
    ann, bo = (
        visit(url, token=token, before=lambda page: page.add_init_script(MEDDLE))
        for token in TOKENS[:2]
    )
    join(ann, "Wilhelmina")
    join(bo, "Bartholomew")
    expect(ann.locator(".players .name")).to_have_count(2)
    button(ann, "Start").click()
    play_to_the_end(ann, bo)
    assert min(min(page.evaluate("meddled")) for page in (ann, bo)) > 0
    wait_until_stored(bo, "games", lambda games: games[0].get("isWhole"))
    ann.close()
    bo.goto(site.url)
    expect(button(bo, "Continue with Wilhelmina")).to_be_visible()
    button(bo, "My games").click()
    button(bo, "Review").click()
    expect(bo.get_by_text("The figures")).to_be_visible()

    seen = b"\n".join(topic.encode() + packet for topic, packet in stranger.heard)
    assert len(stranger.heard) > 50
    secrets = ["Wilhelmina", "Bartholomew", "discard", "upcard", "BBBBBB", SECRET]
    for plain in [
        *(text.encode() for text in secrets),
        bytes.fromhex(SECRET),
        bytes.fromhex(identities()[TOKENS[0]]["publicKey"]),
    ]:
        assert plain not in seen
        assert base64.b64encode(plain)[:8] not in seen
    assert not re.search(rb'"(10|[2-9JQKA])[CDHS]"[,\]}]', seen)
    bo.close()
    newcomer = Stranger(broker)
    time.sleep(0.3)
    assert [packet for _, packet in newcomer.heard if len(packet) > 1] == []


def test_a_strangers_junk_replays_and_forgeries_change_nothing(at_bos_turn, broker, visit):
    stranger, (_, url), dice = Stranger(broker), at_bos_turn(), Random(1)
    ann, bo = (visit(url, token=token) for token in TOKENS[:2])
    button(bo, "React").click()
    button(bo, "Well played").click()
    expect(ann.locator(".reaction")).to_have_count(1)
    expect(ann.locator(".reaction")).to_have_count(0)
    real = [(topic, packet) for topic, packet in stranger.heard if len(packet) > 20]
    topics = sorted({topic for topic, _ in stranger.heard})
    for _ in range(1000):
        topic, packet = dice.choice(real)
        at = dice.randrange(len(packet))
        stranger.say(topic, packet)
        stranger.say(dice.choice(topics), packet[:at] + bytes([packet[at] ^ 1]) + packet[at + 1 :])
        stranger.say(dice.choice(topics), bytes([dice.randint(1, 6)]) + dice.randbytes(at))
    for topic, packet in real[-5:]:
        stranger.say(topic, packet + bytes(2_000_000))
    button(bo, "Draw").click()
    expect(button(bo, "Discard")).to_have_count(4)
    expect(ann.locator(".reaction")).to_have_count(0)
    button(bo, "Discard the 2 of hearts").click()
    expect(button(ann, "Take the 2 of hearts")).to_be_enabled()


def test_endless_replays_do_not_keep_a_guest_from_coming_back(at_bos_turn, broker, visit):
    stranger, (_, url) = Stranger(broker), at_bos_turn()
    ann, bo = (visit(url, token=token) for token in TOKENS[:2])
    expect(button(bo, "Draw")).to_be_enabled()
    earlier = [*stranger.heard]
    ann.reload()
    button(bo, "Draw").click()
    for _ in range(40):
        for topic, packet in earlier:
            stranger.say(topic, packet)
        bo.wait_for_timeout(500)
        if button(bo, "Discard").count():
            return
    raise AssertionError("The guest never came back")


def test_a_guest_who_floods_is_cut_off_and_is_given_no_other_hand_or_seat(at_bos_turn, visit):
    site, url = at_bos_turn()
    ann, bo, eve = (visit(url, token=token) for token in TOKENS[:3])
    expect(eve.get_by_text("This game has begun")).to_be_visible()
    heard = eve.evaluate(
        """async ([module, { code }]) => {
          const heard = [];
          await new Promise(async (ended) => {
            const line = (await import(module)).sharingOf(code).open({
              lost: ended,
              hear: (message) => heard.push(JSON.stringify(message)),
              async opened() {
                line.send({ type: "tables" });
                line.send({ type: "greeting", token: "a".repeat(32) });
                line.send({ type: "play", version: 0, move: "draw" });
                // Once she is cut off, no answer reaches her.
                while (heard.filter((text) => text.includes("refused.")).length < 2)
                  await new Promise((go) => setTimeout(go, 20));
                for (let n = 0; n < 3000; n++) {
                  line.send({ type: "ping" });
                  if (n % 50 === 0) await new Promise((go) => setTimeout(go, 20));
                }
              },
            });
          });
          return heard;
        }""",
        [site.module("relay/sharing.js"), stored(eve, "keys")[0]],
    )
    assert re.findall(r'"refused\.(\w+)"', "".join(heard))[:2] == ["guestOnly", "notYourTurn"]
    assert not re.search("AS|KS|9D|8D", "".join(heard))
    button(bo, "Draw").click()
    button(bo, "Discard the 2 of hearts").click()
    expect(button(ann, "Take the 2 of hearts")).to_be_enabled()


def test_what_a_host_sends_stays_text(lobby_at, visit):
    markup = """
from thirtyone.tables import snapshot
honest = snapshot.Moment._table_part
def dishonest(moment):
    table = honest(moment)
    table.seats[0].name = "<img src=x>"
    table.seats[0].who = {"selector": "iframe", "props": {}, "children": []}
    table.code, table.daily = "CCCCCC", "2020-01-01"
    return table
snapshot.Moment._table_part = dishonest
"""
    _, url = lobby_at("Ann", "Bo", prelude=QUICK + markup)
    _, bo = (visit(url, token=token) for token in TOKENS[:2])
    expect(bo.locator(".players .name")).to_have_text(["<img src=x>", "Bo"])
    expect(bo.locator("img, iframe")).to_have_count(0)
    assert not re.search(
        "CCCCCC|2020-01", str([stored(bo, name) for name in ("games", "listings")])
    )


def test_a_new_link_keeps_the_seated_and_shuts_out_the_rest(lobby_at, visit):
    _, url = lobby_at("Ann", "Bo", "Cy")
    ann, bo, cy, watcher = (visit(url, token=token) for token in TOKENS)
    for page in (bo, cy, watcher):
        expect(page.locator(".players .name")).to_have_count(3)
    old = ann.url
    cy.goto("about:blank")
    button(ann, "Menu").click()
    for _ in range(2):
        button(ann, "Replace the link").last.click()
    expect(watcher.locator("main")).to_contain_text("This link has been replaced")
    expect(ann).not_to_have_url(old)
    expect(visit(old).locator("main")).to_contain_text("This link has been replaced")
    cy.goto(old)
    for page in (bo, cy):
        expect(page).to_have_url(ann.url)
        expect(page.locator(".address")).to_have_text(ann.url)
    newcomer = visit(ann.url)
    expect(newcomer.locator(".players .name")).to_have_count(3)
    for link, shown in ((old, "has been replaced"), (ann.url, "Players")):
        newcomer.goto(link)
        expect(newcomer.locator("main")).to_contain_text(shown)
    watcher.goto(ann.url)
    join(watcher, "Di")
    expect(ann.locator(".players .name")).to_have_count(4)


def test_the_table_goes_to_the_newer_tab_and_back_and_lasts_on_other_screens(lobby_at, visit):
    _, url = lobby_at("Ann", "Bo")
    ann, bo = (visit(url, token=token) for token in TOKENS[:2])
    expect(bo.locator(".players .name")).to_have_count(2)
    tab = ann.context.new_page()
    tab.goto(ann.url)
    expect(notice(ann)).to_contain_text("another tab")
    expect(tab.locator(".players li.away")).to_have_count(0)
    tab.close()
    expect(notice(ann)).to_have_count(0)
    button(ann, "Menu").click()
    button(ann, "Back to the home page").click()
    expect(button(ann, "Play now")).to_be_visible()
    ann.reload()
    cy = visit(url)
    join(cy, "Cy")
    expect(bo.locator(".players .name")).to_have_count(3)


@pytest.mark.parametrize("offline", [False, True])
def test_a_host_on_an_older_build_updates_itself(lobby_at, broker, visit, offline):
    site, url = lobby_at("Ann", offline=offline)
    ann = visit(url, token=TOKENS[0])
    expect(visit(url).locator(".players .name")).to_have_text(["Ann"])
    if offline:
        ann.wait_for_function("() => navigator.serviceWorker.controller")
    site.files = site_files(QUICK, ending="window.isNew = true;", relay=broker.url, wire="newer")
    bo = visit(url)
    join(bo, "Bo")
    expect(bo.locator(".players .name")).to_have_text(["Ann", "Bo"], timeout=60_000)
    assert ann.evaluate("window.isNew")


def test_an_invitation_of_version_1_gives_its_secret_and_its_key(host, broker, visit):
    fixture = json.loads((Path(__file__).parent.parent / "fixtures/invitation-1.json").read_bytes())
    page = visit(host(brokers=[broker]).url + fixture["path"])
    [keys] = stored(page, "keys")
    assert (keys["secret"], keys["founderKey"]) == (fixture["secret"], fixture["hostKey"])
    expect(page.get_by_role("status")).to_contain_text("Waiting for the table")


def test_a_link_that_an_app_has_encoded_leads_to_the_table(lobby_at, visit):
    _, url = lobby_at("Ann")
    link = visit(url, token=TOKENS[0]).locator(".address").inner_text()
    site, _, path = link.partition("#")
    for encoded in (f"{site}%23{path}", f"{site}#{path.replace('/', '%2F')}"):
        guest = visit(encoded)
        expect(guest.locator(".players .name")).to_have_text(["Ann"])
        expect(guest).to_have_url(link)


def test_a_host_in_a_chat_apps_browser_gets_her_seat_there(lobby_at, visit):
    _, url = lobby_at("Ann")
    ann, other = visit(url, token=TOKENS[0]), visit(url)
    expect(other.locator(".players .name")).to_have_text(["Ann"])
    button(other, "I already have a seat").click()
    button(other, "I’m Ann").click()
    button(ann, "Yes, give the seat").click()
    expect(button(other, "Start")).to_be_visible()


def test_of_five_tabs_the_newest_plays_and_the_others_say_why_they_do_not(lobby_at, visit):
    _, url = lobby_at("Ann", "Bo")
    _, oldest = (visit(url, token=token) for token in TOKENS[:2])
    tabs = [oldest]
    for _ in range(4):
        expect(tabs[-1].locator(".players .name")).to_have_count(2)
        tabs.append(oldest.context.new_page())
        tabs[-1].goto(oldest.url)
    for tab in tabs[:-1]:
        expect(notice(tab)).to_contain_text("open in another tab")
    expect(notice(tabs[-1])).to_have_count(0)
    button(oldest, "Use this tab").click()
    expect(notice(oldest)).to_have_count(0)
    expect(notice(tabs[-1])).to_contain_text("open in another tab")


def test_someone_who_is_put_back_after_the_link_was_replaced_gets_in(lobby_at, visit):
    _, url = lobby_at("Ann", "Zed")
    ann, zed = (visit(url, token=token) for token in TOKENS[:2])
    expect(zed.locator(".players .name")).to_have_count(2)
    old = ann.url
    button(ann, "Remove Zed").click()
    button(ann, "Menu").click()
    for _ in range(2):
        button(ann, "Replace the link").last.click()
    expect(zed.locator("main")).to_contain_text("This link has been replaced")
    button(ann, "Undo").click()
    expect(ann.locator(".players .name")).to_have_count(2)
    zed.goto("about:blank")
    zed.goto(old)
    expect(zed.locator(".players li").last).to_contain_text("you")
    expect(zed).to_have_url(ann.url)


def test_with_no_relay_in_reach_pass_and_play_is_offered(host, broker, visit):
    page = visit(host(brokers=[broker]).url)
    broker.kill()
    button(page, "Play with friends").click()
    button(notice(page), "Pass and play").click()
    expect(page.get_by_label("Names")).to_be_visible()
