"""Where each fact of a format 1 export is to be found today.

A fact is a path and a value. One that no rule here speaks of must be where it was.
"""

import re
from functools import reduce
from operator import getitem

DAY, NOON, DAYS_MARCH = 1440, 720, 480
KINDS = {"night": "disturbance", "encounter": "meeting", "death": "dying"}
PAUSES = {
    "The party is not alone": "meeting",
    "This land can kill": "unprotected",
    "Nobody can rest": "relentless",
    "There is no shelter": "relentless",
    "There is not enough": "shortage",
}
DECISION_FIELDS = {
    ("quicksand", "stage"): "depth",
    ("quicksand", "count"): "rounds_under",
    ("ice", "count"): "rounds",
    ("cliff", "stage"): "target",
    ("cliff", "count"): "feet",
    ("fall", "count"): "wounds",
}
RENAMED = {
    "nowhere-land": {
        ("march", "hurried"): ("march", "test_owed"),
        ("schedule", "alarm"): ("alarm",),
        ("schedule", "alarm-at"): ("rest", "alarm_at"),
        ("schedule", "night"): ("rest", "encounter_at"),
    },
    "wwn": {
        ("march", "minutes"): ("march", "spent"),
        ("march", "hustled"): ("march", "hurried"),
        ("march", "wasted"): ("march", "astray"),
        ("march", "strained"): ("strained",),
        ("progress",): ("leg", "progress"),
        ("combing",): ("leg", "in_place"),
        ("schedule", "night"): ("rest", "encounter_at"),
    },
}


def as_of_today(export, path, value):
    """The facts that stand for one of `export`'s."""
    match path:
        case ("records", "parties", key, *place):
            party, system = export["records"]["parties"][key], export["campaign"]["system"]
            moved = _of_party(system, party, tuple(place), value)
            return {((*path[:3], *inner), found) for inner, found in moved.items()}
        case ("log", _, "events", _, "modifiers", at, part):
            modifiers = reduce(getitem, path[:5], export)
            return {((*path[:4], *inner), found) for inner, found in _of_roll(modifiers, at, part)}
        case ("dreams", at, "drift"):
            return {(("dreams", at, "strangeness"), value)}
        case ("dreams", _, "trace"):
            return {(path, value.replace(" drift:", " strangeness:"))}
    return {(path, value)}


def _of_roll(modifiers, at, part):
    is_note = [what.startswith(("TN", "→")) for what, _ in modifiers]
    place = is_note[:at].count(is_note[at])
    if is_note[at]:
        return [(("notes", place), re.sub("^(TN|→) ", "", " ".join(modifiers[at])))]
    return [(("modifiers", place, part), modifiers[at][part])]


def _of_party(system, party, path, value):
    if path in RENAMED[system]:
        return {RENAMED[system][path]: value}
    if path == ("journey", "forage"):
        return {path: value or None}
    if path[0] == "pending":
        moved = _of_decision(party["pending"][path[1]], path[2], value)
        return {(*path[:2], field): found for field, found in moved.items()}
    return (_of_company if system == "wwn" else _of_expedition)(party, path, value)


def _of_decision(decision, field, value):
    """The prompt and the options are now worked out, and `seeing` finds them on the screen."""
    kind, prompt = decision["kind"], decision["prompt"]
    match field:
        case "kind" if kind == "pause":
            return {"kind": next(new for words, new in PAUSES.items() if prompt.startswith(words))}
        case "kind":
            return {"kind": KINDS.get(kind, kind)}
        case "prompt" | "options" | "pauses_journey":
            return {}
        case "subject":
            return {"hazard": value} if value else {}
        case "stage" | "count":
            return {DECISION_FIELDS[kind, field]: value} if value else {}
    return {field: value}


def _of_expedition(party, path, value):
    is_on_the_road = party["journey"] and not party["rest"]
    match path:
        case ("searches", item):
            return {("ground", "searches", item): value}
        case ("schedule", what):
            return {("leg", "due", what): value / DAYS_MARCH}
        case ("stay",):
            return {("stay", "days"): value} if value else {path: None}
        case ("stay_mode",):
            return {("stay", "mode"): value} if party["stay"] else {}
        case ("march", "begun"):
            settled = {("leg", "settled", 0): "encounter", ("leg", "settled", 1): "hazard"}
            return settled if value else {}
        case ("march", "over"):
            return {("journey", "camps_first"): value} if is_on_the_road else {}
        case ("march", "astray") if party["position"]:
            return {("march", "delayed"): value}
        case ("march", "miles"):
            return {}  # They had only to be announced, and are among the party's already.
        case ("journey", "warned", _) if value not in ("food", "water"):
            return {}  # `test_upgraded_play` goes on without being stopped for them again.
    return _of_rests_by_modes(party, path, value)


def _of_rests_by_modes(party, path, value):
    match path:
        case ("rest", "quality") if party["rest"]["kind"] == "short":
            return {path: ""}
        case ("rest", "sleepers", who, "all_night"):
            return {("rest", "sleepers", who, "on_guard"): value}
        case ("rest", "sleepers", who, "focus" | "downtime" as part):
            return {("rest", "sleepers", who, "plan", part): value} if value else {}
        case (*who, "long_rest_day"):
            return {(*who, "long_rest_at"): None if value is None else value * DAY + NOON}
    return {path: value}


def _has_left_town(party):
    return party["left_town"] and party["position"] and party["position"]["progress"]


def _of_company(party, path, value):
    rest = party["rest"]
    match path:
        case ("searches", day):
            return {("ground", "days", [*party["searches"]].index(day)): int(day)}
        case ("schedule", "encounter"):
            return {("leg", "due", "encounter"): 0.5}
        case ("schedule", "alarm") if rest and rest["began"] + value < rest["ends"]:
            return {("rest", "alarm_at"): rest["began"] + value}
        case ("schedule", "alarm"):
            return {("alarm",): value}
        case ("hex_begun",):
            return {("leg", "settled", 0): "encounter"} if value else {}
    return _of_camps_and_rests(party, path, value)


def _of_camps_and_rests(party, path, value):
    match path:
        case ("camping",):
            return {("camp", "open"): True} if value else {}
        case ("chosen_need",):
            return {("camp", "chosen_need"): value} if value else {}
        case ("rested_day",):
            return {("characters", 0, "recovered_on"): value if value >= 0 else None}
        case ("rest", "is_night"):
            return {("rest", "kind"): "long" if value else "short"}
        case ("rest", "sentries", _):
            return {("rest", "sleepers", str(value), "on_guard"): True}
    return _of_belongings(party, path, value)


def _of_belongings(party, path, value):
    match path:
        case ("lights", at, 0):
            return {("lights", at, "item"): value.lower().replace(" ", "-")}
        case ("lights", at, 1):
            return {("lights", at, "until"): value}
        case (*who, "is_sentry"):
            return {(*who, "orders", "activity"): "sentry"} if value else {}
        case ("place", "features", _) if value == "town" and _has_left_town(party):
            return {}
        case ("left_town",) | ("lodged",) | ("food_counted",):
            return {}  # What they did to the place and the food is in `test_upgraded_play`.
    return {path: value}
