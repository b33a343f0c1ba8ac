"""A homebrew pack coming in, and keeping play within the tables that are in use."""

from functools import partial

from pydantic import TypeAdapter

from bot.features.imports.actions import ConfirmPack, ImportPack, PackSchema
from bot.features.imports.calendar_summary import year_lines
from bot.formats.calendars.reader import is_an_export
from bot.formats.files import LARGEST_TEXT_FILE
from bot.formats.packs.reader import Pack, read_pack
from bot.formats.packs.schema import schema_file
from bot.formats.packs.stored import fingerprint
from bot.formats.text import decode
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Present
from bot.store import drafts, maps
from rules.core.action import Action, Press, Role
from rules.core.actions.calendar import UseCalendar
from rules.core.card import Card, File, Mood, Offer, Section
from rules.core.consistency import Record, check_world
from rules.core.game_time import day_of
from rules.core.hex import TABLED_PARTS
from rules.core.linked import linked
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.engine.game import GameScene
from rules.engine.overlays import PACK, tables_for, tables_with
from rules.engine.pauses.awaited_rolls import forget_results
from rules.engine.time.pack_calendars import follow_pack
from rules.party.people.refitting import check_sheets, losses, refit
from rules.world.calendar.almanac import Almanac
from rules.world.weather.basis import keeping_lived_weather

MOST_LOSSES_SHOWN = 10
MOST_CALENDARS_SHOWN = 3
_DRAFT = TypeAdapter(Pack)


class UsePack(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    pack: Pack


def ask_pack_reader(context: PartyContext, _: ImportPack) -> Job:
    return Job(
        partial(_pack_in, context.scene.game.id), largest_upload=LARGEST_TEXT_FILE, long=True
    )


def _pack_in(system: str, content: bytes) -> UsePack:
    text = decode(content)
    if is_an_export(text):
        raise Refusal(
            linked("That is a calendar from another program. Attach it to /calendar import.")
        )
    return UsePack(read_pack(system, text))


def use_pack(context: PartyContext, action: UsePack) -> Card:
    """Unless it would take something off a sheet, which the GM must first agree to."""
    scene = context.scene
    traits = tables_for(scene.game, scene.campaign.house_rules, action.pack.stored).traits
    if not (lost := losses(scene.world, scene.tables.traits, traits)):
        return _put_to_use(context, action.pack)
    draft = drafts.keep(context.db, context.campaign, _DRAFT.dump_json(action.pack).decode())
    more = [f"And {len(lost) - MOST_LOSSES_SHOWN} more."] if len(lost) > MOST_LOSSES_SHOWN else []
    return Card(
        "📦 Change these sheets?",
        ["That pack drops these scores, or has no room for their values."],
        [Section("", [*lost[:MOST_LOSSES_SHOWN], *more])],
        [Offer("Use the pack", ConfirmPack(draft), main=True)],
        mood=Mood.DANGER,
        footer="Nothing has changed yet.",
        private=True,
    )


def confirm(context: PartyContext, action: ConfirmPack) -> Card:
    if not (draft := drafts.find(context.db, context.campaign, action.draft)):
        raise Refusal(
            linked("That pack is no longer waiting. Attach it to /campaign homebrew again.")
        )
    drafts.discard(context.db, context.campaign, action.draft)
    return _put_to_use(context, _DRAFT.validate_json(draft))


def _put_to_use(context: PartyContext, pack: Pack) -> Card:
    scene, (stored, summary) = context.scene, pack
    replaces = ["It takes the place of the earlier pack."] if scene.campaign.pack else []
    earlier = scene.tables
    on_the_date = follow_pack(scene, tables_for(scene.game, scene.campaign.house_rules, stored))
    with keeping_lived_weather(scene):
        scene.world.packs[PACK], scene.campaign.pack = stored, fingerprint(stored)
        scene.use_tables(tables_with(scene.game, scene.campaign, scene.world.packs))
    refit(scene, earlier.traits)
    if scene.tables.checks != earlier.checks:
        for each in scenes_of_all(scene):
            forget_results(each)
    check_still_fits(context, earlier, set())
    title = "📦 Homebrew in use" if stored else "📦 No homebrew in use"
    calendars, offers = _new_calendars(scene, earlier)
    return Card(
        title,
        [*summary, *replaces, *on_the_date],
        calendars,
        offers,
        mood=Mood.SECRET,
        private=True,
        steps=bool(scene.party.pending),
    )


def _new_calendars(scene: GameScene, earlier: GameTables) -> tuple[list[Section], list[Offer]]:
    """What was understood of each, and a button for each that is not in use."""
    known = earlier.calendars, scene.game.built_in_tables.calendars
    new = [
        (key, calendar)
        for key, calendar in scene.tables.calendars.items()
        if all(calendar != shelf.get(key) for shelf in known)
    ]
    sections, offers, dating = [], [], scene.campaign.dating
    for key, calendar in new[:MOST_CALENDARS_SHOWN]:
        if dating and dating.calendar == key:
            from_today = dating.first_day + day_of(scene.party.minute) - 1
            lines = year_lines(Almanac(calendar, from_today))
        else:
            almanac = Almanac.starting(calendar, 1)
            lines = [f"Choose it, and today is {almanac.full_name_of(1)}.", *year_lines(almanac)]
            offers.append(Offer(f"Use {calendar.name}", UseCalendar(key), main=True))
        sections.append(Section(f"📅 {calendar.name}", lines))
    return sections, offers


def check_still_fits(context: PartyContext, earlier: GameTables, changed: set[Record]) -> None:
    """Of a map, which may be large, only what changed or names something now lost is read."""
    scene = context.scene
    lost = [
        (part, key)
        for part, section in TABLED_PARTS.items()
        for key in getattr(earlier, section).keys() - getattr(scene.tables, section).keys()
    ]
    doubtful = maps.users_of(context.db, context.campaign, scene.campaign.map, lost)
    check_world(scene.tables, scene.world, changed | doubtful)
    if scene.tables is not earlier and scene.tables.traits != earlier.traits:
        check_sheets(scene.world, scene.tables.traits)


def give_schema(context: PartyContext, _: PackSchema) -> Job:
    return Job(partial(_schema, context.scene.game.id))


def _schema(system: str) -> Present:
    file = File(f"{system}.schema.json", schema_file(system))
    lines = ["Attach a YAML pack to /campaign homebrew. An editor can check it against this."]
    return Present(Card("📦 Homebrew", lines, file=file, private=True))
