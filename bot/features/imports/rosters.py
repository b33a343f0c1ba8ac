"""A roster of characters coming in. The file is read in the worker."""

from functools import partial

from bot.features.imports.actions import ImportRoster, RosterTemplate
from bot.formats.files import LARGEST_TEXT_FILE
from bot.formats.problems import refusal_listing
from bot.formats.roster import Roster, read_roster, roster_template
from bot.formats.text import decode
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from rules.core.action import Action, Press, Role
from rules.core.card import Card, File
from rules.core.names import choose
from rules.core.refusal import Refusal
from rules.core.schema.sheet import Trait
from rules.core.state.party import MOST_CHARACTERS
from rules.core.words import counted, listed
from rules.party.people.characters import KINDS, claim_menus, enlist
from rules.party.people.typed_scores import as_on_the_sheet, example_scores, readable_traits


class Recruit(Action, role=Role.GM, press=Press.NEVER):
    roster: Roster


def ask_roster_reader(context: PartyContext, _: ImportRoster) -> Job:
    tables = context.scene.tables
    traits = readable_traits(tables) if example_scores(tables) else {}
    return Job(partial(_roster_in, traits), largest_upload=LARGEST_TEXT_FILE)


def _roster_in(traits: dict[str, Trait], content: bytes) -> Recruit:
    return Recruit(read_roster(decode(content), traits))


def recruit(context: PartyContext, action: Recruit) -> Card:
    scene, problems = context.scene, []
    if len(action.roster.recruits) > (room := MOST_CHARACTERS - len(scene.party.roster)):
        raise Refusal(
            f"Nobody was imported: {scene.party.name} has room for {room} more, and that roster "
            f"has {len(action.roster.recruits)}. A party can have {MOST_CHARACTERS} members."
        )
    for row in action.roster.recruits:
        scores = as_on_the_sheet(scene.tables, row.scores)
        try:
            enlist(scene, row.name, choose(row.kind or "character", KINDS, "kind"), scores, 0)
        except Refusal as refusal:
            problems.append(f"Line {row.line}: {refusal.reason}")
    if problems:
        raise refusal_listing("Nobody was imported.", problems, len(problems))
    names = [row.name for row in action.roster.recruits]
    return Card(
        f"👋 {counted(len(names), 'newcomer')}",
        [f"{listed(names)}. Players, claim yours below.", *action.roster.remarks],
        menus=claim_menus(scene),
    )


def give_template(context: PartyContext, _: RosterTemplate) -> Card:
    traits = context.scene.tables.traits.items()
    given = {key: t for key, t in traits if t.group != "burden" and (t.stretches or not t.limit)}
    content = roster_template(given)
    lines = ["One row for each character. Only the name is needed. Then use /character import."]
    return Card("📋 Roster template", lines, file=File("roster.csv", content), private=True)
