"""One digest for the GM of what an action kept from the players."""

from bot.features.dreams.digest import add_copies
from bot.render.custom_ids import encode_action
from bot.render.report import summary
from bot.requests.context import PartyContext
from bot.requests.gm_calls import ShowNews
from bot.store import dreams, log
from bot.store.letters import Route
from rules.core.action import Role
from rules.core.card import Card, Mood, Section
from rules.core.events import GM, Changed, seen_by
from rules.core.refusal import Refusal
from rules.core.scene import IDS_PER_ACTION
from rules.engine.pauses.decisions import awaited_role, offers_now, waiting_lines
from rules.world.calendar.day_names import day_names


def send_digest(context: PartyContext, card: Card) -> None:
    scene = context.scene
    shown_already = card.private and scene.actor.is_gm
    secrets = [] if shown_already else seen_by(scene.events, {GM})
    if scene.dreams or any(isinstance(event, Changed) or not event.minor for event in secrets):
        context.post(
            Route.GM, context.staff.channel, encode_action(ShowNews(scene.serial)), scene.serial
        )


def show_news(context: PartyContext, action: ShowNews) -> Card:
    scene, entry = context.scene, log.find(context.db, context.campaign, action.number)
    if not entry:
        raise Refusal("That news is gone.")
    secrets = seen_by(entry.events, {GM})
    sections, _ = summary(secrets, {}, day_names(scene), scene.units, whole=True)
    card = Card(f"🔒 For the GM · {scene.party.name}", [], sections, mood=Mood.SECRET, private=True)
    pending = scene.party.pending
    is_new = pending and pending[0].id // IDS_PER_ACTION == entry.number
    if is_new and awaited_role(scene, pending[0]) is not Role.OWNER:
        card.sections.append(Section("", waiting_lines(scene)))
        card.offers += offers_now(scene)
    add_copies(context, card, dreams.of_action(context.db, context.campaign, entry.number))
    if not any(section.lines for section in card.sections):
        card.lines.append("Nothing was kept from the players.")
    return card
