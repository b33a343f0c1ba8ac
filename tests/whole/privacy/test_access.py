"""Every command, control and autocomplete, tried by every kind of visitor in each game."""

from collections import Counter
from dataclasses import fields

import pytest

from bot.render.custom_ids import decode_action, encode_action
from rules.core.action import Action, Press, View
from rules.games.registry import GAMES
from tests.whole import secrets
from tests.whole.direct import COMMANDS, GM, ROAD, Control, Service, Upload, asked_by, lighten
from tests.whole.permissions import ANSWERS, CASES, CONTROLS, MEMBERS, THE_CHANNEL, VISITORS
from tests.whole.rare_offers import rare_offers
from tests.whole.secrets import check_no_leak, markers_in, may_read

MOST_TRIES = 4
TYPED = {"amount": "1", "name": "Zed", "text": "1 Rain\n2 Snow", "item": "A ring", "totals": "9"}
_ONLY_IN = {
    ("nowhere-land",): "DropOrders Improve Purify ShowCamp",
    ("wwn",): "AskToAttune Attune GiveFirstAid RollStandIn WorkOnSpells",
    ("nowhere-land", "wwn"): "UseCalendar",
    ("5e",): "Buy BuyList Grant Outfit PayForRestock WaiveList",
    ("any",): "ConfirmPack SayHowItWent",
    ("nowhere-land", "wwn", "5e"): "AskForRoll AskWhichCheck Check GiveRoll KeepTracking RollForMe",
}
ONLY_IN = {kind: games for games, kinds in _ONLY_IN.items() for kind in kinds.split()}
"""Controls that the crawl does not come upon in every game, and the games in which it must."""


