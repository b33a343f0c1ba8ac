"""What those who have just rested can do: first aid, spells and attunement."""

from rules.actions.night import AskToAttune, Attune, GiveFirstAid, WorkOnSpells
from rules.card import Blank, Card, Form, Menu, Offer
from rules.names import LONGEST_NAME, fold, tidy
from rules.refusal import Refusal
from rules.words import listed
from rules.wwn.checks import check_able
from rules.wwn.state import Adventurer, CrawlScene

OPTIONS = ("heal", "prepare", "translate", "attune")


def rest_menus(scene: CrawlScene) -> list[Menu]:
    party = scene.party
    if not any(who.options_left for who in party.characters):
        return []
    offers = [
        Offer(
            f"First aid for {who.name}",
            GiveFirstAid(who.ref),
            hint=f"{who['hp']}/{who['hp-max']} HP",
        )
        for who in party.characters
        if who["hp"] < who["hp-max"]
    ]
    offers += [
        Offer("Prepare spells", WorkOnSpells("prepare")),
        Offer("Translate a spell", WorkOnSpells("translate"), hint="From an attuned spellbook"),
        Offer("Attune to an item, or give one up", AskToAttune()),
    ]
    return [Menu("While you rested…", offers)]


def _rested(scene: CrawlScene, option: str, skill: str) -> Adventurer:
    """The actor's best character who can still take the option."""
    own = [who for who in scene.playable() if option in who.options_left]
    if not own:
        raise Refusal(
            "That takes a rest, once each. Sentries get none, and it passes when time does."
        )
    return check_able(scene, max(own, key=lambda who: who[skill]))


def first_aid(scene: CrawlScene, action: GiveFirstAid) -> Card:
    rule, healer, patient = (
        scene.tables.nights,
        _rested(scene, "heal", "heal"),
        scene.find(action.patient),
    )
    if patient["hp"] >= patient["hp-max"]:
        raise Refusal(f"{patient.name} is unhurt.")
    if patient["strain"] + rule.first_aid_strain > patient["con"]:
        raise Refusal(f"{patient.name} can take no more System Strain, so first aid fails.")
    healed = scene.roll(f"{rule.first_aid}{healer['heal']:+}", "First aid", healer, shown=True)
    scene.change(patient, "hp", max(0, healed), "first aid")
    scene.change(patient, "strain", rule.first_aid_strain, "first aid")
    return Card(f"🩹 {healer.name} tends {patient.name}", menus=rest_menus(scene), steps=True)


def work_on_spells(scene: CrawlScene, action: WorkOnSpells) -> Card:
    who = _rested(scene, action.work, "magic")
    if action.work == "translate":
        if not who.attuned:
            raise Refusal(
                f"{who.name} must be attuned to the spellbook.", Offer("Attune", AskToAttune())
            )
        who.translated += scene.tables.nights.translations
    who.options_left.remove(action.work)
    scene.tell(
        f"{who.name} "
        + ("translates a spell." if action.work == "translate" else "prepares spells.")
    )
    return Card("✨ Spellwork")


def most_attuned(scene: CrawlScene, who: Adventurer) -> int:
    return scene.tables.nights.attunements + max(0, who["magic"])


def ask_to_attune(scene: CrawlScene, _: AskToAttune) -> Card:
    who = _rested(scene, "attune", "magic")
    hint = f"Or name one to give up: {listed(who.attuned, 'or')}" if who.attuned else ""
    return Card(
        f"Attune {who.name}",
        form=Form(Attune(), [Blank("item", "Which item?", LONGEST_NAME, hint=hint)]),
    )


def attune(scene: CrawlScene, action: Attune) -> Card:
    who, item = _rested(scene, "attune", "magic"), tidy(action.item, "item")
    if held := next((name for name in who.attuned if fold(name) == fold(item)), None):
        who.attuned.remove(held)
        scene.tell(f"{who.name} gives up {held}.")
    elif len(who.attuned) >= most_attuned(scene, who):
        raise Refusal(f"{who.name} can hold no more than {listed(who.attuned)}. Give one up first.")
    else:
        who.attuned.append(item)
        scene.tell(
            f"{who.name} attunes to {item}: {len(who.attuned)} of {most_attuned(scene, who)}."
        )
    who.options_left.remove("attune")
    return Card("✨ Attunement")
