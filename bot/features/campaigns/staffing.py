"""Saying who runs a campaign, and who may start one."""

from bot.features.campaigns.actions import ChangeStaff, LimitStarters, TakeOver
from bot.features.dreams import delivery
from bot.render.pages import lay_out
from bot.requests import posting
from bot.requests.context import PartyContext, RequestContext
from bot.requests.lookup import check_channel_free
from bot.requests.request import Reply
from bot.store import anchors, dreams, letters, people, servers, undo
from bot.store.staff import Staff
from rules.core.actions.road import ShowSettings
from rules.core.card import Card, Mention, Mentions
from rules.core.linked import linked
from rules.core.names import tidy
from rules.core.other_parties import party_names, scenes_of_all
from rules.core.refusal import Refusal
from rules.engine.game import GameScene
from rules.party import house_rules

MOST_GMS = 20


def show_settings(context: PartyContext, action: ShowSettings) -> Card:
    card = house_rules.show(context.scene, action)
    card.mentions = [_gms(context.staff)]
    return card


def after_showing_settings(context: PartyContext, _: ShowSettings, reply: Reply) -> None:
    posting.warn_if_news_waits(context, reply)


def _gms(staff: Staff) -> Mentions:
    gms = [Mention("user", gm) for gm in staff.gms]
    gms += [Mention("role", staff.role)] if staff.role else []
    return Mentions("Run by" if gms else "Nobody runs this campaign", gms)


def _news(context: PartyContext) -> Mentions:
    if channel := posting.gm_channel(context):
        return Mentions("GM news goes to", [Mention("channel", channel)])
    return Mentions("GM news comes privately, or waits in /gm inbox", [])


def change(context: PartyContext, action: ChangeStaff) -> Card:
    staff = context.staff
    lines = [
        *_change_gms(context, staff, action),
        *_change_role(context, staff, action),
        *_change_channel(context, staff, action),
    ]
    if (action.remove_gm or action.clear == "gm-role") and not (staff.gms or staff.role):
        raise Refusal("That would leave the campaign with no GM. Add another first.")
    context.records.staff[""] = staff
    title = f"👑 {context.scene.campaign.name}"
    if action.name:
        title += f" is now {_rename(context.scene, tidy(action.name, 'campaign'))}"
    return Card(title, lines, mentions=[_gms(staff), _news(context)], private=True)


def after_changing(context: PartyContext, _: ChangeStaff, reply: Reply) -> None:
    """The staff's card is private and says where news goes, so it needs no second message."""
    card, channel = reply.card, context.staff.channel
    if remedy := posting.barrier(context, context.campaign, channel):
        card.mentions.append(Mentions("⚠️ Wayfare can't post in", [Mention("channel", channel)]))
        card.lines.insert(0, remedy)
        reply.pages = lay_out(card, reply.stamp)


def _change_gms(context: PartyContext, staff: Staff, action: ChangeStaff) -> list[str]:
    lines = []
    if action.add_gm in staff.gms:
        raise Refusal("They are a GM of this campaign already.")
    if action.remove_gm:
        if action.remove_gm not in staff.gms:
            by_role = " If they have the GM role, take that from them in Discord." * bool(
                staff.role
            )
            raise Refusal(
                linked("They are not one of the GMs that /campaign staff lists.{}", by_role)
            )
        staff.gms.remove(action.remove_gm)
        lines.append(
            "A GM is stood down" + ", unless they hold the GM role" * bool(staff.role) + "."
        )
    if action.add_gm:
        if len(staff.gms) >= MOST_GMS:
            raise Refusal(f"A campaign can have {MOST_GMS} GMs. For more, use a GM role.")
        staff.gms.append(action.add_gm)
        people.note_named(context.db, context.campaign, action.add_gm)
        lines.append("A GM is added, and can read every secret.")
    return lines


def _setting(present: int, given: int, *, cleared: bool, what: str) -> int:
    if cleared and given:
        raise Refusal(f"Either set the {what} or clear it.")
    if cleared and not present:
        raise Refusal(f"There is no {what} to clear.")
    return 0 if cleared else given or present


