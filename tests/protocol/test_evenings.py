"""The relays' protocol in Node, through seeded evenings of simulated phones."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PROTOCOL = HERE.parent.parent / "src/thirtyone/web/js/protocol"
EVENINGS_A_TEST = 100


def evenings(protocol, first):
    command = ["node", HERE / "evenings.js", protocol, str(first), str(EVENINGS_A_TEST)]
    return json.loads(subprocess.check_output(command))


@pytest.mark.parametrize("first", [0, 100, 200])
def test_the_promises_hold_after_every_evening(first):
    found = evenings(PROTOCOL, first)
    assert found["faults"] == []
    hard_cases = ["sleep", "die", "split", "lose", "taps at once", "two leaders met", "arrange"]
    assert all(found["happened"].get(case, 0) >= 5 for case in hard_cases), found["happened"]


@pytest.mark.parametrize(
    ("file", "right", "wrong", "fault"),
    [
        (
            "visit.js",
            "ear, this.caller.id)",
            'ear, this.holds ? "owner" : this.caller.id)',
            "a card that is not its own",
        ),
        ("rivals.js", "theirs >= strength(", "theirs >= 0 * strength(", "others could hear"),
        ("trust.js", "await this.#crypto.verify(signer,", "await Array.of(signer,", "no seat took"),
        ("phone.js", "isFork: true", "isFork: false", "counts game"),
        ("keeper.js", "if (buckets.length)", "if (false)", "counts"),
        ("leader.js", 'outcome === "yield"', "false", "not one table"),
        ("keeper.js", "await this.#merge(parts, visit)", "parts = null", "has no seat|rules"),
    ],
    ids=["cards", "usurper", "outsider", "numbers", "results", "one table", "seats"],
)
def test_a_broken_promise_is_noticed(tmp_path, file, right, wrong, fault):
    broken = shutil.copytree(PROTOCOL, tmp_path / "protocol")
    (broken / "package.json").write_text('{"type": "module"}')
    source = (broken / file).read_text("utf-8")
    assert source.count(right) == 1
    (broken / file).write_text(source.replace(right, wrong), "utf-8")
    faults = " ".join(evenings(broken, 0)["faults"])
    assert any(words in faults for words in fault.split("|")), faults


def test_single_cases_and_the_real_cryptography():
    done = subprocess.run(["node", "--test", HERE / "cases.js"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
