"""What `make site` is told of servers and relays."""

from argparse import ArgumentTypeError

import pytest

from scripts.site.build import PACKAGE, ROOT, assemble, page_files
from scripts.site.friends import Friends, relays_in


def built(relay):
    return assemble({}, page_files(), Friends("", relays_in(relay)))


def test_with_no_relay_the_site_can_reach_no_other_host():
    files = built("")
    assert "connect-src 'self'\"" in files["index.html"].decode()
    assert [name for name in files if "mqtt" in name] == []


def test_the_policy_names_the_relays_and_no_password():
    page = built("wss://me:s%40cret@a.example:8884/mqtt, ws://127.0.0.1:1883")[
        "index.html"
    ].decode()
    assert "connect-src 'self' wss://a.example:8884 ws://127.0.0.1:1883\"" in page
    assert relays_in("wss://me:s%40cret@a.example/mqtt") == [
        {"url": "wss://a.example/mqtt", "username": "me", "password": "s@cret"}
    ]
    assert (len(relays_in(" public ")), relays_in("none")) == (3, [])


@pytest.mark.parametrize(
    "relay",
    [
        "ws://me:secret@example.org",
        "https://a.example",
        "a.example",
        "wss://",
        "wss://a;b",
        "ws://127.0.0.1.example.org",
    ],
)
def test_a_relay_that_is_not_safe_is_refused_without_its_password(relay):
    with pytest.raises(ArgumentTypeError, match="RELAY is public, or") as refusal:
        relays_in(relay)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(("name", "file"), [("uqr", "dist/index.mjs"), ("idb", "build/index.js")])
def test_a_vendored_library_is_the_packages_own(name, file):
    theirs = (ROOT / "node_modules" / name / file).read_bytes()
    assert (PACKAGE / f"web/vendor/{name}.js").read_bytes().endswith(theirs)
