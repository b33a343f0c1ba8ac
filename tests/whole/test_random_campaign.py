"""Campaigns played at random, with everything that must always hold checked after every step."""

from collections import Counter, deque
from random import Random
from types import SimpleNamespace

import orjson
import pytest

from bot.features.history.actions import Redo, Undo
from bot.features.privacy.actions import EraseOwnData
from bot.formats.campaign.layout import LARGEST
from bot.formats.files import unpacked
from bot.render.custom_ids import Stamp, encode_action
from bot.store import log, servers, undo
from bot.store.records import PARTIES
from rules.core.action import Action, Press, Takes
from rules.core.actions.night import DeadlinePassed
from rules.core.actions.people import CreateParty, Give, Merge, MoveCharacter
from rules.core.events import Changed
from rules.core.names import fold
from rules.core.state.party import stored_sheets
from rules.games.registry import GAMES
from tests.rules.laws.playing import EXAMPLE
from tests.whole.direct import GM, SCREEN, Service, Upload, User, lighten
from tests.whole.wanderer import CHANNELS, Wanderer

QUICK = 1, 400
LONG = 4, 1500
"""So many campaigns of so many steps, for each game, with and without a map."""
SETTLING = ("Answer", "RollForTheAbsent", "DropErrand")
MOST_ANSWERS = 100
DEFINED = "defined"
"""The example of a game that a pack defines."""
TURNS = [
    ("campaign settings", {"rule": "rolls", "value": "players"}),
    ("campaign settings", {"rule": "rolls", "value": "bot"}),
    ("campaign settings", {"rule": "roll-deadline", "value": "12"}),
    ("campaign settings", {"rule": "load", "value": "on"}),
    ("calendar use", {"name": "gregorian", "date": "2001-01-20"}),
    ("supplies add", {"item": "boat", "amount": 1}),
    ("gm scene", {"terrain": "lake"}),
    ("camp", {"deadline": 24.0}),
]
"""Each opens a part of the game that random options seldom would."""


def parties_in(records):
    return {key: orjson.loads(state) for (kind, key), state in records.items() if kind == PARTIES}


def goods_of(parties):
    """In the stores, and in the packs of those who are out of play."""
    goods = Counter()
    for party in parties.values():
        goods.update(party["stores"])
        for who in stored_sheets(party):
            goods.update(who["absence"]["pack"] if who["absence"] else {})
    return {item: round(held, 4) for item, held in goods.items()}


