"""The real cogs, service, outbox and database with no Discord around them, for tests in bulk."""

import asyncio
import atexit
import logging
import pkgutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property, partial
from importlib import import_module
from itertools import count
from math import inf
from types import SimpleNamespace
from typing import NamedTuple

import orjson
import pytest
from discord import app_commands

from bot.gateway import widgets
from bot.gateway.delivery import Delivery
from bot.gateway.outbox import Outbox
from bot.gateway.small_maps import SmallMaps
from bot.render.custom_ids import Stamp, decode_action, encode_action, read_custom_id
from bot.requests.context import RequestContext, load_party
from bot.requests.request import Request
from bot.service import jobs
from bot.service.deadlines import pass_deadline, post_pings
from bot.service.runner import Runner
from bot.service.transaction import run_transaction
from bot.store import servers
from cogs.base import Cog
from rules.core.action import View
from rules.core.card import File
from tests.discord_limits import check_message, check_modal
from tests.whole.stand_ins import Inboxes, InlineStore, InlineWorkers, Screen

SERVER, ELSEWHERE = 700_000_000_000_000_001, 700_000_000_000_000_002
ROAD, RIVER, SCREEN, SPARE = range(800_000_000_000_000_001, 800_000_000_000_000_005)


@dataclass(frozen=True)
class User:
    id: int
    server: int = SERVER
    channel: int = ROAD
    roles: tuple = ()
    manages_server: bool = False

    def at(self, channel):
        return replace(self, channel=channel)

    @property
    def place(self):
        """Their channel, as a command's option."""
        return SimpleNamespace(id=self.channel)

    @property
    def in_dm(self):
        return User(self.id, 0, self.id + 1000)


GM, ANN, BO, CY, STRANGER = (User(900_000_000_000_000_001 + at) for at in range(5))
MANAGER = User(900_000_000_000_000_009, manages_server=True)


class Upload(NamedTuple):
    filename: str
    content: bytes

    def attached(self):
        async def read():
            return self.content

        return jobs.Upload(len(self.content), read)


class Control(NamedTuple):
    """A button, an entry of a menu or a checklist, or a form."""

    label: str
    stamp: Stamp
    payload: str
    blanks: tuple = ()
    ticked: tuple = ()

    @property
    def kind(self):
        return self.payload.partition("[")[0].rpartition(":")[2]


class _Asked(Exception):
    """Carries what a cog asked of the bot."""


class _Bot:
    async def play(self, _, action, upload=None):
        raise _Asked(action, upload)

    suggest = play


def _asked(coroutine):
    try:
        coroutine.send(None)
    except _Asked as asked:
        return asked.args
    raise AssertionError("a cog does nothing but ask the bot")


def _commands():
    for module in pkgutil.iter_modules(import_module("cogs").__path__, "cogs."):
        import_module(module.name)
    found = [command for cog in Cog.__subclasses__() for command in cog(_Bot()).walk_app_commands()]
    return {one.qualified_name: one for one in found if isinstance(one, app_commands.Command)}


COMMANDS = dict(sorted(_commands().items()))


def asked_by(user, name, /, **options):
    """The action and the upload that a command's cog makes of its options."""
    command = COMMANDS[name]
    names = {option.display_name: option.name for option in command.parameters}
    given = {names[option]: value for option, value in options.items()}
    interaction = SimpleNamespace(channel_id=user.channel)
    return _asked(command.callback(command.binding, interaction, **given))


def lighten(monkeypatch, seed="seed"):
    """Fix the dice, plan on two runs, and show what a picture is drawn from in its place."""
    monkeypatch.setattr(
        "bot.features.campaigns.lifecycle.secrets", SimpleNamespace(token_hex=lambda _: seed)
    )
    monkeypatch.setattr("rules.planner.survey.ROUNDS", (2,))

    def draw(subject, *_):
        return File("a.png", repr(subject).encode())

    for drawing in ("hexmap.draw_map", "chart.draw_chart", "month.drawing.draw_month"):
        monkeypatch.setattr(f"bot.pictures.{drawing}", draw)


def _check_page(page):
    parts = widgets.message(page)
    rows = parts["view"].to_components() if "view" in parts else []
    embeds = [parts["embed"].to_dict()]
    check_message({"content": parts.get("content"), "embeds": embeds, "components": rows})


