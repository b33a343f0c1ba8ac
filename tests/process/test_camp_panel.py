"""A camp keeps one public panel, though a GM with no character is asked whom they speak for."""

import pytest

from tests.loopback import payloads
from tests.loopback.gateway import until
from tests.loopback.servers import VIEW


@pytest.fixture(autouse=True)
def with_metadata(monkeypatch):
    plain = payloads.message

    def message(key, place, body):
        origin = {name: body[name] for name in body.keys() & {"interaction_metadata"}}
        return plain(key, place, body) | origin

    monkeypatch.setattr(payloads, "message", message)


async def speak_for_ann(gm, panel, label):
    asked = await gm.press(panel, label)
    question = asked.messages[-1]
    assert question.private
    # Discord marks the answer to a control with the message that the control was on.
    question.body["interaction_metadata"] = {
        "id": asked.event["id"],
        "type": 3,
        "user": payloads.user(gm.id),
        "authorizing_integration_owners": {},
        "interacted_message_id": str(panel.message.id),
    }
    return question, await gm.press(asked, "Ann")


async def test_an_answer_redraws_the_panel_and_the_morning_closes_it(party):
    await party.gm.neighbour()("character create", name="Bo")
    panel = await party.gm("camp")
    question, answer = await speak_for_ann(party.gm, panel, "Ready")
    await until(lambda: "Done" in question.text)
    assert "✅ Ann" in panel.text
    assert not question.controls
    assert all(one.private for one in answer.messages)
    await party.gm.press(await party.gm.press(panel, "Ready"), "Bo")
    await until(lambda: "Everyone has turned in" in panel.text)


async def test_a_panel_out_of_reach_is_shown_afresh(party, gateway):
    await party.gm.neighbour()("character create", name="Bo")
    await gateway.set_channel(party.gm.server, party.gm.channel, denied=VIEW)
    _, answer = await speak_for_ann(party.gm, await party.gm("camp"), "Ready")
    assert (answer.private, "✅ Ann" in answer.text) == (False, True)


async def test_private_choices_reach_the_panel_and_the_morning_is_public(party):
    panel = await party.gm("camp")
    menus = await party.ann.press(panel, "Choose")
    await party.ann.press(menus, "Light rest")
    await until(lambda: "Ann: Light rest" in panel.text)
    assert (menus.private, "Tonight: Light rest" in menus.text) == (True, True)
    morning = await party.ann.press(menus, "Ready")
    await until(lambda: all("Everyone has turned in" in one.text for one in (panel, menus)))
    assert ["Morning" in one.text for one in morning.messages if not one.private] == [True]
    assert not menus.message.controls
