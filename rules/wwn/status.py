"""How a hexcrawl party and its members are described, and what they might do next."""

from rules.actions.night import MakeCamp, Rest
from rules.actions.people import AskToJoin, Restock
from rules.actions.road import Forage, Travel
from rules.calendar import DAY, date_of
from rules.card import Offer
from rules.shared.characters import burdens
from rules.shared.journeys import onward_offers
from rules.words import counted, listed
from rules.wwn.checks import save_target
from rules.wwn.dungeon import dungeon_offers
from rules.wwn.march import watch_minutes
from rules.wwn.mortality import stand_in_offers
from rules.wwn.options import most_attuned
from rules.wwn.state import Adventurer, CrawlScene


def clock(scene: CrawlScene) -> str:
    minute, watch = scene.party.minute, watch_minutes(scene)
    if scene.indoors:
        return date_of(minute)
    return f"{date_of(minute)}, watch {minute % DAY // watch + 1} of {DAY // watch}"


def next_steps(scene: CrawlScene) -> list[Offer]:
    party = scene.party
    if not party.people:
        return [*stand_in_offers(scene), Offer("Join", AskToJoin(), main=True)]
    if party.dungeon:
        return [*dungeon_offers(scene), *stand_in_offers(scene)]
    day_done = party.march.minutes >= scene.tables.roads.usual_watches * watch_minutes(scene)
    travel = onward_offers(scene, Travel(party.march.pace), "Travel on" if day_done else "Travel")
    night = (
        Offer("Sleep", Rest(), day_done) if scene.indoors else Offer("Camp", MakeCamp(), day_done)
    )
    offers = [night, *travel] if day_done else [*travel, night]
    if scene.indoors:
        offers.append(Offer("Restock", Restock()))
    elif not party.march.hustled:
        offers.append(Offer("Forage", Forage()))
    return offers + stand_in_offers(scene)


def arrive(scene: CrawlScene) -> None:
    carried = [
        scene.tables.gear[item].name.lower()
        for item in ("water", "fuel")
        if not scene.is_free(item)
    ]
    if scene.indoors:
        scene.tell("Beds, wells and a market. Time follows the story here.")
    else:
        scarce = f" The party must carry its {listed(carried)}." if carried else ""
        scene.tell(f"Foraging here is against {scene.terrain.forage}.{scarce}")


def occupied(scene: CrawlScene) -> str:
    party = scene.party
    return "resting" if party.rest else f"in {party.dungeon.name}" if party.dungeon else ""


def ailments(scene: CrawlScene, who: Adventurer) -> list[str]:
    wants = [f"{counted(days, 'day')} without {item}" for item, days in who.days_without.items()]
    skipped = [f"{counted(who.nights_skipped, 'night')} skipped"] if who.nights_skipped else []
    return [*burdens(scene, who), *wants, *skipped]


def sheet(scene: CrawlScene, who: Adventurer) -> list[str]:
    saves = [
        f"{save.name} {save_target(scene, who, key)}+"
        for key, save in scene.tables.checks.saves.items()
    ]
    lines = [f"Standing orders: {'sentry' if who.is_sentry else 'none'}", " · ".join(saves)]
    if who.attuned:
        lines.append(
            f"Attuned, {len(who.attuned)} of {most_attuned(scene, who)}: {listed(who.attuned)}"
        )
    return lines + [f"Translated: {counted(who.translated, 'spell')}"] * bool(who.translated)
