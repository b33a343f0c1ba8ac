"""Every option of every command, alone and in pairs: each must make a difference or be refused.

An option's values come from its type or its own autocomplete, so a new one is tried unasked.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from types import SimpleNamespace

from discord import AppCommandOptionType as Kind

from rules.games.registry import GAMES
from tests.calendar_files import as_bytes, note, simple_export
from tests.whole.direct import (
    ANN,
    BO,
    COMMANDS,
    CY,
    GM,
    RIVER,
    SPARE,
    STRANGER,
    Service,
    Upload,
    lighten,
)

MAP = "\n".join(f"{x:02}{y:02} grass" for x in range(1, 4) for y in range(1, 41)).encode()
HILL = SPARE + 2
SPARES = [SimpleNamespace(id=SPARE), SimpleNamespace(id=SPARE + 1)]
BY_TYPE = {
    Kind.boolean: [True, False],
    Kind.integer: [1, 2],
    Kind.number: [1, 2],
    Kind.string: ["Zed", "Yan"],
    Kind.user: [STRANGER, BO],
    Kind.role: SPARES,
    Kind.channel: SPARES,
}
BY_NAME = {
    "amount": [1, 2],
    "centre": ["0208", "0240"],
    "character": ["Ann", "Bo"],
    "characters": ["Ann", "Bo"],
    "columns": [4, 5],
    "date": ["tomorrow", "in 3 days"],
    "day": ["1", "2"],
    "hex": ["0205", "0206"],
    "hexes": ["0205 0206", "0207 0208"],
    "item": ["food", "tent"],
    "km": [5, 50],
    "miles": [3, 30],
    "minutes": [60, 30],
    "price": ["5 sp", "2"],
    "rows": [4, 5],
    "scores": ["Survival 2", "Survive 2"],
    "temperature": ["10", "30"],
    "to": ["0201"],
    "weight": ["9 lb", "2"],
}
BY_COMMAND = {
    "calendar add": {"when": ["tomorrow", "in 3 days"], "repeat": ["weekly", "yearly"]},
    "calendar remove": {"event": ["Zed", "Yan"]},
    "campaign settings": {"rule": ["encounters"], "value": ["common", "none"]},
    "character mark": {"amount": ["+1", "-1"]},
    "character retire": {"character": ["Ann", "Gil"], "bring_back": ["Bo"]},
    "character claim": {"character": ["Fay", "Gus"]},
    "character create": {"name": ["Zed", "Fay"]},
    "check": {
        "test": ["athletics", "forma", "mental", "strength", "notice"],
        "total": [5, 6],
        "target": [9, 10],
    },
    "gm adjust": {"what": ["food", "exhaustion", "stress"], "amount": ["+1", "+2"]},
    "gm revive": {"character": ["Ann", "Bo"]},
    "gm scene": {"remove": ["river"], "domain": ["none", "ashen-wastes"]},
    "gm time": {"hours": [30, 31]},
    "hazard": {"kind": ["heat", "hail", "blizzard", "quicksand", "cliff", "fall", "poison"]},
    "map paint": {"line": ["road", "river"]},
    "map reveal": {"hex": ["0220", "0230"]},
    "plan": {"days": [1], "km": [8], "miles": [5], "pace": ["normal"], "to": ["0207"]},
    "roll": {"dice": ["1d1", "2d1"]},
    "supplies cache": {"item": ["food", "torch"]},
    "travel": {"days": [1, 2], "watches": [1, 3], "direction": ["north"]},
}
ROSTER = Upload("roster.csv", b"name\nFay\nGus\n")
BELOW = [("dungeon enter", {})]
BEFORE = {
    "calendar remove": [
        [("calendar add", {"text": text, "when": "Day 9"}) for text in ("Zed", "Yan")]
    ],
    "campaign staff": [[("campaign staff", {"add_gm": BO, "gm_role": SimpleNamespace(id=5)})]],
    "dungeon enter": [[], BELOW],
    "dungeon light": [[("supplies add", {"item": "oil", "amount": 1}), *BELOW]],
    "dungeon turn": [BELOW],
    "gm interrupt": [[], [("gm interrupt", {}), ("rest", {})]],
    "gm scene": [[], [("gm scene", {"add": "river"})]],
    "gm revive": [[("gm death", {"character": name}) for name in ("Ann", "Bo")]],
    "character retire": [[("character retire", {"character": "Bo"})]],
    "character claim": [[("character import", {"file": ROSTER})]],
    "character create": [[("character import", {"file": ROSTER})]],
    "forage": [[("gm adjust", {"what": "water", "amount": "1"})]],
    "supplies cache": [
        [("supplies cache", {"item": item, "amount": 3}) for item in ("food", "torch")]
    ],
    "log": [[("gm time", {"hours": 24})]],
    "travel": [[], [("travel", {"days": 1}), ("travel", {"days": 1, "direction": "south"})]],
    "track": [[], [("campaign settings", {"rule": "targets", "value": "environment"})]],
}
"""The situations in which a command is tried, as what the GM does first."""
FILES = {
    "calendar import": Upload("export.json", as_bytes(simple_export([note("Fair")]))),
    "campaign homebrew": Upload("pack.yaml", b"paces:\n  normal:\n    name: Steady\n"),
    "character import": ROSTER,
    "map import": Upload("map.txt", MAP),
    "table import": Upload("More.txt", b"1 Rain\n2 Snow"),
}
ELSEWHERE = {"campaign import", "campaign start", "party create", "party move"}
MAPPED = ("map ", "note", "travel", "plan", "track", "gm scene")
"""What the map can bear on, which is tried both on it and off it."""
LIMITS = {
    "/gm scene remove",
    "/travel days",
    "/travel km",
    "/travel miles",
    "/travel push",
    "/travel watches",
}
"""These can be met already, so beside each other option only some values must show them."""
FOR_PICTURES = {"/map import columns", "/map import rows"}
"""A picture's preview reads what a trial has not committed, so `test_own_map` tries these."""
USED, REFUSED, IGNORED = "used", "refused", "ignored"


