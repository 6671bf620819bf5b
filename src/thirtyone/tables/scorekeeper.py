"""Keeps score for a game with real cards. The page holds the standings, so this holds nothing."""

import secrets

from msgspec import UNSET

from thirtyone.engine import Outcome, Pennies, settle
from thirtyone.engine.settlement import debts, is_whole, opening_standing
from thirtyone.engine.text import BadInput
from thirtyone.tables.replies import Standing, WhoKnocked
from thirtyone.tables.requests import Score
from thirtyone.tables.table import rules_for
from thirtyone.words.names import checked_names
from thirtyone.words.refusal import Refusal
from thirtyone.words.verdict import Narrator


def keep_score(sheet: Score) -> Standing | WhoKnocked:
    if not sheet.ending and sum(held is not None for held in sheet.pennies) < 2:
        raise Refusal("refused.tooFewIn")
    try:
        pennies = opening_standing(len(sheet.names), sheet.pennies, sheet.rules)
        decks = rules_for(len(pennies), sheet.rules).decks_for(len(pennies))
        if sheet.ending:
            return _settle(sheet, pennies, decks)
    except BadInput:
        raise Refusal("refused.badSheet") from None
    checked_names(sheet.names)
    return Standing(pennies, secrets.randbelow(len(pennies)), decks)


def _settle(sheet: Score, pennies: Pennies, decks: int) -> Standing | WhoKnocked:
    """Nobody is asked who knocked unless the answer changes what is paid."""
    knockers = _possible_knockers(sheet, pennies) if sheet.knocker is UNSET else [sheet.knocker]
    if not is_whole(sheet.dealer, len(pennies)):
        raise BadInput
    endings = {settle(pennies, sheet.dealer, _outcome(sheet, k), sheet.rules) for k in knockers}
    if len(endings) > 1:
        return WhoKnocked(knockers)
    [after] = endings
    outcome = _outcome(sheet, knockers[0] if len(knockers) == 1 else None)
    told = Narrator(sheet.names, sheet.rules).outcome(outcome, after.losses, after.pennies)
    return Standing(after.pennies, after.dealer, decks, after.winner, told)


def _outcome(sheet: Score, knocker: int | None) -> Outcome:
    if sheet.ending == "thirty-one":
        return Outcome(thirty_ones=sheet.picked, knocker=knocker)
    return Outcome.of_showdown(sheet.picked, knocker, sheet.rules)


def _possible_knockers(sheet: Score, pennies: Pennies) -> list[int | None]:
    if sheet.ending == "shown":
        return [None]
    owed = debts(pennies, _outcome(sheet, None), sheet.rules)
    losers = [seat for seat, debt in enumerate(owed) if debt]
    if sheet.ending == "thirty-one":
        return [None, *losers]
    return [*losers] or [None]
