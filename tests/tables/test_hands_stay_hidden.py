"""Whatever people do with seats, a hand is shown only to the browser that it was dealt to, and to
any that this browser agreed to pass it to."""

import json
from collections import Counter
from random import Random

import pytest

from tests.tables.rooms import Inline, enter
from thirtyone.engine.source import CardSource
from thirtyone.tables import presence
from thirtyone.tables.service import TableService
from thirtyone.tables.state import Settings, State
from thirtyone.tables.table import Table

pytestmark = pytest.mark.anyio
BROWSERS = [f"browser{n}" for n in range(6)]
STEPS = {
    **{"come": 5, "go": 9, "join": 2, "claim": 8, "approve": 8, "undo": 6, "unclaim": 1},
    **{"remove": 1, "leave": 1, "standin": 1, "back": 1, "lobby": 0.3, "start": 2},
    **{"play": 4, "hint": 1, "deal": 1},
}


class Memory:
    def __init__(self, table):
        self.stored = table.to_stored()

    async def load(self, code):
        return self.stored

    async def save(self, code, stored, before, result):
        self.stored = stored


class StoppedClock:
    """Nothing happens by itself, so each evening follows from its seed alone."""

    def time(self):
        return 0.0

    def call_later(self, delay, callback):
        return self

    def cancel(self):
        pass


class Evening:
    def __init__(self, seed):
        table = Table("BBBBBB", State(BROWSERS[0], settings=Settings(hints=True)))
        for name, key in zip(("Ann", "Bob", "Cat"), BROWSERS, strict=False):
            table.add_person(name, key)
        table.start_game()
        self.service = TableService(Memory(table), StoppedClock(), Inline())
        self.dice, self.pages, self.seen = Random(seed), {}, Counter()
        self.round, self.may_see = None, {}

    @property
    def table(self):
        return self.service.tables.rooms["BBBBBB"].table

    def browsers(self):
        """Of each seat, by its id."""
        state = self.table.state
        return {seat.id: state.people.browser_of(seat.holder) for seat in state.everyone}

    async def step(self, kind, key):
        page = self.pages.get(key)
        if not page:
            self.pages[key] = await enter(self.service, key)
        elif kind == "go":
            self.service.leave(self.pages.pop(key).viewer)
        elif kind == "deal":
            if self.table.game and not self.table.seat_to_move():
                self.table.deal()
        elif kind != "come":
            await self.act(page, kind)

    async def act(self, page, kind):
        key, before, details = page.viewer.key, self.browsers(), self.details(kind)
        present = set(self.pages)
        taken_from = dict(self.table.state.people.taken_from)
        await page.ask(kind, **details)
        if kind == "hint" and page.last["type"] == "hint":
            assert key in self.may_see[self.table.seat_to_move().id]
        for seat, now in self.browsers().items():
            was = before.get(seat, now)
            if was == now:
                continue
            is_agreed = (kind, key) == ("approve", was)
            is_taken_back = now == key and key in taken_from.values()
            assert is_agreed or is_taken_back or was not in present
            self.seen["agreed" if is_agreed else "taken back" if is_taken_back else "given"] += 1
            if is_agreed and was in self.may_see.get(seat, ()):
                self.may_see[seat].add(now)

    def details(self, kind):
        dice, state, game = self.dice, self.table.state, self.table.game
        seat = dice.choice([seat.id for seat in state.everyone] or [0])
        asked = [c for p in self.pages.values() for c in self.snapshot(p)["you"]["claims"]]
        claim = dice.choice(asked or [{"seat": seat, "ticket": 0}])
        return {
            "join": {"name": f"Guest {dice.randrange(9)}"},
            "claim": {"seat": seat},
            "remove": {"seat": seat},
            "standin": {"seat": seat},
            "approve": {
                "seat": claim["seat"],
                "ticket": claim["ticket"],
                "yes": dice.random() < 0.8,
            },
            "lobby": {"game": state.games},
            "play": {"move": str(dice.choice((game and game.legal_moves()) or ["draw"]))},
        }.get(kind, {})

    @staticmethod
    def snapshot(page):
        return json.loads(next(sent for sent in reversed(page.raw) if b'"type":"table"' in sent))

    def check(self):
        game, state = self.table.game, self.table.state
        if not game or game.turn is None:
            return
        if self.round != (now := (state.games, len(game.rounds))):
            self.round, self.may_see = now, {seat: {k} for seat, k in self.browsers().items()}
        for key, page in self.pages.items():
            shown = self.snapshot(page)
            if shown["table"]["version"] != state.version:
                continue
            told = json.dumps(shown["you"])
            for place, hand in game.rounds[-1].hands.items():
                if any(f'"{card}"' in told for card in hand):
                    assert key in self.may_see[state.seats[place].id]
                    self.seen["shown"] += 1


async def test_nobody_is_shown_the_hand_of_a_player_who_did_not_agree(monkeypatch):
    monkeypatch.setattr(presence, "HOST_GRACE", 0)
    reseed, seen = CardSource.reseed, Counter()
    for seed in range(60):
        monkeypatch.setattr(CardSource, "reseed", lambda self, _, seed=seed: reseed(self, seed))
        evening = Evening(seed)
        for kind in evening.dice.choices([*STEPS], [*STEPS.values()], k=150):
            await evening.step(kind, evening.dice.choice(BROWSERS))
            evening.check()
        evening.service.tables.close()
        seen += evening.seen
    assert min(seen[what] for what in ("shown", "agreed", "given", "taken back")) >= 5, seen