def _change_role(context: PartyContext, staff: Staff, action: ChangeStaff) -> list[str]:
    if action.gm_role == context.request.server:
        raise Refusal(
            linked("Everyone as GM would leave no secrets. To share travel, use /party orders.")
        )
    cleared = action.clear == "gm-role"
    staff.role = _setting(staff.role, action.gm_role, cleared=cleared, what="GM role")
    return ["Everyone with that role is a GM, and can read every secret."] if action.gm_role else []


def _change_channel(context: PartyContext, staff: Staff, action: ChangeStaff) -> list[str]:
    if action.gm_channel not in (0, staff.channel):
        check_channel_free(context, action.gm_channel)
    cleared = action.clear == "gm-channel"
    _move_news(
        context, _setting(staff.channel, action.gm_channel, cleared=cleared, what="GM channel")
    )
    return (
        ["⚠️ Keep players out of the GM channel: it gets secrets and dreams."]
        if action.gm_channel
        else []
    )


def _move_news(context: PartyContext, channel: int) -> None:
    """What is still on its way must not reach a channel that is no longer the GM's."""
    if channel != context.staff.channel:
        letters.divert_to_inbox(context.db, context.campaign)
        context.staff.channel = channel


def _rename(scene: GameScene, name: str) -> str:
    """A party that went by the campaign's name follows it."""
    if name == scene.campaign.name:
        raise Refusal("That is the campaign's name already.")
    is_taken = name in party_names(scene).values()
    for view in scenes_of_all(scene):
        if view.party.name == scene.campaign.name and not is_taken:
            view.party.name = name
    scene.campaign.name = name
    return name


def _check_manager(context: RequestContext) -> None:
    if not context.request.manages_server:
        raise Refusal("That takes the Manage Server permission.")


def take_over(context: PartyContext, _: TakeOver) -> Card:
    _check_manager(context)
    scene, staff = context.scene, context.staff
    if scene.actor.is_gm:
        raise Refusal("You already run this campaign.")
    last_dream = _settle_dreams(context)
    _seal(context, staff, last_dream)
    _move_news(context, 0)
    staff.gms, staff.role = [scene.actor.user], 0
    context.records.staff[""] = staff
    stood_down = "The earlier GMs, the GM role and the GM channel are no longer in use."
    card = Card("👑 A server manager has taken over as GM", [stood_down])
    if last_dream:
        # A night that was undone and slept again would bring the same dreams, unsealed.
        undo.forget(context.db, context.campaign, through=last_dream)
        card.lines.append("Play up to the last dream can no longer be undone.")
    card.mentions = [_gms(staff)]
    notice = card.title
    if not staff.all_may_read(scene.serial):
        card.lines.append("Earlier dreams, answers and anchors stay closed to them.")
        advice = "To dream of your anchors again, save them with /dream anchors"
        card.lines.append(f"{advice}.")
        notice += f". {advice}"
    parties = scene.world.parties.values()
    scene.notices += [(party, notice) for party in parties if party is not scene.party]
    return card


def _settle_dreams(context: PartyContext) -> int:
    """Send those that nobody could review any more, and return the last dream's action."""
    unsealed = [*dreams.of_campaign(context.db, context.campaign, context.staff.sealed_until)]
    for dream in unsealed:
        if dream.status == "review" and not dream.withdrawn:
            dream.status = "sent"
            dreams.update(context.db, dream)
            delivery.deliver(delivery.party_of_dreamer(context, dream), dream, announced=False)
    return unsealed[-1].number if unsealed else 0


def _seal(context: PartyContext, staff: Staff, last_dream: int) -> None:
    """The seal opens only to those who could already read all that it covers."""
    db, campaign, sealed = context.db, context.campaign, staff.sealed_until
    if not sealed:
        staff.earlier_gms = staff.gms
    elif last_dream or anchors.any_since(db, campaign, sealed):
        staff.earlier_gms = [gm for gm in staff.gms if gm in staff.earlier_gms]
    staff.sealed_until = context.scene.serial


def limit_starters(context: RequestContext, action: LimitStarters) -> Card:
    _check_manager(context)
    everyone = action.role_id in (None, context.request.server)
    servers.set_starter_role(
        context.db, context.request.server, None if everyone else action.role_id
    )
    who = "Anyone" if everyone else "Only that role, and server managers,"
    return Card("⚙️ Server settings", [f"{who} can start campaigns here."], private=True)
