"""Who and what may enter tonight's dream: the sleeper's anchors, companions and journey."""

from collections.abc import Iterable

from rules.core.dice.source import pick
from rules.core.dreams import LOVED_PRONOUNS, Memory
from rules.core.game_time import DAY
from rules.core.slots import OF_ANCHORS, Fill, filled, takes
from rules.dreams.anchor_forms import fitted, in_a_sentence
from rules.dreams.anchor_typing import is_no_answer
from rules.dreams.lexicon import themes_of_event
from rules.dreams.night import Night

# An anchor or a creature met every night would wear out, so each sits out this many dreams.
_ANCHOR_RESTS = 3
_CREATURE_RESTS = 6
_EVENT_RESTS = 4
_STAYS_FRESH = 5 * DAY


class Cast:
    """Whatever touches the player's limits is left out of it."""

    def __init__(self, night: Night) -> None:
        self._night = night
        self.fills: dict[str, Fill] = {}
        self.typed: dict[str, str] = {}
        self.unfitted: set[str] = set()
        """The anchors that can only be quoted."""
        self._keys: dict[str, str] = {}
        """What goes into the trace when each slot is used."""
        self._add_anchors()
        self._add_journey()
        self.choose_companion()

    def _add(self, slot: str, fill: Fill, key: str) -> None:
        if fill.words and key not in self._night.veto.keys:
            self.fills[slot], self._keys[slot] = fill, key

    def _add_anchors(self) -> None:
        anchors, veto = self._night.sleeper.anchors, self._night.veto
        for slot, anchor in OF_ANCHORS.items():
            words = " ".join(anchors.get(anchor, "").split())
            if not words or is_no_answer(words) or veto.forbids(words):
                continue
            if anchor == "fear" and veto.is_named_in(words):
                continue
            fill = fitted(anchor, words, anchors.get(LOVED_PRONOUNS, ""))
            self.typed[anchor] = words
            if not fill:
                self.unfitted.add(anchor)
            elif not veto.forbids(fill.words):
                self._add(slot, fill, f"anchor:{anchor}")

    def _add_journey(self) -> None:
        night, road = self._night, self._night.sleeper.road
        self._add_sight("land", f"land:{road.domain or road.terrain}")
        self._add_sight("weather", f"weather:{road.weather}")
        resting = night.lately(_CREATURE_RESTS)
        for memory in self._fresh_memories():
            if memory.kind == "left":
                self._add_sight("behind", f"land:{memory.what}")
            elif memory.kind == "creature" and f"creature:{memory.what}" not in resting:
                self._add_sight("creature", f"creature:{memory.what}")
        for slot, name in (("behind", road.behind), ("ahead", road.ahead)):
            if name and not night.veto.forbids(name):
                self._add(slot, Fill(in_a_sentence(name)), slot)

    def _add_sight(self, slot: str, key: str) -> None:
        if sight := self._night.index.sights.get(key):
            self._add(slot, Fill(sight.noun), key)

    def _fresh_memories(self) -> list[Memory]:
        road = self._night.sleeper.road
        since = road.minute - _STAYS_FRESH
        return [one for one in road.memories if one.minute is not None and one.minute >= since]

    def choose_companion(self, keys: Iterable[str] = ()) -> None:
        """The one among `keys` if they are still here, and otherwise any."""
        night = self._night
        allowed = {
            f"companion:{one.id}": one
            for one in night.sleeper.companions
            if not night.veto.forbids(one.name)
        }
        if allowed:
            key = pick(night.die, [key for key in keys if key in allowed] or [*allowed])
            self._add("companion", Fill(allowed[key].name, pronouns=allowed[key].pronouns), key)

    def bring_in(self, name: str) -> None:
        """As the companion, someone whom an event befell. They may since have died."""
        known = [one for one in self._night.sleeper.companions if one.name == name]
        fill = Fill(name, pronouns=known[0].pronouns if known else "they")
        self._add("companion", fill, f"companion:{known[0].id if known else 0}")

    def events(self) -> dict[str, str]:
        """What has just befallen the party, and to whom, less what was dreamt of lately."""
        night, resting = self._night, self._night.lately(_EVENT_RESTS)
        return {
            one.kind: one.who
            for one in self._fresh_memories()
            if f"event:{one.kind}" not in resting
            and night.veto.themes.isdisjoint(themes_of_event(one.kind))
            and not night.veto.forbids(one.who)
        }

    def rest_anchors(self) -> None:
        resting = self._night.lately(_ANCHOR_RESTS)
        for slot, anchor in OF_ANCHORS.items():
            if f"anchor:{anchor}" in resting:
                self.fills.pop(slot, None)
                self.typed.pop(anchor, None)

    def keys_of(self, *slots: str) -> list[str]:
        return [self._keys[slot] for slot in slots if slot in self.fills]

    def tell(self, text: str, **more: Fill) -> str:
        """Fill the text's slots, and note in the trace which were used."""
        self._night.trace += self.keys_of(*sorted(takes(text)))
        return filled(text, self.fills | more)
