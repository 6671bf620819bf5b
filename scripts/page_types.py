"""Writes the page's types, house rules and constants from the Python and the catalogue. `--check` only compares."""

import json
import sys
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from msgspec import UNSET, inspect

from thirtyone.bots.cast import cast_as
from thirtyone.bots.ladder import RUNGS
from thirtyone.coach import children, habits, leaks, strategy, strategy_figures, trends
from thirtyone.engine import Rules
from thirtyone.server.messages import Reach
from thirtyone.session import messages
from thirtyone.tables import open_tables, replies, requests, state, timings
from thirtyone.tables.asking import Request
from thirtyone.words.catalogue import ENGLISH, PLACEHOLDER, Entry

SCRIPTS = Path(__file__).parent.parent / "src/thirtyone/web/js"
HEADING = "// Written by scripts/page_types.py.\n\n"
UNIONS = {
    "Question": requests.Question,
    "AtTable": requests.AtTable,
    "SessionRequest": messages.Greeting | messages.Ping,
    "ServiceReply": replies.AnyReply,
    "SessionReply": messages.Pong | messages.Outdated,
    "Told": replies.Snapshot | replies.Advice | replies.Reacted | replies.Refused | Reach,
}
PLAIN = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.CustomType: "Card",
}


class Protocol:
    """Declares each Struct and dataclass as it is first met."""

    def __init__(self) -> None:
        self.declared: dict[str, str] = {"Card": "string"}
        for name, union in UNIONS.items():
            self.declared[name] = " | ".join(
                self.name(inspect.type_info(t)) for t in get_args(union)
            )

    def name(self, kind: Any) -> str:
        match kind:
            case inspect.UnionType():
                return " | ".join(map(self.name, kind.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.ListType() | inspect.VarTupleType():
                return f"Array<{self.name(kind.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self.name, kind.item_types))}]"
            case inspect.DictType():
                whole = f"Record<{self.name(kind.key_type)}, {self.name(kind.value_type)}>"
                return (
                    f"Partial<{whole}>" if isinstance(kind.key_type, inspect.LiteralType) else whole
                )
            case inspect.StructType() | inspect.DataclassType():
                return self._declare(kind)
        return PLAIN[type(kind)]

    def _declare(self, kind: Any) -> str:
        is_request = issubclass(kind.cls, Request)
        tag = getattr(kind, "tag", None)
        lines = [f'  type: "{tag}";'] if tag else []
        for field in kind.fields:
            name = self.name(field.type)
            if is_request and isinstance(field.type, inspect.StructType | inspect.DataclassType):
                name = f"Partial<{name}>"
            may_be_unset = field.default is field.default_factory or field.default is UNSET
            is_optional = not field.required and (is_request or may_be_unset)
            lines.append(f"  {field.encode_name}{'?' * is_optional}: {name};")
        name = kind.cls.__name__ + "Request" * is_request
        self.declared[name] = "\n".join(["{", *lines, "}"])
        return name


def values_in(entry: Entry) -> set[str]:
    """What a sentence must be given. The page knows by itself whether it shows the bus."""
    if isinstance(entry, str):
        return {name for name, _ in PLACEHOLDER.findall(entry)}
    cases = [values_in(case) for name, case in entry.items() if name != "?"]
    return {entry["?"]}.union(*cases) - {"bus"}


def is_sentence(entry: Entry) -> bool:
    return isinstance(entry, str) or "?" in entry


def sentence_type(entry: Entry, indent: str = "") -> str:
    if isinstance(entry, dict) and not is_sentence(entry):
        deeper = indent + "  "
        lines = [f"{deeper}{name}: {sentence_type(e, deeper)};" for name, e in entry.items()]
        return "\n".join(["{", *lines, indent + "}"])
    if names := sorted(values_in(entry)):
        return f"(values: Record<{' | '.join(map(json.dumps, names))}, unknown>) => string"
    return "string" if isinstance(entry, str) else "() => string"


def types() -> str:
    catalogue = json.loads(ENGLISH.read_text(encoding="utf-8"))
    del catalogue["terms"]
    declared = Protocol().declared | {"Sentences": sentence_type(catalogue)}
    return HEADING + "\n".join(f"export type {name} = {body};\n" for name, body in declared.items())


def house_rules() -> str:
    rules = [
        {
            "name": rule.name,
            "usual": rule.default,
            **rule.metadata,
            "choices": [*rule.metadata["choices"]],
        }
        for rule in fields(Rules)
    ]
    return (
        f"{HEADING}/** @typedef {{import('./types.js').Rules}} Rules */\n"
        "/** @type {{ name: keyof Rules, usual: any, choices: any[], topic: string, "
        "moot: Partial<Rules> }[]} */\n"
        "export const HOUSE_RULES = [\n"
        + "".join(f"  {json.dumps(rule)},\n" for rule in rules)
        + "];\n"
    )


def constants(module: object, *names: str) -> str:
    shared = {name: getattr(module, name) for name in names}
    return "".join(f"export const {n} = {json.dumps(v)};\n" for n, v in shared.items())


def rungs() -> str:
    listed = [
        {"rung": key, "names": rung.names, "faces": [cast_as(name)[1].face for name in rung.names]}
        for key, rung in RUNGS.items()
    ]
    return f"{HEADING}export const RUNGS = {json.dumps(listed)};\n"


def main() -> None:
    files = {
        "types.d.ts": types(),
        "house-rules.js": house_rules(),
        "rungs.js": rungs(),
        "constants.js": HEADING
        + constants(timings, "SHOWING", "BOTS")
        + constants(state, "FACES")
        + constants(children, "CHILD_HEAD_START")
        + constants(open_tables, "CODE_LETTERS")
        + constants(requests, "GAMES_A_SURVEY")
        + constants(leaks, "KINDS")
        + constants(habits, "SURE", "SURE_OF_FADING", "LEAST_COST", "OPPOSITES")
        + constants(trends, "SURE_OF_A_TREND", "LATEST_GAMES"),
        "guide-figures.js": HEADING
        + constants(strategy, "SIZES", "LAPS")
        + constants(strategy_figures, "KNOCKS", "GAIN", "WINS"),
    }
    for name, text in files.items():
        path = SCRIPTS / name
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is out of date. Run: make page-types")


if __name__ == "__main__":
    main()
