"""Someone who plays at random: any command with any options, and whatever is offered."""

from collections import Counter, deque
from types import SimpleNamespace

from discord import AppCommandOptionType as Kind

from rules.core.grid import Grid
from tests.calendar_files import as_bytes, simple_export
from tests.map_pictures import HexPicture, saved
from tests.whole.direct import ANN, BO, COMMANDS, CY, GM, RIVER, ROAD, SCREEN, SPARE, Upload

PLAYERS = ANN, BO, CY
CHANNELS = ROAD, RIVER, SPARE
WEIGHTS = {
    "travel": 25,
    "camp": 8,
    "rest": 8,
    "forage": 6,
    "hazard": 15,
    "gm scene": 5,
    "gm time": 4,
    "gm outfit": 1,
    "gm adjust": 5,
    "undo": 4,
    "redo": 3,
    "recap": 3,
    "note": 2,
    "supplies add": 2,
    "supplies cache": 2,
    "map import": 2,
    "character create": 3,
    "character bench": 4,
    "character move": 3,
    "party meet": 3,
    "party merge": 3,
    "party split": 3,
    "campaign settings": 3,
    **dict.fromkeys(["privacy erase", "privacy export", "privacy show", "help"], 0.1),
    "plan": 0.3,
    "map generate": 0.2,
    "campaign homebrew": 0.1,
    # The test does these itself, or they would end the campaign or hand it to someone else.
    **dict.fromkeys(["campaign start", "campaign import", "campaign delete"], 0),
    **dict.fromkeys(["campaign staff", "campaign starters"], 0),
}
ANSWERING = {"Answer", "AskForRoll", "GiveRoll", "RollForMe", "RollForTheAbsent", "SayHowItWent"}
CONFIRMING = {"ConfirmKey", "ConfirmPack", "GroupHexes", "ReplaceMap", "UsePicture"}
"""Both are pressed more often than not, or little that takes several presses would be finished."""
PAUSES = [*[0] * 20, 60, 600, 3600, 7 * 24 * 3600]
"""Real seconds between steps."""
WORDS = [
    *("Ann", "Bo", "Cy", "Dee", "Eve", "Ünal", "@everyone", "**[x](y)", "# 1", "#20001", "none"),
    *('"\\' * 25, "🜂" * 50, "é" * 100, " "),
]
TEXTS = {
    "amount": ["+1", "-1", "0", "2", "+5", "-0.25", "20", "x"],
    "dice": ["2d6+1", "4d6kh3", "3d6! to climb", "100d100", "1d1!", "d"],
    "characters": ["Ann", "Bo", "Cy", "Ann, Bo", "Dee, Eve"],
    "scores": [*[""] * 6, "Survival 3", "Survive 2", "Forma 1, Athletics 0", "HP 1"],
    "text": ["1-3 Wolves\n4-6 A tinker", "The tide goes out.\nDo you follow?", "drift " * 660],
    "totals": ["1", "9", "14", "25", "3 18", "12, 12, 12", "-4", "l3"],
    "columns": ["", "8", "5", "0"],
    "rows": ["", "6", "4", "999"],
    "first": ["", "0101", "0000", "x"],
    "weight": ["2 lb", "40 kg", "900 lb", "0", "x"],
    "price": ["5 sp", "2 gp 5 sp", "0", "x"],
    "when": ["tomorrow", "in 2 days", "3 March", "day 3 14:00", "full moon", "Monday", "x"],
    "date": ["3 March 1495", "29 Feb", "Stray Day 412", "1 Rime -5", "in 2 weeks", "3/4"],
    "hex": ["0101", "0202", "0304", "0403", "0505", "0606", "9999"],
    "hexes": ["0101 0505", "0202-0404", "0303+1", "all", "0101-", "9999"],
}
NUMBERS = {
    Kind.integer: [1, 1, 1, 2, 2, 3, 4, 6, 12, 30, 0, -1, 2**53],
    Kind.number: [1.0, 1.0, 2.0, 0.25, 0.5, 4.0, 8.0, 13.0, 30.0, 0.1, 0.0, -1.0, 2.0**53],
    Kind.boolean: [True, False],
}
MAPS = [
    b'0101 forest "Here"\n0102 hill\n0201 swamp\n0202 mountain village "There"\noption horizontal',
    b'0101 hill\n0102 grass village "Quay"\n0103 ocean\n0201 grass\n0202 lake\n0203 ocean\n'
    b'0104 grass town "Isle"\n0101-0102-0103 river',
    b"Hex,Name,Read aloud,Notes,Rumour\n0101,Toll,A rope.,Bandits.,Dear.\n0202,Ford,,Leeches.,",
    b"## 0102 Mill\n> It turns.\n\nNobody is in.\n\n## 0202 Well\nDry.\nRumour: It is deep.",
    saved(HexPicture().image()),
]
"""Two maps, two keys and a GM's picture."""
FILES = {
    "character import": b"name,kind\nFay,character\nGus,hireling\nMule,mount\n",
    "table import": b"1-2 Wolves\n3-6 A tinker with a secret\n",
    "calendar import": as_bytes(simple_export()),
    "campaign homebrew": b"paces:\n  normal:\n    name: Steady\n",
}


