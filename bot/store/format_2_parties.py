"""A party of format 1, in which each game kept its own march and rest, in today's shape.

The numbers here are those of that release's tables, which no pack could change.
"""

from bot.store.format_2_decisions import marks_of, upgraded_decision
from bot.store.format_2_ids import Ids, Json
from rules.core.game_time import DAY, HOUR, MORNING, NOON, next_time
from rules.core.state.goods import divided

_DAYS_MARCH = 8 * HOUR
_WATCH = 4 * HOUR
_MOST_WATCHES = 4
_NIGHT = 8 * HOUR
_HALFWAY = 0.5
_SPELLBOOKS = ("spellbook", "spell book", "spell-book", "grimoire")


def upgraded_house_rules(system: str, house_rules: dict[str, str]) -> dict[str, str]:
    """Sleep brought no dreams in WWN, and should not begin to unasked."""
    return {"dreams": "off"} | house_rules if system == "wwn" else house_rules


def upgraded_party(system: str, party: Json, ids: Ids) -> Json:
    """`party` is changed in place."""
    journey = party["journey"]
    party["pending"] = [*map(upgraded_decision, party["pending"])]
    party["halted_at"] = party["minute"] if journey else min(party["minute"], party["free_since"])
    if journey:
        journey["forage"] = journey["forage"] or None
        journey["warned"] = [mark for old in journey["warned"] for mark in marks_of(old, ids)]
    if system == "wwn":
        _upgrade_company(party, ids)
    else:
        _upgrade_expedition(party)
    if party["rest"] and party.get("camp"):
        party["camp"]["bedtime"] = party["rest"]["bedtime"]
    return party


def _rolled_already(due: dict[str, float], checks: list[str]) -> Json:
    """The faces were not kept, and are not read again once they are settled."""
    return {"rolls": {what: 1 if what in due else 6 for what in checks}, "settled": checks}


def _night_of(began: int, ends: int) -> int | None:
    morning = next_time(began, MORNING)
    return morning // DAY if ends >= morning else None


def _note_last_rest(who: Json, day_began: int, now: int) -> None:
    """Only the day of it was kept. One that was over by midnight was not that night's."""
    night = day_began // DAY + 1
    who["long_rest_at"], who["rested_night"] = day_began, night if now >= night * DAY else None


def _upgrade_expedition(party: Json) -> None:
    schedule, stay = party.pop("schedule"), party["stay"]
    mode = party.pop("stay_mode")
    party["stay"] = {"days": stay, "mode": mode} if stay else None
    party["ground"] = {"searches": party.pop("searches"), "odometer": party["miles"]}
    party["alarm"] = schedule.pop("alarm", None)
    encounter_at, alarm_at = schedule.pop("night", None), schedule.pop("alarm-at", None)
    if rest := party["rest"]:
        rest |= {"encounter_at": encounter_at, "alarm_at": alarm_at}
        _upgrade_rest_by_modes(rest)
    _upgrade_march_by_days(party, schedule)
    for who in party["characters"] + party["fallen"]:
        if (day := who.pop("long_rest_day")) is not None:
            _note_last_rest(who, day * DAY + NOON, party["minute"])


def _upgrade_march_by_days(party: Json, schedule: dict[str, int]) -> None:
    march, journey = party["march"], party["journey"]
    has_begun, is_over = march.pop("begun"), march.pop("over")
    del march["miles"]
    if party["position"]:
        # On a map, only a hazard cost time: a party that was lost went to the wrong hex.
        march["delayed"] = march.pop("astray")
    march["kept_pace"], march["test_owed"] = march["pace"], march["hurried"]
    march["hurried"] = march["walked"] if march["test_owed"] else 0
    due = {what: minute / _DAYS_MARCH for what, minute in schedule.items()}
    party["leg"] = {"paces": [*filter(None, [march["pace"]])], "walked": march["walked"]}
    if has_begun:
        party["leg"] |= {"due": due, **_rolled_already(due, ["encounter", "hazard"])}
    if journey and not party["rest"]:
        journey["marched_today"], journey["camps_first"] = has_begun and not is_over, is_over


def _upgrade_rest_by_modes(rest: Json) -> None:
    if rest["kind"] == "short":
        rest["quality"] = ""
    else:
        rest["night"] = _night_of(rest["began"], rest["ends"])
    for sleeper in rest["sleepers"].values():
        plan = {part: sleeper.pop(part) for part in ("focus", "downtime")}
        sleeper["plan"] = {part: choice for part, choice in plan.items() if choice}
        sleeper["is_alert"] = sleeper["mode"] == "light"
        sleeper["on_guard"] = sleeper.pop("all_night")


