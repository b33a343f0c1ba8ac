"""What today's code can store and a kept folder lacks, found from the schema and the shapes."""

import re
import sqlite3
from contextlib import closing
from dataclasses import MISSING, fields, is_dataclass
from typing import Literal, get_args, get_origin, get_type_hints

from bot.store import dreams
from bot.store.dreams import Dreamt
from bot.store.letters import Route
from bot.store.log import EVENTS
from bot.store.record_set import adapter
from bot.store.records import CAMPAIGN, STAFF, shapes_of
from bot.store.sightings import SIGHTINGS
from bot.store.staff import Staff
from rules.core.campaign import Campaign
from rules.core.events import Event
from rules.core.state.decision import Decision
from rules.games.registry import GAMES
from tests.kept.opening import read
from tests.kept.pressing import action_of
from tests.whole.permissions import CONTROLS

TAGS = "kind", "type", "status", "how"
"""Fields that say what sort of thing a record is. Each of their values must be kept."""


def _name(shape, field):
    """A field is named after the class that first declares it."""
    owners = [one for one in shape.__mro__ if field.name in vars(one).get("__annotations__", ())]
    return f"{owners[-1].__name__}.{field.name}"


def _default(field):
    return field.default if field.default_factory is MISSING else field.default_factory()


def _storable(shape, seen):
    """Each class within a shape, each of its fields, and each value of its tags."""
    if shape is Decision:
        for kind in Decision.kinds:
            yield from _storable(kind, seen)
    elif is_dataclass(shape) and shape not in seen:
        seen.add(shape)
        yield shape.__name__
        hints = get_type_hints(shape)
        for field in fields(shape):
            hint = hints[field.name]
            if field.name in TAGS and get_origin(hint) is Literal:
                yield from (f"{_name(shape, field)} = {tag}" for tag in get_args(hint))
            elif hint is not type(None):
                yield _name(shape, field)
                yield from _storable(hint, seen)
    else:
        for inner in get_args(shape):
            yield from _storable(inner, seen)


def _stored(value):
    """The same of a value. A field counts only where it is not its default."""
    if is_dataclass(value):
        yield type(value).__name__
        for field in fields(value):
            inner, name = getattr(value, field.name), _name(type(value), field)
            if field.name in TAGS:
                yield f"{name} = {inner}"
            if inner != _default(field):
                yield name
            yield from _stored(inner)
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _stored(inner)


def _shapes(system):
    return {CAMPAIGN: Campaign, STAFF: Staff, **shapes_of(GAMES[system])}


def _can_store(db):
    seen = set()
    for system in GAMES:
        yield f"game {system}"
        for kind, shape in _shapes(system).items():
            yield f"record {kind}"
            yield from _storable(shape, seen)
    for shape in (Event, Dreamt):
        yield from _storable(shape, seen)
    yield from (f"column {table}.{column}" for table, column in _columns(db))
    yield from (f"letter {route}" for route in Route)
    yield from (f"control {kind}" for kind in CONTROLS)


def _columns(db):
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return db.execute(f"{query} WHERE t.type = 'table'").fetchall()


def _has_stored(db, folder):
    query = "SELECT campaign, json_extract(state, '$.system') FROM records WHERE kind = ?"
    systems = dict(db.execute(query, (CAMPAIGN,)))
    yield from (f"game {system}" for system in systems.values())
    for key, kind, state in db.execute(
        "SELECT campaign, kind, state FROM records WHERE state > ''"
    ):
        base = kind.partition("@")[0]
        yield f"record {base}"
        if base != SIGHTINGS:
            yield from _stored(adapter(_shapes(systems[key])[base]).validate_json(state))
    # The database packs sightings into blocks, and an export has them one by one.
    for export in map(read, (folder / "exports").iterdir()):
        shape = dict[str, _shapes(export["campaign"]["system"])[SIGHTINGS]]
        yield from _stored(adapter(shape).validate_python(export["records"][SIGHTINGS]))
    for (events,) in db.execute("SELECT events FROM log"):
        yield from _stored(EVENTS.validate_json(events))
    for key in systems:
        yield from _stored([*dreams.of_campaign(db, key)])
    for table, column in _columns(db):
        if db.execute(f'SELECT 1 FROM {table} WHERE "{column}" NOT NULL').fetchone():
            yield f"column {table}.{column}"
    yield from (f"letter {route}" for (route,) in db.execute("SELECT route FROM letters"))
    yield from (f"control {action_of(one)}" for one in read(folder / "controls.json"))


def gaps(folder):
    """What is missing outright, and the fields that are kept only at their defaults."""
    address = f"{(folder / 'everything.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as db:
        lacking = sorted({*_can_store(db)} - {*_has_stored(db, folder)})
    fields_only = [one for one in lacking if re.fullmatch(r"\w+\.\w+", one)]
    return [one for one in lacking if one not in fields_only], fields_only
