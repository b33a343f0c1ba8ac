"""A service that notes each control that it shows, and a seat from which to play at it."""

import asyncio
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from bot.render.custom_ids import custom_id, encode_action, form_id
from bot.service.deadlines import post_pings
from rules.core.action import Press
from tests.whole.direct import ANN, BO, GM, SERVER, Service, Upload, User

FIRST_CHANNEL = 800_000_000_000_000_101
MOST_SEEDS = 300
PLAYED_AT = 1_798_000_000
TYPED = {
    "name": "Wren",
    "text": "1-3 Rain\n4-6 Shine",
    "item": "A ring",
    "home": "Osk",
    "totals": "9",
    "amount": "1",
}
"""What goes into the blanks of a kept form. The others are sent as they came."""
NEVER_PAGED = "Import", "Generate", "Plan"
"""These end in another action, which is what the reply belongs to."""


class Recorder(Service):
    def __init__(self, path):
        super().__init__(path)
        self.controls, self.seats, self.now = [], {}, PLAYED_AT
        self._channels = count(FIRST_CHANNEL)

    def new_channel(self):
        return next(self._channels)

    def post_pings(self):
        """Without sending them."""
        asyncio.run(post_pings(self._store, self.now))

    def begin(self, key, system, *, seed="kept", server=SERVER):
        """A campaign of Ann and Bo, named after its key."""
        seat = self.seats[key] = Seat(self, self.new_channel(), server)
        fixed = SimpleNamespace(token_hex=lambda _: seed)
        with patch("bot.features.campaigns.lifecycle.secrets", fixed):
            seat.gm("campaign start", name=key.replace("-", " ").title(), system=system)
        seat.do(ANN, "character create", name="Ann")
        seat.do(BO, "character create", name="Bø")
        return seat

    def begin_each(self, stories):
        """A campaign for each game's each story, which comes with a test of how it must end."""
        for system, named_stories in stories.items():
            for name, (story, is_wanted) in named_stories.items():
                tell = partial(self._tell, f"{system}-{name}", system, story)
                with_luck(self, tell, is_wanted)

    def _tell(self, key, system, story, seed):
        seat = self.begin(key, system, seed=seed)
        story(seat)
        return seat

    def send(self, user, action, upload=None, stamp=None):
        shown = super().send(user, action, upload, stamp)
        self._note(user, shown)
        self._note(user, shown.aside)
        for address, letter in shown.mail:
            is_dm = address > GM.id
            self._note(User(address).in_dm if is_dm else replace(user, channel=address), letter)
        return shown

    def _note(self, user, shown):
        def note(how, label, key, **more):
            kept = {"how": how, "label": label, "custom_id": key, **more, "user": asdict(user)}
            self.controls.append(kept)

        if form := shown.form:
            typed = {one.field: TYPED.get(one.field, one.value) for one in form.blanks}
            key = form_id(shown.reply.stamp, form.action, shown.reply.card.title)
            note("form", shown.reply.card.title, key, typed=typed)
            return
        for page in shown.pages:
            for button in page.buttons:
                note("button", button.label, button.custom_id)
            for select in page.selects:
                for label, value, _ in select.options:
                    if select.ticked is None:
                        note("menu", label, select.custom_id, value=value)
                    else:
                        note("checklist", label, select.custom_id, ticked=[value])
        is_view = shown.action and not (shown.refused or shown.action.writes)
        if is_view and shown.action.press is not Press.NEVER and not shown.reply.card.file:
            # Any view may run to several pages, and then its buttons carry it like this.
            key = custom_id(shown.reply.stamp._replace(page=0), encode_action(shown.action))
            if len(key) <= 100 and not type(shown.action).__name__.startswith(NEVER_PAGED):
                note("page", "◀ Back", key)


@dataclass(frozen=True)
class Seat:
    """One party's channel."""

    service: Recorder
    channel: int
    server: int = SERVER
    run_by: User = GM

    def here(self, user):
        return replace(user, channel=self.channel, server=self.server)

    def do(self, user, name, /, **options):
        return self.service.do(self.here(user), name, **options)

    def gm(self, name, /, **options):
        return self.do(self.run_by, name, **options)

    def ask(self, user, name, /, **options):
        """May be refused."""
        return self.service(self.here(user), name, **options)

    def press(self, user, control, **answers):
        shown = self.service.press(self.here(user), control, **answers)
        assert not shown.refused, shown.text
        return shown

    def fill(self, user, form, **answers):
        return self.press(user, form["Submit"], **answers)

    def upload(self, name, filename, text):
        return self.gm(name, file=Upload(filename, text.encode()))

    def rule(self, rule, value):
        self.gm("campaign settings", rule=rule, value=value)

    def adjust(self, what, amount, character=""):
        self.gm("gm adjust", what=what, amount=str(amount), character=character)

    def beside(self):
        return replace(self, channel=self.service.new_channel())

    def split(self, name, characters):
        other = self.beside()
        self.gm("party split", name=name, characters=characters, channel=named(other.channel))
        return other

    @property
    def context(self):
        return self.service.context(self.channel, self.server)

    @property
    def party(self):
        return self.context.scene.party


def undo_depth(actions):
    """Older history ages out as it always does, only sooner, which keeps the database small."""
    return patch("bot.store.undo.DEPTH", actions)


def named(key):
    """A channel or a role, as a command's option."""
    return SimpleNamespace(id=key)


def with_luck(service, play, is_wanted):
    """Play with the first seed whose dice bring about what is wanted."""
    for seed in map(str, range(MOST_SEEDS)):
        noted = len(service.controls)
        with service.trial():
            found = is_wanted(play(seed))
        del service.controls[noted:]
        if found:
            return play(seed)
    raise AssertionError(f"no seed brings about what is wanted of {play}")
