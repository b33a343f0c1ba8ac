"""Discord sometimes sends an autocomplete's label in place of its value, and both must work."""

from contextlib import closing

import pytest

from bot.gateway.labels import labelled
from tests.whole import secrets
from tests.whole.direct import COMMANDS, GM, Service, lighten
from tests.whole.permissions import CASES


def autocompletes(system):
    """Each option, with the case that comes nearest to using it."""
    for name, command in COMMANDS.items():
        cases = [case for case in CASES if case.command == name and case.game in ("", system)]
        for option in command.parameters if cases else ():
            if option.autocomplete:
                case = min(cases, key=lambda case: option.display_name not in case.options)
                yield case, option.display_name, command._params[option.name]._annotation


def outcome(service, user, case, option, value):
    with service.trial():
        shown = service(user, case.command, **case.options | {option: value})
        return shown.refused, shown.text.casefold(), service.records()


@pytest.mark.parametrize("system", ["nowhere-land", "wwn", "5e"])
async def test_every_label_does_what_its_value_does(tmp_path, monkeypatch, system):
    lighten(monkeypatch)
    monkeypatch.setattr("bot.features.guidance.autocomplete.MOST_SUGGESTIONS", 999)
    service, worked = secrets.plant(Service(tmp_path / "wayfare.db"), system), set()
    service.do(GM, "map edit", hex="0203", name="Twin Oaks", landmark="village")
    service.do(GM, "map reveal", hex="0203")
    with closing(service.db):
        for case, option, kind in autocompletes(system):
            with service.trial():
                for command, options in case.after:
                    service(GM, command, **options)
                user, rule = GM.at(case.channel), case.options.get("rule", "")
                found = service.suggest(user, case.command, option, rule=rule)
                for label, value in labelled([(name, key) for key, name in found.items()]):
                    if (sent := await kind.transform(None, label)) == value:
                        continue
                    meant = outcome(service, user, case, option, value)
                    got = outcome(service, user, case, option, sent)
                    # /rules searches for what it is sent, and may know a better page about it.
                    is_about_it = option == "topic" and not got[0] and sent.casefold() in got[1]
                    assert got == meant or is_about_it, (case, label)
                    worked |= set() if meant[0] else {kind._subject}
    assert len(worked) > 20, "two equal refusals would prove nothing"


async def test_a_house_rule_takes_its_own_label(table):
    labels = await table.gm.suggestions("campaign settings", "value", rule="encounters")
    seen = await table.gm("campaign settings", rule="Encounters", value=labels[1])
    assert not seen.refused
    assert "Encounters is now “rare”" in seen.text


async def test_namesakes_have_labels_of_their_own(table):
    pack = b"terrains:\n  forest:\n    name: Wilds\n  swamp:\n    name: Wilds\n"
    await table.gm("campaign homebrew", file=("pack.yaml", pack))
    labels = await table.gm.suggestions("gm scene", "terrain", "Wilds")
    assert labels == ["Wilds", "Wilds ⟨swamp⟩"]
    assert not (await table.gm("gm scene", terrain=labels[1])).refused