def _upgrade_company(party: Json, ids: Ids) -> None:
    schedule, rested_day = party.pop("schedule"), party.pop("rested_day")
    party["ground"] = {"days": [*map(int, party.pop("searches"))], "odometer": party["miles"]}
    party["lights"] = [
        # The pack that named it may have been taken away since it was lit.
        {"item": ids.gear.get(name, "torch"), "until": until}
        for name, until in party["lights"]
    ]
    party["alarm"] = schedule.get("alarm")
    _recount_food(party)
    _leave_town(party)
    _upgrade_camp(party)
    if party["rest"]:
        _upgrade_plain_rest(party, schedule.get("night"))
    _upgrade_leg_by_hexes(party, has_encounter="encounter" in schedule)
    _upgrade_march_by_watches(party)
    for who in party["characters"] + party["fallen"]:
        _upgrade_adventurer(who, party["minute"])
        if rested_day >= 0:
            who["recovered_on"] = rested_day
            _note_last_rest(who, rested_day * DAY + MORNING, party["minute"])
    if any(who["options_left"] for who in party["characters"]):
        party["rested_until"] = party["minute"]


def _recount_food(party: Json) -> None:
    """What had been eaten since the last count was still listed among the food that spoils."""
    eaten = party.pop("food_counted") - float(party["stores"].get("food", 0))
    _, party["perishable"] = divided(party["perishable"], eaten)


def _leave_town(party: Json) -> None:
    place, position = party["place"], party["position"]
    del party["lodged"]
    if party.pop("left_town") and position and position["progress"]:
        place["features"] = [feature for feature in place["features"] if feature != "town"]


def _upgrade_camp(party: Json) -> None:
    chosen_need, rest = party.pop("chosen_need"), party["rest"]
    if party.pop("camping"):
        party["camp"] = {"made": party["minute"], "open": True, "chosen_need": chosen_need}
    elif rest and rest["is_night"]:
        party["camp"] = {"made": rest["began"]}


def _upgrade_plain_rest(party: Json, encounter_at: int | None) -> None:
    """However early a party lay down, it slept in the night's last hours."""
    rest, alarm = party["rest"], party["alarm"]
    began, ends, sentries = rest["began"], rest["ends"], rest.pop("sentries")
    if rest.pop("is_night"):
        rest |= {"kind": "long", "bedtime": ends - _NIGHT, "night": _night_of(began, ends)}
    else:
        rest |= {"kind": "short", "bedtime": began}
    rest["encounter_at"] = encounter_at
    if alarm is not None and began + alarm < ends:
        rest["alarm_at"], party["alarm"] = began + alarm, None
    rest["sleepers"] = {
        str(who["id"]): {"minutes": ends - rest["bedtime"], "on_guard": who["id"] in sentries}
        for who in party["characters"]
    }


def _upgrade_leg_by_hexes(party: Json, *, has_encounter: bool) -> None:
    march, journey = party["march"], party["journey"]
    leg = party["leg"] = {"progress": party.pop("progress"), "in_place": party.pop("combing")}
    if party.pop("hex_begun"):
        pace = march["pace"] or (journey and journey["pace"])
        due = {"encounter": _HALFWAY} if has_encounter else {}
        leg |= {"paces": [pace] if pace else [], "walked": march["minutes"], "due": due}
        leg |= _rolled_already(due, ["encounter"])


def _upgrade_march_by_watches(party: Json) -> None:
    old, journey = party["march"], party["journey"]
    watch, into_watch = divmod(old["hustled"], _WATCH)
    party["strained"] = old["strained"]
    party["march"] = {
        "pace": old["pace"],
        "kept_pace": old["pace"],
        "spent": old["minutes"],
        "walked": old["minutes"],
        "hurried": old["hustled"],
        "navigated": f"watch {watch}" if into_watch else "",
        "astray": old["wasted"],
    }
    if journey and not party["rest"]:
        watches = _MOST_WATCHES if journey["push"] else journey["watches"]
        # A day was taken off the journey as soon as it had been marched.
        journey["marched_today"] = 0 < old["minutes"] < watches * _WATCH


def _upgrade_adventurer(who: Json, now: int) -> None:
    who["orders"] = {"activity": "sentry"} if who.pop("is_sentry") else {}
    # Whoever has gone longest without is served first.
    who["fed_at"] = now - who["days_without"].get("food", 0) * DAY
    who["watered_at"] = now - who["days_without"].get("water", 0) * DAY
    # Any item passed for a spellbook, so one who has translated must keep the means to.
    books = [item for item in who["attuned"] if any(word in item.lower() for word in _SPELLBOOKS)]
    who["spellbooks"] = books or ([*who["attuned"]] if who["translated"] else [])