@pytest.fixture(params=GAMES)
def service(request, tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = secrets.plant(Service(tmp_path / "wayfare.db"), request.param)
    service.game = request.param
    yield service
    service.db.close()


def cases_for(service):
    return [case for case in CASES if case.is_in(service.game)]


def action_of(case):
    options = case.options | ({"file": Upload("", b"")} if "file" in case.options else {})
    return asked_by(GM, case.command, **options)[0]


def attempts(service, case):
    """Each visitor's reply, each while the campaign is as that visitor's command left it."""
    options = case.options
    if case.command == "campaign import":
        options = {"file": Upload("campaign.json", service.do(GM, "campaign export").file)}
    with service.trial():
        for command, given in case.after if case in cases_for(service) else ():
            service.do(GM, command, **given)
        for name, user in VISITORS.items():
            with service.trial():
                there = user if case.channel == ROAD else user.at(case.channel)
                yield name, user, service(there, case.command, **options)


def test_every_command_has_a_case():
    assert {case.command for case in CASES} == set(COMMANDS)


def test_every_action_that_a_control_can_carry_is_tried():
    pressable = {key for key, kind in Action.named.items() if kind.press is not Press.NEVER}
    commanded = {type(action_of(case)).__name__ for case in CASES}
    assert not pressable - commanded - CONTROLS.keys() - {"Answer", View.__name__}


def test_a_command_serves_those_it_is_for_and_tells_no_secret(service):
    cases, wrong, revealed = cases_for(service), [], set()
    for case in CASES:
        if case not in cases and case.command in {other.command for other in cases}:
            continue
        expected = case.who if case in cases else set()
        for name, user, shown in attempts(service, case):
            revealed |= check_no_leak(service, user, shown)
            if shown.refused == (name in expected):
                wrong.append(f"{name}: /{case.command} {case.options!s:.80}: {shown.text:.200}")
    assert not wrong, "\n".join(wrong)
    # Or the markers were never where a leak could have carried them.
    assert revealed == may_read(service, GM) | secrets.ANNS_ALONE


def test_a_command_spelt_as_a_button_lets_nobody_else_in(service):
    stamp, tried = service.context().stamp, 0
    for case in cases_for(service):
        if case.after or "file" in case.options:
            continue
        with service.trial():
            action = service(GM, case.command, **case.options).action
        if action.press is Press.NEVER:
            continue
        for name in VISITORS.keys() - case.who:
            tried += 1
            assert service.press(
                VISITORS[name], Control("", stamp, encode_action(action))
            ).refused, f"{name}: {action}"
    assert tried > 300


class Crawl:
    """Presses each kind of control as everyone, and then what that offers in turn."""

    def __init__(self, service):
        self.service, self.wrong = service, []
        self.tries, self.invited, self.served = Counter(), set(), set()

    def follow(self, shown):
        for part in (shown, shown.aside, *(letter for _, letter in shown.mail)):
            for control in part.controls:
                action = decode_action(control.payload)
                kind = f"{control.kind} {getattr(action, 'option', getattr(action, 'verdict', ''))}"
                is_settled = self.tries[kind] and all(k != kind for k, _ in self.unserved)
                if is_settled:
                    continue
                # Ann can do little while she is dead, so that must not use up every try.
                if self.tries[kind] < MOST_TRIES - bool(self.service.party().fallen):
                    self.tries[kind] += 1
                    self.press(kind, control, self.meant_for(control, action))

    @property
    def unserved(self):
        return self.invited - self.served

    def meant_for(self, control, action):
        who = ANSWERS.get(action.option) if control.kind == "Answer" else CONTROLS.get(control.kind)
        if who is None:
            self.wrong.append(f"nobody has said who may press {control}")
            return set(VISITORS)
        if control.kind == "RemoveNote":
            author = self.service.context().notes.find(action.note).user
            return {name for name in who if VISITORS[name].id in (author, GM.id)}
        ref = action.character if "character" in {one.name for one in fields(action)} else ""
        if who == MEMBERS and control.kind == "UseCache":  # A death leaves a cache.
            party = self.service.party()
            return {name for name in who if name == "gm" or party.played_by(VISITORS[name].id)}
        if who == MEMBERS and ref:
            player = self.service.context().scene.find_on_roster(ref).player
            return {name for name in THE_CHANNEL if VISITORS[name].id in (player, GM.id)}
        return who

    def press(self, kind, control, expected):
        service = self.service
        typed = {one.field: TYPED[one.field] for one in control.blanks if one.field in TYPED}
        for name, user in VISITORS.items():
            with service.trial():
                shown = service.press(user, control, **typed)
                check_no_leak(service, user, shown)
                if name in expected:
                    self.invited.add((kind, name))
                    self.served |= set() if shown.refused else {(kind, name)}
                elif not shown.refused:
                    self.wrong.append(f"{name} pressed {control}")
                if name in MEMBERS:
                    self.follow(shown)


def test_a_control_serves_those_it_is_for_and_tells_no_secret(service):
    crawl = Crawl(service)
    for case in cases_for(service):
        if case.channel == ROAD:
            for name, _, shown in attempts(service, case):
                if name in ("gm", "ann") and case.command != "campaign staff":
                    crawl.follow(shown)
    for shown in rare_offers(service):
        crawl.follow(shown)
    assert not crawl.wrong, "\n".join(crawl.wrong)
    assert not crawl.unserved
    pressed = {kind.split()[0] for kind in crawl.tries}
    offered = {kind for kind in CONTROLS if service.game in ONLY_IN.get(kind, GAMES)}
    assert offered <= pressed, " ".join(sorted(offered - pressed))


def test_autocomplete_tells_no_secret_and_nothing_to_those_outside(service):
    revealed = set()
    for command in COMMANDS.values():
        for option in (one.display_name for one in command.parameters if one.autocomplete):
            for name, user in VISITORS.items():
                found = {
                    **service.suggest(user, command.qualified_name, option),
                    **service.suggest(user, command.qualified_name, option, "qz"),
                }
                revealed |= (markers := markers_in(str(found)))
                assert markers <= may_read(service, user), f"{name}: {command.name} {option}"
                if name not in THE_CHANNEL and command.qualified_name != "dream limits":
                    assert not found
    assert revealed == {"qzname", "qztable", "qzavoid", "qzevent"}
