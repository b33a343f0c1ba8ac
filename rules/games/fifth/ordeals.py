"""Falls, thin ice and frigid water."""

from rules.core.events import Subject
from rules.core.schema.harm import Harm
from rules.core.schema.sheet import Trial
from rules.core.words import counted
from rules.engine.checks import attempt
from rules.engine.hand import Goal
from rules.engine.hardship.harm import exhaust, suffer
from rules.games.fifth.state import FifthScene, Hero

FEET_A_DIE = 10


def fall(scene: FifthScene, who: Hero, feet: float | None) -> None:
    rule = scene.tables.ordeals
    feet = feet or FEET_A_DIE * scene.roll(rule.usual_fall, "height", who)
    height = scene.units.length(feet)
    if dice := min(int(feet // FEET_A_DIE), rule.most_fall_dice):
        harm = Harm(text=f"{{who}} falls {height}.", damage=f"{dice}d6", damage_type="bludgeoning")
        suffer(scene, who, harm, "a fall")
        scene.remember("fall", who)
    else:
        scene.tell(f"{who.name} drops {height}, and is unhurt.")


def cross_ice(scene: FifthScene, who: Hero) -> None:
    rule = scene.tables.ordeals
    bears = 10 * scene.roll(rule.ice_bears, "ice-bears")
    load = scene.units.weight.briefly(bears)
    if rule.weights[who["size"]] <= bears:
        scene.tell(f"The ice bears {load}, and holds under {who.name}.", Subject.HAZARD)
        return
    scene.tell(f"The ice bears {load}, and {who.name} goes through.", Subject.HAZARD)
    scene.remember("thin-ice", who)
    immerse(scene, who)


def immerse(scene: FifthScene, who: Hero, minutes: int | None = None) -> None:
    """Harmless for as many minutes as Constitution, and then a save for each."""
    rule = scene.tables.ordeals
    if minutes is None:
        minutes = scene.roll(rule.immersion, "minutes-in-the-water", who)
    saves = 0 if who["cold-resistance"] else max(0, minutes - who["con"])
    toll = f"which takes {counted(saves, 'save')}" if saves else "and is none the worse"
    scene.tell(
        f"🧊 {who.name} is in the water for {counted(minutes, 'minute')}, {toll}.", Subject.HAZARD
    )
    name, save, goal = "Frigid water", Trial(save="con-save"), Goal(rule.frigid_target)
    for _ in range(saves):
        if who["exhaustion"] == scene.tables.traits["exhaustion"].high:
            break
        if not attempt(scene, who, "frigid-water", name, save, goal, sudden=f"{name}.").success:
            exhaust(scene, who, 1, name)
