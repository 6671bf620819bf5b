"""The coach's values for `--json`: names as Python spells them, and sentences in English."""

import json

from msgspec import UNSET, Struct, structs


def as_json(value: Struct) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: object) -> object:
    if not isinstance(value, Struct):
        return str(value)
    # A review's rules are for the page. The command's caller has them in the record.
    fields = structs.asdict(value).items()
    return {name: each for name, each in fields if each is not UNSET and name != "rules"}
