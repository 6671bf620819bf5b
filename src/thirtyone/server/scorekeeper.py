"""Keeps score for a game with real cards. The page holds the standings, so this holds nothing."""

import secrets
from typing import Any

from msgspec import Struct, json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from thirtyone.engine import Outcome, Rules, settle
from thirtyone.engine.settlement import is_whole, opening_standing
from thirtyone.server import messages
from thirtyone.server.limits import MAX_SHEET_BYTES
from thirtyone.tables.state import Refusal
from thirtyone.words.names import checked_names
from thirtyone.words.verdict import Narrator


class Sheet(Struct, forbid_unknown_fields=True):
    """A standing, and how the round after it came out. A new game has no outcome yet."""

    names: list[str]
    rules: Rules
    pennies: list[int | None]
    dealer: int = 0
    outcome: Outcome | None = None


_SHEET = json.Decoder(Sheet)


async def keep_score(request: Request) -> Response:
    sheet = await messages.read_request(_SHEET, request, MAX_SHEET_BYTES)
    try:
        return JSONResponse(next_standing(sheet))
    except ValueError as error:
        raise Refusal(str(error)) from None


def next_standing(sheet: Sheet) -> dict[str, Any]:
    players = len(sheet.names)
    pennies = opening_standing(players, sheet.pennies, sheet.rules)
    standing = {"decks": sheet.rules.decks_for(players), "winner": None, "verdict": None}
    if sheet.outcome is None:
        checked_names(sheet.names)
        return standing | {"pennies": pennies, "dealer": secrets.randbelow(players)}
    if not is_whole(sheet.dealer, players):
        raise ValueError("The dealer isn't one of the players.")
    after = settle(pennies, sheet.dealer, sheet.outcome, sheet.rules)
    verdict = {
        scoring: str(
            Narrator(sheet.names, bus=scoring == "bus").outcome(
                sheet.outcome, after.losses, after.pennies
            )
        )
        for scoring in ("pennies", "bus")
    }
    return standing | {
        "pennies": after.pennies,
        "dealer": after.dealer,
        "winner": after.winner,
        "verdict": verdict,
    }
