"""What falls due as time passes in the hexcrawl."""

from rules.calendar import DAY, MORNING, next_time
from rules.party import FOREVER
from rules.wwn.checks import save
from rules.wwn.dungeon import burn_lights, check_for_wanderers, next_turn
from rules.wwn.larder import spoil
from rules.wwn.mortality import close_graves, graves_close
from rules.wwn.needs import day_begun, settle_day
from rules.wwn.state import Adventurer, CrawlScene, March


def next_due(scene: CrawlScene) -> int:
    party, turn = scene.party, scene.tables.dungeons.turn_minutes
    now = party.minute
    due = [
        next_time(now, MORNING),
        *graves_close(scene),
        *[when for when, _ in party.perishable[:1]],
    ]
    due += [now + DAY - who.awake for who in _wakeful(scene)]
    due += [when for _, out in party.lights for when in (out - turn, out)]
    if party.dungeon:
        due.append(next_turn(scene, party.dungeon))
    return min(when for when in due if when > now)


def elapse(scene: CrawlScene, minutes: int) -> None:
    party = scene.party
    for who in _wakeful(scene):
        who.awake += minutes
        if who.awake >= DAY:
            _skip_night(scene, who)
    if party.minute % DAY == MORNING and party.fed_day < day_begun(party.minute - 1):
        settle_day(scene, day_begun(party.minute - 1), in_camp=False)
    if party.perishable:
        spoil(scene)
    if party.lights:
        burn_lights(scene)
    if party.dungeon:
        check_for_wanderers(scene, party.dungeon)
    close_graves(scene)
    for who in party.characters:
        who.options_left.clear()


def _wakeful(scene: CrawlScene) -> list[Adventurer]:
    rest = scene.party.rest
    return [] if scene.indoors or (rest and rest.is_night) else scene.party.people


def _skip_night(scene: CrawlScene, who: Adventurer) -> None:
    rule = scene.tables.nights
    who.awake, who.nights_skipped = 0, who.nights_skipped + 1
    toll = scene.roll(
        rule.skipped[min(who.nights_skipped, len(rule.skipped)) - 1], "Skipped night", who
    )
    for trait in ("stress", "strain"):
        scene.change(who, trait, toll, "no sleep")
    if not scene.party.journey:
        scene.party.march = March(hustled=scene.party.march.hustled)
    if who.nights_skipped < rule.saves_from:
        return
    saves = {"weary-body": "physical", "weary-mind": "mental"}
    failed = [condition for condition, kind in saves.items() if not save(scene, who, kind).success]
    if len(failed) == len(saves):
        failed.append("collapsed")
    who.conditions |= dict.fromkeys(failed, FOREVER)
    if failed:
        state = scene.tables.conditions[failed[-1]].name.lower()
        scene.tell(
            f"🥱 {who.nights_skipped} nights without sleep leave {who.name} {state}.", "collapse"
        )