def campaign(path, system, *, on_map):
    service = Service(path).start(system)
    do = service.do
    do(GM, "character create", name="Gil")
    do(GM, "campaign settings", rule="encounters", value="none")
    do(GM.at(RIVER), "party create", name="The River")
    do(CY.at(RIVER), "character create", name="Cy")
    do(GM.at(HILL), "party create", name="The Hill")
    do(GM.at(HILL + 1), "campaign start", name="Another")
    for player, name in ((ANN, "Ann"), (BO, "Bo")):
        do(player, "dream delivery", where="dm")
        do(GM, "dream send", character=name, text="A bell")
    do(GM, "dream limits", avoid="spiders, fire")
    for name in ("Rumours", "Gossip"):
        do(GM, "table import", file=Upload(f"{name}.txt", b"1-3 Wolves\n4-6 Bears"))
    if on_map:
        do(GM, "map import", file=FILES["map import"])
        for gm in (GM, GM.at(RIVER), GM.at(HILL)):
            do(gm, "map place", hex="0208")
        do(GM, "map reveal", hex="0205", radius=4)
    return service


class Walk:
    """One command in one situation."""

    def __init__(self, service, command):
        self.service, self.command, self.outcomes = service, command, {}
        self.user = replace(GM.at(SPARE) if command in ELSEWHERE else GM, manages_server=True)
        options = COMMANDS[command].parameters
        self.values = {option.display_name: self.values_of(option) for option in options}
        self.required = [option.display_name for option in options if option.required]

    def values_of(self, option):
        name = option.display_name
        if given := BY_COMMAND.get(self.command, {}).get(name) or BY_NAME.get(name):
            return given
        if self.command == "campaign import":
            return [Upload("campaign.json", self.service.do(GM, "campaign export").file)]
        if option.type is Kind.attachment:
            return [FILES[self.command]]
        if option.choices:
            return [choice.value for choice in option.choices]
        if option.autocomplete:
            words = [*self.service.suggest(self.user, self.command, name, rule="encounters")]
            if len(words) > 1:
                return words if len(words) <= 3 else words[1:3]
        if option.type is Kind.boolean and option.default is False:
            return [True]
        return BY_TYPE[option.type]

    def outcome(self, given):
        """What is shown and what is kept, or None for a refusal. `given` indexes the values."""
        key = frozenset(given.items())
        if key not in self.outcomes:
            service = self.service
            with service.trial():
                typed = {name: self.values[name][at] for name, at in given.items()}
                shown = service(self.user, self.command, **typed)
                seen = shown.text, shown.private, shown.form, shown.reply.card.file
                sent = [letter.text for _, letter in shown.mail]
                kept = service.db.execute("SELECT state FROM records").fetchall()
                self.outcomes[key] = None if shown.refused else (seen, sent, kept)
        return self.outcomes[key]

    def choices(self, name):
        return [{name: at} for at in range(len(self.values[name]))]

    def settings_for(self, name):
        """Whatever else is required, with at most one other option."""
        required = [self.choices(other) for other in self.required if other != name]
        optional = [other for other in self.values if other not in (name, *self.required)]
        beside = [{}, *(choice for other in optional for choice in self.choices(other))]
        for parts in product(*required, beside):
            yield {other: at for part in parts for other, at in part.items()}

    def verdicts(self):
        """For each option in each setting: what stood beside it, and what became of it."""
        for name in self.values:
            for setting in self.settings_for(name):
                tries = [self.outcome(setting | choice) for choice in self.choices(name)]
                without = [] if name in self.required else [self.outcome(setting)]
                first, *rest = tries + without
                if not any(tries):
                    verdict = REFUSED
                else:
                    verdict = IGNORED if rest and all(one == first for one in rest) else USED
                beside = {other: self.values[other][at] for other, at in setting.items()}
                yield f"/{self.command} {name}", beside, verdict


def walk(service, *, on_map):
    for command in COMMANDS:
        if on_map and not command.startswith(MAPPED):
            continue
        for before in BEFORE.get(command, [[]]):
            with service.trial():
                for step, options in before:
                    service(GM, step, **options)
                for option, beside, verdict in Walk(service, command).verdicts():
                    setting = [*beside] if option in LIMITS else (beside, before)
                    yield option, setting, verdict


def test_an_option_makes_a_difference_or_is_refused(tmp_path, monkeypatch):
    lighten(monkeypatch)
    verdicts = defaultdict(set)
    for system, on_map in product(GAMES, (False, True)):
        service = campaign(tmp_path / f"{system}-{on_map}.db", system, on_map=on_map)
        for option, setting, verdict in walk(service, on_map=on_map):
            verdicts[option, f"in {system}{' on a map' * on_map}, beside {setting}"].add(verdict)
        service.db.close()
    ignored = [key for key, found in verdicts.items() if IGNORED in found and USED not in found]
    ignored = [" ".join(key) for key in ignored]
    assert not ignored, "\n".join(ignored)
    # Or the values tried are all refused, and prove nothing.
    used = {option for (option, _), found in verdicts.items() if USED in found}
    assert {option for option, _ in verdicts} - used == FOR_PICTURES
