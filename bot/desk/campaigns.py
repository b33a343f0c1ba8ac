"""Starting a campaign, saying who runs it, and ending it."""

import secrets

from bot.desk.actions import (
    AskToDelete,
    ChangeStaff,
    DeleteCampaign,
    ExportCampaign,
    LimitStarters,
    StartCampaign,
    TakeOver,
)
from bot.replies import reply_at_table
from bot.request import Reply
from bot.sitting import Sitting, Visit, check_channel_free, sit
from bot.store import dreams, log, people, servers, undo
from bot.store.records import Records
from bot.store.servers import Seat
from rules.actions.people import JOIN
from rules.actions.road import ShowSettings
from rules.campaign import Campaign
from rules.card import Card, Mood, Offer, Section
from rules.games import DEFAULT_SYSTEM, SYSTEMS
from rules.names import choose, names_of, tidy
from rules.refusal import Refusal
from rules.shared import house_rules
from rules.shared.dashboard import status
from rules.words import counted

MOST_CAMPAIGNS = 100
MOST_GMS = 20
FIRST_PARTY = 1


def check_may_start(visit: Visit) -> None:
    request = visit.request
    if not request.server:
        raise Refusal("A campaign is played in a server's channel.")
    role = servers.starter_role(visit.db, request.server)
    if role and role not in request.roles and not request.manages_server:
        raise Refusal("This server lets only one role start campaigns. Ask its managers.")
    if servers.seat_of(visit.db, request.server, request.channel):
        raise Refusal(
            "This channel already has a campaign. See /party show, or use another channel."
        )
    if len(servers.campaigns_of(visit.db, request.server)) >= MOST_CAMPAIGNS:
        raise Refusal(f"A server can have {MOST_CAMPAIGNS} campaigns. Delete one to make room.")


def start(visit: Visit, action: StartCampaign) -> Reply:
    check_may_start(visit)
    request, name = visit.request, tidy(action.name, "campaign")
    system = SYSTEMS[choose(action.system or DEFAULT_SYSTEM, names_of(SYSTEMS), "game")]
    key = servers.add_campaign(visit.db, request.server)
    records = Records(visit.db, key)
    records.header[""] = Campaign(
        name=name, system=system.id, seed=secrets.token_hex(16), gms=[request.user]
    )
    party = system.party(id=FIRST_PARTY, name=name, channel=request.channel)
    records.world(system).parties[str(party.id)] = party
    records.save(1)
    title = f"🧭 {name}"
    log.append(
        visit.db, key, log.Entry(1, party.id, party.minute, party.minute, False, False, title, "[]")
    )
    people.note_player(visit.db, key, request.user)
    sitting = sit(visit, Seat(key, party.id))
    steps = [
        "Players: press Join to make a character. Each brings a week's supplies.",
        "GM: /travel sets out, and /gm scene says where you are.",
    ]
    card = Card(title, [f"A journey in {system.name} begins."], [Section("", steps)])
    card.offers, card.footer = [JOIN], status(sitting.scene)
    return reply_at_table(sitting, card)


def show_settings(sitting: Sitting, action: ShowSettings) -> Card:
    campaign, card = sitting.scene.campaign, house_rules.show(sitting.scene, action)
    staff = [counted(len(campaign.gms), "GM") + (", and a GM role" if campaign.gm_role else "")]
    staff.append(
        f"GM news goes to {'the GM channel' if campaign.gm_channel else 'the GM, privately'}."
    )
    card.sections.append(Section("Running the game", staff))
    return card


def change_staff(sitting: Sitting, action: ChangeStaff) -> Card:
    campaign = sitting.scene.campaign
    gms = [user for user in dict.fromkeys([*campaign.gms, action.add_gm]) if user]
    campaign.gms = [user for user in gms if user != action.remove_gm]
    # After its last GM has erased their data, a campaign may be run by its GM role alone.
    stays_empty = not gms and action.clear != "gm-role"
    if not (stays_empty or 0 < len(campaign.gms) <= MOST_GMS):
        raise Refusal(f"A campaign has from 1 to {MOST_GMS} GMs.")
    if action.gm_role == sitting.visit.request.server:
        raise Refusal("Everyone as GM would leave no secrets. To share travel, use /party orders.")
    if action.gm_channel not in (0, campaign.gm_channel):
        check_channel_free(sitting.visit, action.gm_channel)
    campaign.gm_role = 0 if action.clear == "gm-role" else action.gm_role or campaign.gm_role
    campaign.gm_channel = (
        0 if action.clear == "gm-channel" else action.gm_channel or campaign.gm_channel
    )
    campaign.name = tidy(action.name, "campaign") if action.name else campaign.name
    people.note_named(sitting.db, sitting.campaign, [action.add_gm])
    card = show_settings(sitting, ShowSettings())
    if action.gm_channel:
        card.lines.append("⚠️ Secrets and dreams will be posted there. Keep players out of it.")
    card.private = True
    return card


def _check_manager(visit: Visit) -> None:
    if not visit.request.manages_server:
        raise Refusal("That takes the Manage Server permission.")


def take_over(sitting: Sitting, _: TakeOver) -> Card:
    _check_manager(sitting.visit)
    scene = sitting.scene
    campaign = scene.campaign
    if scene.actor.is_gm:
        raise Refusal("You already run this campaign.")
    _seal_dreams(sitting)
    campaign.gms, campaign.gm_role, campaign.gm_channel = [scene.actor.user], 0, 0
    # A night that was undone and slept again would bring the same dreams, unsealed.
    undo.forget(sitting.db, sitting.campaign)
    sitting.undoable = False
    title = "👑 A server manager has taken over as GM"
    parties = scene.world.parties.values()
    scene.notices += [(party, title) for party in parties if party is not scene.party]
    return Card(title, ["Earlier dreams stay closed to them."])


def _seal_dreams(sitting: Sitting) -> None:
    """The seal opens only to those who could already read all that it covers."""
    campaign = sitting.scene.campaign
    sealed = campaign.sealed_until
    if not sealed:
        campaign.earlier_gms = campaign.gms
    elif any(dream.number > sealed for dream in dreams.of_campaign(sitting.db, sitting.campaign)):
        campaign.earlier_gms = [gm for gm in campaign.gms if gm in campaign.earlier_gms]
    campaign.sealed_until = sitting.scene.serial


def limit_starters(visit: Visit, action: LimitStarters) -> Card:
    _check_manager(visit)
    everyone = action.role_id in (None, visit.request.server)
    servers.set_starter_role(visit.db, visit.request.server, None if everyone else action.role_id)
    who = "Anyone" if everyone else "Only that role, and server managers,"
    return Card("⚙️ Server settings", [f"{who} can start campaigns here."], private=True)


def ask_to_delete(sitting: Sitting, _: AskToDelete) -> Card:
    return Card(
        f"🗑️ Delete {sitting.scene.campaign.name}?",
        ["Its parties, map, log and dreams go for good. An export can bring them back."],
        offers=[
            Offer("Export first", ExportCampaign(), main=True),
            Offer("Delete for good", DeleteCampaign()),
        ],
        mood=Mood.DANGER,
        private=True,
    )


def delete(sitting: Sitting, _: DeleteCampaign) -> Card:
    servers.delete_campaign(sitting.db, sitting.campaign)
    return Card(f"🗑️ {sitting.scene.campaign.name} is deleted", private=True, in_place=True)
