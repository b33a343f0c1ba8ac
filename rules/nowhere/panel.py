"""The camp panel, on which each player chooses their night."""

from rules.actions.night import Choose, DeadlinePassed, Improve, MakeCamp, Ready, Rest, ShowCamp
from rules.actions.road import Forage
from rules.card import Card, Menu, Mood, Offer, Section
from rules.clock import pass_time, run_errand
from rules.nowhere import camp as site
from rules.nowhere.forage import errand_runner
from rules.nowhere.night_state import Camp, Sleeper
from rules.nowhere.orders import (
    NONE,
    describe,
    line_up,
    plan_of,
    regime_of,
    revise,
    watches_kept,
)
from rules.nowhere.rest import bed_down
from rules.nowhere.scene import NowhereScene
from rules.nowhere.schema.rest import Pastime
from rules.nowhere.stages import conscious
from rules.nowhere.state import Traveller
from rules.refusal import Refusal
from rules.words import counted, listed


def make_camp(scene: NowhereScene, action: MakeCamp) -> Card:
    site.check_restful(scene)
    if not (scene.party.camp and scene.party.camp.open):
        scene.move_on()
    site.pitch(scene).open = True
    scene.party.deadline = action.deadline or scene.party.deadline
    return show(scene, ShowCamp())


def _open_camp(scene: NowhereScene) -> Camp:
    camp = scene.party.camp
    if not (camp and camp.open):
        raise Refusal("The party is not making camp.", Offer("Camp", MakeCamp(), main=True))
    return camp


def _awaited(scene: NowhereScene, camp: Camp) -> list[Traveller]:
    """Standing orders speak for a player, until they begin to choose otherwise."""
    return [
        who
        for who in conscious(scene)
        if who.player and who.id not in camp.ready and (who.id in camp.plans or not who.orders)
    ]


def _chooser(scene: NowhereScene, camp: Camp) -> Traveller:
    """The actor's first character who is not ready. A GM speaks for those that the camp awaits."""
    own, awaited = scene.playable(), _awaited(scene, camp)
    return min(own, key=lambda who: (who.id in camp.ready, who not in awaited))


def choose_part(scene: NowhereScene, action: Choose) -> Card:
    camp = _open_camp(scene)
    who = _chooser(scene, camp)
    if action.part == "mode" and (reason := site.bars_mode(scene, action.choice)):
        raise Refusal(
            reason, *[Offer("Build shelter", Improve("shelter"))] * (not scene.has_shelter)
        )
    plan = camp.plans.setdefault(who.id, dict(who.orders))
    if action.part == "mode":
        plan.pop("watches", None)
    revise(scene, plan, action.part, action.choice)
    camp.ready = [key for key in camp.ready if key != who.id]
    return _redrawn(scene)


def ready(scene: NowhereScene, action: Ready) -> Card:
    camp = _open_camp(scene)
    who = _chooser(scene, camp)
    if who.id not in camp.ready:
        camp.ready.append(who.id)
    if action.keep:
        who.orders = {"mode": "heavy"} | plan_of(scene, who)
    return _redrawn(scene) if _awaited(scene, camp) or scene.party.pending else _sleep(scene)


def deadline_passed(scene: NowhereScene, _: DeadlinePassed) -> Card:
    scene.party.deadline, camp = None, scene.party.camp
    if not (camp and camp.open) or not scene.party.people:
        return Card("⏰ The deadline has passed", steps=True)
    scene.tell("⏰ Time is up, so the absent follow their orders.")
    return _sleep(scene)


def _sleep(scene: NowhereScene) -> Card:
    site.check_restful(scene)
    scene.move_on()
    bed_down(scene, "long", "")
    return scene.system.resume(scene)


def improve(scene: NowhereScene, action: Improve) -> Card:
    who, rule = errand_runner(scene, ""), scene.tables.camping
    if action.part == "shelter":
        if scene.has_shelter:
            raise Refusal("The party already has shelter.")
        site.build_shelter(scene, who)
        if not (scene.party.camp and scene.party.camp.open):
            return Card("⛺ Building shelter", steps=True)
    elif action.part == "fire":
        camp = _open_camp(scene)
        if reason := "The fire is already lit." if camp.fire else site.cannot_light(scene):
            raise Refusal(reason, *[Offer("Gather fuel", Forage("fuel"))] * (not camp.fire))
        site.light_fire(scene, camp, who)
        run_errand(scene, [who], rule.relight_minutes)
    else:
        camp = _open_camp(scene)
        if camp.wards or not scene.held("warding-kit"):
            raise Refusal(
                "The wards are already set." if camp.wards else "Wards take a warding kit."
            )
        camp.wards = True
        pass_time(scene, rule.wards_minutes)
    return _redrawn(scene) if scene.party.camp else Card("⛺ The camp has gone cold", steps=True)


