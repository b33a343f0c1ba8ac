"""A camp's fire, its watches and its spells."""

from collections.abc import Mapping

from rules.core.actions.night import Choose
from rules.core.card import Card, Menu, Offer
from rules.core.events import Subject
from rules.core.state.night import Camp, Sleeper
from rules.core.words import listed
from rules.engine.camping.orders import NONE, choices_for
from rules.engine.goods.stores import running_short
from rules.engine.hardship.needs import is_supper_owed
from rules.engine.night.camp import plan_of
from rules.engine.policies.camping import Camping
from rules.games.fifth.resting import why_only_short
from rules.games.fifth.state import FifthScene, Hero
from rules.world.weather.sky import sky_now


def is_fire_doused(scene: FifthScene) -> bool:
    is_roofed = scene.party.dungeon or "covered" in scene.land.tags
    return scene.tables.weather[sky_now(scene).kind].douses and not (is_roofed or scene.is_indoors)


def _casting_names(scene: FifthScene) -> dict[str, str]:
    castings = scene.tables.castings.items()
    return {key: " + ".join(spell.name for spell in spells) for key, spells in castings}


def spell_choices(scene: FifthScene) -> Mapping[str, str]:
    return choices_for(scene, "spells") if scene.tables.castings else {}


class Encamping(Camping[FifthScene, Hero, Camp]):
    def pitch(self, scene: FifthScene, *, at_once: bool, patiently: bool) -> Camp:
        camp = scene.party.camp or Camp(made=scene.party.minute)
        camp.fire = not (scene.is_adrift or is_fire_doused(scene))
        return camp

    def spend_evening(self, scene: FifthScene, camp: Camp, bedtime: int) -> set[str]:
        """The spells do their work through the scene, so this only tells of them."""
        cast: dict[str, list[str]] = {}
        for who, spell in scene.spells_tonight():
            cast.setdefault(who.name, []).append(spell.name)
        for name, spells in cast.items():
            scene.tell(f"✨ {name} casts {listed(spells)}.", Subject.ROUTINE)
        return set()

    def choices(self, scene: FifthScene) -> Mapping[str, Mapping[str, str]]:
        spells = {"spells": _casting_names(scene)} if scene.tables.castings else {}
        return {**super().choices(scene), **spells}

    def describe(self, scene: FifthScene, plan: Mapping[str, str]) -> list[str]:
        spells = scene.tables.castings.get(plan.get("spells", ""), [])
        return [spell.name for spell in spells] + super().describe(scene, plan)

    def tonight(self, scene: FifthScene, who: Hero, sleeper: Sleeper) -> list[str]:
        spells = scene.tables.castings.get(plan_of(scene, who).get("spells", ""), [])
        return ["Trance" if who["trance"] else "Sleep", *(spell.name for spell in spells)]

    def menus(self, scene: FifthScene, camp: Camp, who: Hero) -> list[Menu]:
        menus = super().menus(scene, camp, who)
        if scene.tables.castings and not scene.land.is_settlement:
            names = {**_casting_names(scene), NONE: "No spell"}
            spells = [Offer(name, Choose("spells", key)) for key, name in names.items()]
            menus.append(Menu("Will you cast a spell?", spells))
        return menus

    def panel(self, scene: FifthScene, camp: Camp, watches: int) -> Card:
        if scene.land.is_settlement:
            return Card("🛏️ A night indoors", [why_only_short(scene)])
        card = super().panel(scene, camp, watches)
        if scene.tables.parts.needs and is_fire_doused(scene):
            card.lines.append(f"💨 The {sky_now(scene).weather.name.lower()} puts out any fire.")
        if is_supper_owed(scene) and (short := running_short(scene)):
            card.lines.append(f"⚠️ There is not enough {listed(short, 'or')} for everyone tonight.")
        card.lines.append(f"👂 {watches} of {scene.tables.camping.watches_a_night} watches kept.")
        card.lines.append(why_only_short(scene))
        return card
