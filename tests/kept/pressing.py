"""Using a kept control as Discord would: from its custom id alone."""

from bot.render.custom_ids import decode_action, read_custom_id
from tests.whole.direct import User


def action_of(control):
    payload = control.get("value") or control["custom_id"].partition(":")[2]
    return payload.partition("[")[0].rpartition(":")[2]


def press_kept(service, control):
    stamp, payload = read_custom_id(control["custom_id"])
    action = decode_action(
        control.get("value", payload), control.get("typed"), control.get("ticked", ())
    )
    return service.send(User(**control["user"]), action, stamp=stamp)