def _redrawn(scene: NowhereScene) -> Card:
    card = show(scene, ShowCamp())
    card.in_place = True
    return card


def show(scene: NowhereScene, _: ShowCamp) -> Card:
    camp, rule = _open_camp(scene), scene.tables.camping
    sleepers = line_up(scene, "long", "")
    watches = watches_kept(scene, sleepers)
    parts = {
        "Shelter": scene.has_shelter,
        "Fire": camp.fire,
        "Wards": camp.wards,
        f"Watch {watches}/{rule.watches_a_night}": watches == rule.watches_a_night,
    }
    key = site.quality_of(scene, camp, watched=watches == rule.watches_a_night)
    lines = [
        "  ".join(f"{'✅' if present else '▫️'} {part}" for part, present in parts.items()),
        f"{rule.qualities[key].text} {_next_rung(key, scene, camp)}".strip(),
    ]
    if not site.is_safe(scene, camp):
        lines.append("⚠️ This is an unsafe place to sleep. Light resters will keep watch.")
    awaited = _awaited(scene, camp)
    tonight = [
        _plan_line(scene, who, sleepers[who.id], who in awaited) for who in scene.party.people
    ]
    names = listed(who.name for who in awaited)
    waiting = f"Waiting on {names}." if names else "Everyone has orders. Press Ready to sleep."
    return Card(
        f"⛺ {rule.qualities[key].name} camp",
        lines,
        [Section("Tonight", tonight), Section("", [waiting])],
        _buttons(scene, camp),
        _menus(scene),
        Mood.CAMP,
        steps=bool(scene.party.pending),
        deadline=scene.party.deadline,
    )


def _next_rung(quality: str, scene: NowhereScene, camp: Camp) -> str:
    if quality == "comfortable":
        wards = (
            [] if camp.wards else ["wards" + " (a warding kit)" * (not scene.held("warding-kit"))]
        )
        return f"Fortified needs {listed([*wards, 'a full watch'])}."
    if quality == "basic":
        return f"Comfortable needs {'a fire' if scene.has_shelter else 'shelter'} too."
    return "Shelter or a fire would help." if quality == "desperate" else ""


def _plan_line(scene: NowhereScene, who: Traveller, sleeper: Sleeper, awaited: bool) -> str:
    plan = {**plan_of(scene, who), "mode": sleeper.mode}
    plan = {part: plan[part] for part in ("mode", "activity", "downtime") if part in plan}
    if sleeper.all_night:
        plan = {"activity": plan["activity"]}
    words = describe(scene, plan)
    if sleeper.watches:
        words.append(counted(len(sleeper.watches), "watch", "watches"))
    return f"{'⏳' if awaited else '✅'} {who.name}: {' · '.join(words)}"


def _buttons(scene: NowhereScene, camp: Camp) -> list[Offer]:
    lacking = {
        "shelter": ("Build shelter", not scene.has_shelter),
        "fire": ("Light fire", not camp.fire),
        "wards": ("Set wards", not camp.wards and scene.held("warding-kit") > 0),
    }
    return [
        Offer("Ready", Ready(), main=True),
        Offer("Ready, and every night", Ready(keep=True)),
        *(Offer(label, Improve(part)) for part, (label, wanted) in lacking.items() if wanted),
        Offer("Sleep now (GM)", Rest()),
    ]


def _menus(scene: NowhereScene) -> list[Menu]:
    rule = scene.tables.camping
    modes = [
        Offer(f"{mode.capitalize()} rest", Choose("mode", mode), hint=recovery.text)
        for mode, recovery in regime_of(scene).long.items()
    ]
    modes += [
        Offer(
            f"Light rest and {counted(count, 'watch', 'watches')}",
            Choose("watches", str(count)),
            hint=f"{count * rule.watch_hours} hours on guard, for half the Imagination.",
        )
        for count in range(1, rule.most_watches + 1)
    ]

    def pastimes(part: str, table: dict[str, Pastime]) -> list[Offer]:
        offers = [Offer(row.name, Choose(part, key), hint=row.text) for key, row in table.items()]
        return [*offers, Offer("Nothing", Choose(part, NONE))]

    return [
        Menu("How do you rest?", modes),
        Menu("What do you do before sleep?", pastimes("activity", rule.activities)),
        Menu("Any downtime? (light rest)", pastimes("downtime", rule.downtime)),
    ]