class Wanderer:
    def __init__(self, service, random, *, with_map):
        self._service, self._random, self._has_map = service, random, with_map
        self._names = [name for name in COMMANDS if with_map or not name.startswith("map ")]
        self._reweigh()
        self._offered = deque(maxlen=300)
        self._latest, self._pressed = [], Counter()
        self.doing = ""

    def _reweigh(self):
        """A spell of a few favourite commands reaches states that no even mix does."""
        leanings = self._random.choices([0, 1, 12], [3, 6, 1], k=len(self._names))
        self._weights = [
            WEIGHTS.get(name, 1) * leaning
            for name, leaning in zip(self._names, leanings, strict=True)
        ]

    def step(self):
        random = self._random
        if random.random() < 0.02:
            self._reweigh()
        self._service.now += random.choice(PAUSES)
        user = GM if random.random() < 0.7 else random.choice(PLAYERS)
        is_pressing = self._latest and random.random() < (0.7 if self._answers else 0.35)
        shown = self._press(user) if is_pressing else self._command(user)
        letters = [letter for _, letter in shown.mail]
        if controls := [one for part in (shown, shown.aside, *letters) for one in part.controls]:
            self._latest = controls
            self._offered += controls
        elif is_pressing and shown.refused and user is GM:
            self._latest = []
        return shown

    @property
    def _answers(self):
        return [control for control in self._latest if control.kind in ANSWERING | CONFIRMING]

    def _press(self, user):
        random = self._random
        (among,) = random.choices(
            [self._answers or self._latest, self._latest, self._offered], [7, 2, 1]
        )
        # Or a long menu would crowd out the lone button beside it.
        alike = Counter(one.kind for one in among)
        rarity = [1 / alike[one.kind] / (1 + self._pressed[one.kind]) for one in among]
        (control,) = random.choices(among, rarity)
        self._pressed[control.kind] += 1
        if control.kind == "EraseOwnData" and user is GM:
            user = ANN
        typed = {
            blank.field: self._text(blank.field)[: blank.longest]
            for blank in control.blanks
            if not blank.value or random.random() < 0.3
        }
        self.doing = f"{user.id % 10} presses {control.payload} {typed!s:.200}"
        return self._service.press(user, control, **typed)

    def _command(self, user):
        random = self._random
        (name,) = random.choices(self._names, self._weights)
        rows = self._service.db.execute("SELECT channel FROM records WHERE kind = 'parties'")
        in_use = [channel for (channel,) in rows if channel]
        anywhere = name in ("party create", "party move") or random.random() < 0.03
        user = user.at(random.choice((*CHANNELS, SCREEN) if anywhere else in_use))
        parameters = COMMANDS[name].parameters
        options = {
            option.display_name: self._value(user, name, option)
            for option in parameters
            if option.required or random.random() < min(0.5, 1 / len(parameters))
        }
        if name == "travel" and self._has_map and "to" not in options and random.random() < 0.7:
            options["direction"] = random.choice(Grid(pointy=random.random() < 0.2).directions)
        if name == "campaign settings" and "rule" in options:
            values = self._service.suggest(user, name, "value", rule=options["rule"])
            options["value"] = random.choice([*values] or ["3"])
        if name == "map import" and random.random() < 0.8:
            options = {"file": options["file"]}
        if name == "map generate":
            options = {"seed": str(random.random()), "columns": 6, "rows": 6}
        self.doing = f"{user.id % 10} in {user.channel % 10}: /{name} {options!s:.300}"
        return self._service(user, name, **options)

    def _value(self, user, name, option):
        random = self._random
        if option.choices:
            return random.choice(option.choices).value
        if option.type in NUMBERS:
            numbers = NUMBERS[option.type]
            value = random.choice(numbers if random.random() < 0.3 else numbers[:5])
            if option.min_value is None:
                return value
            return max(option.min_value, min(value, option.max_value))
        if option.type is Kind.attachment:
            return Upload("file", random.choice(MAPS) if name == "map import" else FILES[name])
        if option.type is not Kind.string:
            channel = SimpleNamespace(id=random.choice(CHANNELS))
            return channel if option.type is Kind.channel else random.choice(PLAYERS)
        if option.autocomplete and random.random() < 0.95:
            typed = random.choice(["", "", "e", "s", "r"])
            if suggested := self._service.suggest(user, name, option.display_name, typed):
                return random.choice([*suggested])
        return self._text(option.display_name)[: option.max_value]

    def _text(self, subject):
        return self._random.choice(TEXTS.get(subject, WORDS))