def _entries(select):
    """Pressing an entry of a checklist ticks or unticks it, and leaves the rest as they are."""
    stamp, payload = read_custom_id(select.custom_id)
    if select.ticked is None:
        return [Control(label, stamp, value) for label, value, _ in select.options]
    return [
        Control(label, stamp, payload, ticked=tuple(sorted({*select.ticked} ^ {value})))
        for label, value, _ in select.options
    ]


@dataclass
class Shown:
    """Messages that have passed Discord's limits."""

    pages: list
    reply: object = None
    action: object = None
    refused: bool = False
    mail: list = field(default_factory=list)
    """The address and the `Shown` of each letter that followed."""
    followed: list = field(default_factory=list)
    """Pages for the actor alone, after the reply."""
    drafts: list = field(default_factory=list)
    """The `Shown` of each that the reply replaced."""

    def __post_init__(self):
        if self.form:
            check_modal(widgets.modal(self.reply.card.title, self.form, self.reply.stamp).to_dict())
        for page in self.pages:
            _check_page(page)

    @property
    def form(self):
        return self.reply and self.reply.card.form

    @property
    def private(self):
        return bool(self.form or self.reply.card.private)

    @cached_property
    def aside(self):
        return Shown(self.followed)

    @property
    def file(self):
        return self.reply.card.file.content

    @property
    def text(self):
        return "\n".join(f"{page.title}\n{page.body}\n{page.footer}" for page in self.pages)

    @property
    def everything(self):
        """All that reaches the reader's client, whether or not it is displayed."""
        return f"{self.pages} {self.form} {self.reply and self.reply.card.file}"

    @property
    def controls(self):
        if self.form:
            payload = encode_action(self.form.action)
            return [Control("Submit", self.reply.stamp, payload, tuple(self.form.blanks))]
        found = []
        for page in self.pages:
            found += [Control(one.label, *read_custom_id(one.custom_id)) for one in page.buttons]
            for select in page.selects:
                found += _entries(select)
        return found

    def __getitem__(self, label):
        found = [one for one in self.controls + self.aside.controls if one.label == label]
        assert found, f"nothing to press called {label!r} on {self.text}"
        return found[0]


class _BugsFail(logging.Handler):
    """The bot logs a bug and carries on, which a test must not."""

    def emit(self, record):
        pytest.fail(record.getMessage())


_LOOP = asyncio.new_event_loop()
atexit.register(_LOOP.close)


def _is_in_a_loop():
    try:
        return bool(asyncio.get_running_loop())
    except RuntimeError:
        return False


def _run(work):
    logger, handler = logging.getLogger("bot.faults"), _BugsFail()
    logger.addHandler(handler)
    try:
        if not _is_in_a_loop():
            return _LOOP.run_until_complete(work)
        with ThreadPoolExecutor(1) as thread:  # Loops do not nest.
            return thread.submit(_LOOP.run_until_complete, work).result()
    finally:
        logger.removeHandler(handler)


