"""Dice that fall as a test says, and a game to play with them and no database."""

from collections import defaultdict, deque

from rules.core.access import Actor, permit
from rules.core.actions.people import CreateCharacter
from rules.core.actions.road import Answer
from rules.core.campaign import Campaign, World
from rules.core.events import Changed, Rolled, Told
from rules.core.grid import USUAL_GRID
from rules.engine.overlays import PACK, tables_with
from rules.games.registry import GAMES
from rules.play import perform
from rules.world.calendar.day_names import COUNTED
from rules.world.maps.authoring.survey import check_playable, move_to_map, survey_of
from rules.world.maps.gazetteer import GAZETTEER, gazetteer_of
from rules.world.weather.fronts import FRONT_DICE
from rules.world.weather.periods import day_of_period, period_of
from rules.world.weather.table import SKY_DICE

GM = Actor(1, is_gm=True)
ALL_OFF = dict.fromkeys(("needs", "sleep", "navigation", "hazards", "dreams", "load"), "off") | {
    "encounters": "none"
}
USUAL_FACE = 4
"""On it the sky is overcast, nothing is met, four dice pass TN 16, and heavy sleep is dreamless."""
MIDDLING_FRONT = 128
"""On it every day is the usual one for its place and season."""


class ScriptedDice:
    def __init__(self):
        self._queued = defaultdict(deque)
        self._stuck = {FRONT_DICE: MIDDLING_FRONT}
        self._skies = {}

    def next(self, purpose, *faces):
        """The next dice rolled for this purpose, by its id."""
        self._queued[purpose].extend(faces)

    def always(self, purpose, face):
        self._stuck[purpose] = face

    def sky(self, minute, natural, stands=1, domain=1, rains=1):
        """The weather dice of the period with this minute in it: d12, d6, d12, d6."""
        self._skies[SKY_DICE, str(period_of(minute))] = natural, stands, domain, rains

    def front(self, minute, warmth=128, damp=128, wind=128, oddity=128, six=1, timing=128):
        """The dice of the day and night with this minute in them: d255s, and a d6."""
        day, luck = day_of_period(period_of(minute)), (MIDDLING_FRONT, oddity, six)
        self._skies[FRONT_DICE, str(day)] = warmth, damp, wind, *luck, *luck, timing

    def __call__(self, purpose, moment, /):
        faces = self._skies.get((purpose, moment))
        queue = deque(faces) if faces else self._queued[purpose]

        def die(sides):
            if not queue:
                return min(sides, self._stuck.get(purpose, USUAL_FACE))
            assert 1 <= queue[0] <= sides, f"{purpose} rolls a d{sides}"
            return queue.popleft()

        return die


def replace_map(scene, hexes, grid=USUAL_GRID):
    """As the store does it, with new records for the new map."""
    water = [key for key, terrain in scene.tables.terrains.items() if terrain.water]
    world, survey = scene.world, survey_of(hexes, water, grid)
    check_playable(scene.tables, survey)
    world.hexes = {str(coord): land for coord, land in hexes.items()}
    world.sightings, world.passages = {}, {}
    world.notebooks = {GAZETTEER: gazetteer_of(hexes, survey.start)}
    move_to_map(scene, survey)


class Game:
    """A party of average characters on Day 1 at 08:00, with their starting kit."""

    def __init__(self, *names, system="nowhere-land", dice=None, pack="", **house_rules):
        self.system, self.dice = (
            GAMES[system] if isinstance(system, str) else system,
            dice or ScriptedDice(),
        )
        self.campaign = Campaign(
            name="Test", system=self.system.id, seed="", house_rules=house_rules
        )
        self.party, self.world = self.system.party(id=1, name="Test"), World()
        self.world.parties["1"] = self.party
        self.world.packs[PACK] = self.campaign.pack = pack
        self.serial, self.scene = 1, None
        for name in names or ("Ann",):
            self.do(CreateCharacter(name), by=self.player(name))

    def player(self, name):
        return Actor(int.from_bytes(name.encode()[:6]) + 2, is_gm=False)

    def new_scene(self, by=GM):
        self.serial += 1
        return self.system.scene(
            game=self.system,
            tables=tables_with(self.system, self.campaign, self.world.packs),
            campaign=self.campaign,
            world=self.world,
            party=self.party,
            actor=by,
            dice=self.dice,
            serial=self.serial,
        )

    def do(self, action, by=GM):
        self.scene = self.new_scene(by)
        permit(by, action.role, self.party)
        return perform(self.scene, action)

    def answer(self, option, by=GM):
        offered = {one.id: one.action for one in self.question.options}
        return self.do(offered.get(option) or Answer(self.party.pending[0].id, option), by)

    @property
    def question(self):
        """That of the first decision on which play waits."""
        return self.party.pending[0].question(self.new_scene())

    def __getitem__(self, name):
        return next(who for who in self.party.characters if who.name == name)

    def clock(self):
        return COUNTED.at(self.party.minute)

    def held(self, item):
        return self.party.stores.get(item, 0)

    def rolls(self, purpose):
        """Of the last action."""
        return [e for e in self.scene.events if isinstance(e, Rolled) and e.key == purpose]

    @property
    def told(self):
        return "\n".join(event.text for event in self.scene.events if isinstance(event, Told))

    @property
    def causes(self):
        return [event.cause for event in self.scene.events if isinstance(event, Changed)]
