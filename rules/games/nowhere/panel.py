"""Nowhere Land's share of the camp panel: the camp's quality, and ways to better it."""

from rules.core.card import Card, Offer
from rules.core.words import counted, listed
from rules.engine.night.camp import is_safe
from rules.engine.policies.camping import checklist, comforts
from rules.games.nowhere.site import Improve, quality_of
from rules.games.nowhere.state import Campsite, NowhereScene


def panel(scene: NowhereScene, camp: Campsite, watches: int) -> Card:
    rule = scene.tables.camping
    watched = watches == rule.watches_a_night
    quality = quality_of(scene, camp, watched=watched)
    parts = {
        **comforts(scene, camp),
        "Wards": camp.wards,
        f"Watch {watches}/{rule.watches_a_night}": watched,
    }
    advice = "" if watched else " Only those who rest lightly can keep watch."
    lines = [
        checklist(parts),
        _benefit(scene, quality),
        _next_rung(scene, camp, quality, watched=watched),
        "" if is_safe(scene) else f"⚠️ Unsafe: something may come in the night.{advice}",
    ]
    name = rule.qualities[quality].name
    title = f"🛏️ A night in town · {name}" if scene.land.is_settlement else f"⛺ {name} camp"
    return Card(title, lines, offers=_improvements(scene, camp))


def _benefit(scene: NowhereScene, key: str) -> str:
    quality, regime = scene.tables.camping.qualities[key], scene.regime
    modes = [mode for mode, recovery in regime.long.items() if recovery.camp_bonus]
    if quality.heals_fully or not (modes and quality.wounds):
        return quality.text
    rest = f"{listed(modes, 'or')} rest".capitalize() if regime.has_modes else "Rest"
    return f"{quality.text} {rest} heals {counted(quality.wounds, 'extra Wound')}."


def _next_rung(scene: NowhereScene, camp: Campsite, quality: str, *, watched: bool) -> str:
    if scene.is_adrift:
        return ""
    if quality == "desperate":
        return "⬆️ For Basic: shelter or a fire."
    if quality == "basic":
        return f"⬆️ For Comfortable: {'a fire' if scene.has_shelter else 'shelter'}."
    if quality != "comfortable" or scene.land.is_settlement:
        return ""
    wards = "wards" if scene.held("warding-kit") else "a warding kit"
    lacking = [need for need, met in ((wards, camp.wards), ("a full watch", watched)) if not met]
    return f"⬆️ For Fortified: {listed(lacking)}."


def _improvements(scene: NowhereScene, camp: Campsite) -> list[Offer]:
    if scene.is_adrift:
        return []
    lacking = {
        "shelter": ("Build shelter", not scene.has_shelter),
        "fire": ("Light fire", not camp.fire),
        "wards": ("Set wards", not camp.wards and scene.held("warding-kit") > 0),
    }
    return [Offer(label, Improve(part)) for part, (label, wanted) in lacking.items() if wanted]
