"""What a dream has foretold: holding it ready, seeing it come, and reminding the dreamer."""

from collections.abc import Collection

from rules.core.dreams import DreamCall, Prophecy, Tone
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.state.party import AnyParty
from rules.world.maps.knowledge import is_lost
from rules.world.weather.sky import sky_now


def awaited(scene: Scene) -> list[Prophecy]:
    party = scene.party
    return [
        one
        for one in party.prophecies
        if one.came is None and party.minute <= one.until and party.by_id(one.character)
    ]


def held_ready(scene: Scene, possible: Collection[str]) -> str:
    """The encounter that the road has in store. It takes another's place, and adds none."""
    party = scene.party
    if not (party.prophecies and party.journey) or party.rest:
        return ""
    held = (one.key for one in awaited(scene) if one.kind == "creature" and one.key in possible)
    return next(held, "")


def notice_fulfilment(scene: Scene, weather: str) -> None:
    party = scene.party
    here = {
        "weather": "" if party.dungeon else weather,
        "place": str(party.position.true) if party.position else "",
    }
    for kind, key in here.items():
        fulfil(scene, kind, key)


def fulfil(scene: Scene, kind: str, key: str) -> None:
    for one in awaited(scene):
        if (one.kind, one.key) == (kind, key):
            one.came = scene.party.minute


def postpone(party: AnyParty, who: Character, minutes: int) -> None:
    """A place or a creature waits for its dreamer. The weather keeps its own time."""
    for one in party.prophecies:
        if one.character == who.id and one.kind != "weather":
            one.until += minutes


def follow_dreamer(who: Character, old: AnyParty, new: AnyParty) -> None:
    postpone(old, who, new.minute - old.minute)
    new.prophecies += [one for one in old.prophecies if one.character == who.id]
    old.prophecies = [one for one in old.prophecies if one.character != who.id]


def remind_dreamers(scene: Scene) -> None:
    """Not while the party is lost, since to know a place again would tell them where they are."""
    party = scene.party
    notice_fulfilment(scene, sky_now(scene).kind)
    benched = {who.id for who in party.benched}
    kept = [one for one in party.prophecies if one.character in benched] + awaited(scene)
    come = [one for one in party.prophecies if one.came is not None and one not in kept]
    if party.position and is_lost(scene):
        party.prophecies = kept + come
        return
    party.prophecies = kept
    for one in come:
        scene.dreams.append(DreamCall(one.character, Tone.DREAM, one.came or 0, fulfils=one))