class Service:
    def __init__(self, path):
        self.path, self.delivers, self._interactions = path, True, count(1)
        self.now = 0
        """The real time, which stands still unless a test moves it."""
        self._store = InlineStore(path)
        self.writes = self._store.writes
        """How many rows each transaction wrote."""
        self._runner = Runner(self._store, InlineWorkers)
        fairness = self._runner.fairness
        fairness.users.burst = fairness.servers.burst = fairness.jobs.burst = inf

    @property
    def db(self):
        return self._store.db

    def restart(self):
        self.db.close()
        self._store.open()

    def start(self, system="nowhere-land"):
        self.do(GM, "campaign start", name="The Salt Road", system=system)
        self.do(ANN, "character create", name="Ann")
        self.do(BO, "character create", name="Bo")
        return self

    def __call__(self, user, name, /, **options):
        return self.send(user, *asked_by(user, name, **options))

    def do(self, user, name, /, **options):
        shown = self(user, name, **options)
        assert not shown.refused, f"/{name}: {shown.text}"
        return shown

    def press(self, user, control, **answers):
        typed = {blank.field: blank.value for blank in control.blanks} | answers
        action = decode_action(control.payload, typed, control.ticked)
        return self.send(user, action, stamp=control.stamp)

    def tick(self, user, shown, *labels):
        """Leave just these entries of the checklist ticked."""
        (select,) = (one for one in shown.pages[-1].selects if one.ticked is not None)
        values = {label: value for label, value, _ in select.options}
        stamp, payload = read_custom_id(select.custom_id)
        ticked = tuple(values[label] for label in labels)
        return self.press(user, Control("", stamp, payload, ticked=ticked))

    def suggest(self, user, name, option, typed="", rule=""):
        """Labels by value."""
        (found,) = (one for one in COMMANDS[name]._params.values() if one.display_name == option)
        interaction = SimpleNamespace(client=_Bot(), namespace=SimpleNamespace(rule=rule))
        action, _ = _asked(found._annotation.autocomplete(interaction, typed))
        found = _run(self._runner.suggest(self._request(user, action), action))
        return {value: label for label, value in found}

    def _request(self, user, action, stamp=None):
        where = {key: value for key, value in vars(user).items() if key != "id"}
        number, where["now"] = next(self._interactions), self.now
        return Request(action=action, user=user.id, interaction=number, stamp=stamp, **where)

    def send(self, user, action, upload=None, stamp=None):
        return _run(self._answer(self._request(user, action, stamp), upload and upload.attached()))

    async def _answer(self, request, upload):
        screen, inboxes, sending = Screen(), Inboxes(), []
        small_maps = SmallMaps(self._store, self._runner.jobs, sending.append)
        outbox = Outbox(inboxes, self._store, small_maps, sending.append)
        reply = await self._runner.reply_to(request, screen, upload)
        await Delivery(self._store, outbox, screen, request, reply).make()
        if self.delivers and not reply.has_mail:
            await outbox.send_due()  # As the client does every few seconds.
        for letters in sending:
            if self.delivers:
                await letters
            else:
                letters.close()
        mail = [(address, Shown(pages)) for address, pages in inboxes.take()]
        shown = Shown(screen.pages, reply, request.action, reply.is_refusal, mail, screen.followed)
        shown.drafts = [Shown(draft.pages, draft) for draft in screen.drafts]
        return shown

    def let_pass(self, **span):
        """Real time. Returns what the client's next round sends."""
        self.now += int(timedelta(**span).total_seconds())
        return _run(self._do_rounds())

    async def _do_rounds(self):
        for party in servers.overdue(self.db, self.now):
            await pass_deadline(self._store, party, self.now)
        await post_pings(self._store, self.now)
        inboxes, sending = Inboxes(), []
        small_maps = SmallMaps(self._store, self._runner.jobs, sending.append)
        await Outbox(inboxes, self._store, small_maps, sending.append).send_due()
        for letters in sending:
            await letters
        return [Shown(pages) for _, pages in inboxes.take()]

    def _serve(self, request):
        """One transaction, for a test that steps in between a job and its result."""
        return self._store.transact(partial(run_transaction, path=self.path, request=request))

    def sweep(self, now):
        _run(self._store.write_in_stages(partial(servers.sweep, now=now)))

    @contextmanager
    def trial(self):
        """Whatever is done inside is rolled back. Jobs read the database as it was before."""
        self.db.execute("SAVEPOINT trial")
        try:
            yield
        finally:
            self.db.execute("ROLLBACK TO trial")
            self.db.execute("RELEASE trial")

    def context(self, channel=ROAD, server=SERVER):
        request = self._request(User(GM.id, server, channel), View())
        context = RequestContext(self.db, self.path, request)
        return load_party(context, context.party_here())

    def party(self, channel=ROAD):
        return self.context(channel).scene.party

    def records(self):
        rows = self.db.execute("SELECT kind, key, state FROM records WHERE state IS NOT NULL")
        return {(kind, key): state for kind, key, state in rows}


def rows_of(db):
    """Every row of every table, as text."""
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {
        table: [
            orjson.dumps(row, default=bytes.decode).decode()
            for row in db.execute(f"SELECT * FROM {table}")
        ]
        for table in tables
    }


def tables_holding(service, *words):
    rows = rows_of(service.db)
    return {table for table in rows if any(str(word) in str(rows[table]) for word in words)}