class Run:
    def __init__(self, path, system, seed, *, with_map):
        self.service, self.random = Service(path), Random(seed)
        self.service.start("any" if system == DEFINED else system)
        if system == DEFINED:
            self.service.do(GM, "campaign homebrew", file=Upload("pack.yaml", EXAMPLE.encode()))
        self.wanderer = Wanderer(self.service, self.random, with_map=with_map)
        self.tally, self.lately = Counter(), deque(maxlen=12)
        self.changed_by, self.kinds = {}, set()
        if with_map:
            self.service.do(GM, "map generate", seed=seed, columns=6, rows=6)
        undo.forget(self.service.db, self._campaign(), through=2**62)

    @property
    def channels(self):
        rows = self.service.db.execute("SELECT channel FROM records WHERE kind = ?", (PARTIES,))
        return [channel for (channel,) in rows if channel]

    def play(self, steps):
        chores = [self.go_back, self.restart, self.go_back, self.move_the_screen]
        chores += [self.go_back, self.emigrate, self.pass_deadlines]
        chores += [self.take_a_turn, self.take_a_turn, self.send_pings]
        try:
            for _ in range(steps):
                self.check(self.wanderer.step)
                if self.random.random() < 0.1:
                    self.find_the_way_on(self.random.choice(self.channels))
                if self.random.random() < 0.07:
                    chores.append(chores.pop(0))
                    self.lately.append(chores[-1].__name__)
                    chores[-1]()
        except BaseException as error:
            error.add_note("\n".join(["After:", *self.lately, f"Doing: {self.wanderer.doing}"]))
            raise
        finally:
            self.service.db.close()

    def check(self, act, /, *args, **options):
        before, undone_before = self.service.records(), self._undone()
        shown = act(*args, **options)
        self.tally["refused" if shown.refused else "applied"] += 1
        self.check_offers(shown)
        if not shown.refused:
            self.check_changes(shown, before, undone_before)
        return shown

    def check_changes(self, shown, before, undone_before):
        self.kinds.add(type(shown.action).__name__)
        self.lately.append(f"{shown.action!s:.200}")
        after, undone = self.service.records(), self._undone()
        if isinstance(shown.action, Undo | Redo):
            self.check_undo(before, after, undone_before, undone)
            return
        if isinstance(shown.action, EraseOwnData):
            # It rewrites the undo copies too, so those noted so far no longer match.
            self.changed_by.clear()
            return
        entry = None
        for number in undone.keys() - undone_before.keys():
            keys = [key for key in before | after if before.get(key) != after.get(key)]
            # A map's own rows are laid and cleared away outside undo, which only switches maps.
            keys = [key for key in keys if "@" not in key[0] or key in self._written_by(number)]
            self.changed_by[number] = {key: (before.get(key), after.get(key)) for key in keys}
            entry = log.find(self.service.db, self._campaign(), number)
            self.tally["hours"] += (entry.ended - entry.began) // 60
        assert entry or before == after, "every change is logged"
        self.check_rosters(shown.action, parties_in(before), parties_in(after))
        self.check_stores(shown.action, entry, parties_in(before), parties_in(after))

    def _campaign(self):
        return self.service.db.execute("SELECT id FROM campaigns").fetchone()[0]

    def _written_by(self, number):
        return {
            *self.service.db.execute("SELECT kind, key FROM records WHERE version = ?", (number,))
        }

    def _undone(self):
        return dict(self.service.db.execute("SELECT number, undone FROM log"))

    def check_offers(self, shown):
        card = shown.reply.card
        if not (card.form or "Posted in the party's channel." in shown.text):
            offers = card.offers + [offer for menu in card.menus for offer in menu.offers]
            laid_out = {control.payload for control in shown.controls}
            # A refusal's way to ask again repeats what was typed, and may not fit a button.
            again = type(shown.action) if shown.refused else ()
            fitting = [offer for offer in offers if not isinstance(offer.action, again)]
            assert {encode_action(offer.action) for offer in fitting} <= laid_out

    def check_undo(self, before, after, was_undone, is_undone):
        swapped = sorted(number for number in is_undone if is_undone[number] != was_undone[number])
        is_redo = was_undone[swapped[0]]
        if not self.changed_by.keys() >= {*swapped}:
            return
        for number in swapped if is_redo else reversed(swapped):
            before |= {key: states[is_redo] for key, states in self.changed_by[number].items()}
        assert {key: state for key, state in before.items() if state} == after
        self.tally["redone" if is_redo else "undone"] += len(swapped)

    def check_rosters(self, action, before, after):
        """Everyone is in one place, and the bench is out of time's reach."""
        ids = [who["id"] for party in after.values() for who in stored_sheets(party)]
        assert len(ids) == len({*ids})
        for party in after.values():
            names = [fold(who["name"]) for who in party["characters"] + party["benched"]]
            assert len(names) == len({*names})
        if isinstance(action, MoveCharacter):
            # A camp that waited for them alone turns in.
            idle = [key for key, party in before.items() if not party["camp"]]
            assert all(after[key]["minute"] == before[key]["minute"] for key in idle)
        if action.takes is not Takes.NO_TIME and not isinstance(action, Merge):
            assert all(party["benched"] == before[key]["benched"] for key, party in after.items())

    def check_stores(self, action, entry, before, after):
        assert all(held > 0 for party in after.values() for held in party["stores"].values())
        if isinstance(action, CreateParty | Give | Merge | MoveCharacter):
            has_slept = isinstance(action, MoveCharacter) and entry.ended > entry.began
            assert has_slept or goods_of(before) == goods_of(after)
            return
        for event in entry.events if entry else ():
            if isinstance(event, Changed) and not event.character:
                stores, item = before[str(entry.party)]["stores"], event.key
                assert stores.pop(item, 0) == event.before
                stores |= {item: event.after} if event.after else {}
        assert {key: party["stores"] for key, party in before.items()} == {
            key: party["stores"] for key, party in after.items()
        }

    def find_the_way_on(self, channel):
        """The dashboard offers something, its first buttons settle all, and then time can pass."""
        service, gm = self.service, GM.at(channel)
        with service.trial():
            began = service.party(channel).minute
            for _ in range(MOST_ANSWERS):
                shown = service.do(gm, "party show")
                assert shown.pages[-1].buttons
                answers = [
                    one for one in shown.controls if one.kind in SETTLING or one.label == "Continue"
                ]
                if not answers or service.party(channel).minute > began:
                    break
                pressed = service.press(gm, answers[0])
                assert not pressed.refused, f"{shown.text} {answers[0]} {pressed.text}"
            if service.party(channel).minute == began:
                service.do(gm, "gm time", hours=1)
                party = service.party(channel)
                assert party.minute > began or party.pending
        self.tally["ways on"] += 1

    def go_back(self):
        gm, steps = GM.at(self.random.choice(self.channels)), self.random.choice([2, 5, undo.DEPTH])
        shown = self.service(gm, "undo", steps=steps)
        for label in ("Take them back", "Redo"):
            if label in [control.label for control in shown.controls]:
                shown = self.check(self.service.press, gm, shown[label])

    def restart(self):
        gm = GM.at(self.channels[0])
        before = self.service.do(gm, "party show").pages
        self.service.restart()
        assert self.service.do(gm, "party show").pages == before
        self.tally["restarts"] += 1

    def emigrate(self):
        """Export, delete, import: the second export is the first."""
        service, gm = self.service, GM.at(self.channels[0])
        exported = service.do(gm, "campaign export").file
        service.press(gm, service.do(gm, "campaign delete")["Delete for good"])
        service.do(gm, "campaign import", file=Upload("campaign.json", exported))
        again = service.do(gm, "campaign export").file
        assert orjson.loads(unpacked(again, LARGEST)) == orjson.loads(unpacked(exported, LARGEST))
        free = [channel for channel in CHANNELS if channel != gm.channel]
        homeless = [key for key, one in parties_in(service.records()).items() if not one["channel"]]
        for key, channel in zip(homeless, free, strict=False):
            self.check(service.do, GM.at(channel), "party move", party=f"#{key}")
        self.tally["imports"] += 1

    def move_the_screen(self):
        options = self.random.choice(
            [{"gm_channel": SimpleNamespace(id=SCREEN)}, {"clear": "gm-channel"}]
        )
        self.check(self.service, GM.at(self.channels[0]), "campaign staff", **options)

    def take_a_turn(self):
        command, options = self.random.choice(TURNS)
        self.check(self.service, GM.at(self.random.choice(self.channels)), command, **options)

    def send_pings(self):
        """With any deadline that has come, as the client's rounds do."""
        sent = self.service.let_pass(minutes=10)
        self.tally["pings"] += sum(bool(shown.pages[0].ping_users) for shown in sent)

    def pass_deadlines(self):
        for party_key in servers.overdue(self.service.db, 2**40):
            self.check(self.service.send, User(0, 0, 0), DeadlinePassed(), stamp=Stamp(*party_key))
            self.tally["deadlines"] += 1


@pytest.mark.parametrize("with_map", [False, True], ids=["no map", "map"])
@pytest.mark.parametrize("system", [*GAMES, DEFINED])
def test_a_campaign_played_at_random_stays_sound(system, with_map, tmp_path, monkeypatch, request):
    campaigns, steps = LONG if request.config.getoption("long") else QUICK
    tally, kinds = Counter(), set()
    for number in range(campaigns):
        seed = f"{system} {with_map} {number}"
        lighten(monkeypatch, seed)
        run = Run(tmp_path / f"{number}.db", system, seed, with_map=with_map)
        run.play(steps)
        tally, kinds = tally + run.tally, kinds | run.kinds
    pressable = {key for key, kind in Action.named.items() if kind.press is not Press.NEVER}
    print(f"\n{system}, map {with_map}: {dict(tally)}; never {sorted(pressable - kinds)}")
    assert tally["applied"] > campaigns * steps / 3
    assert all(
        tally[done] for done in ("hours", "undone", "redone", "restarts", "imports", "ways on")
    )
