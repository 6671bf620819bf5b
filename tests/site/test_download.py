"""What the site has a phone download."""

import json

from scripts.site.build import page_files, python_files


def test_only_the_experts_weights_are_downloaded():
    beside_the_page = python_files()[1]
    packs = json.loads(beside_the_page["python.json"])["files"]
    packed = [path for files in packs.values() for path, _ in files]
    names = [*packed, *beside_the_page, *page_files()]
    assert [name for name in names if name.endswith(".weights")] == [
        "thirtyone/bots/expert.weights"
    ]
