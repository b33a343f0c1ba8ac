"""Starting a campaign, and ending it."""

import secrets
from functools import partial
from sqlite3 import Connection

from bot.features.campaigns.actions import (
    AskToDelete,
    ChangeGame,
    DeleteCampaign,
    ExportCampaign,
    StartCampaign,
)
from bot.requests import posting
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.handlers import PartyCard
from bot.requests.jobs import Report, Staged, Stages
from bot.requests.lookup import find_party
from bot.requests.request import Reply
from bot.store import log, people, servers
from bot.store.records import Records
from bot.store.servers import PartyKey
from bot.store.staff import Staff
from rules.core.action import Action
from rules.core.actions.people import JOIN
from rules.core.campaign import Campaign
from rules.core.card import Card, Menu, Mood, Offer, Section
from rules.core.linked import linked
from rules.core.names import choose, names_of, tidy
from rules.core.refusal import Refusal
from rules.core.state.party import Party
from rules.engine.game import Game
from rules.engine.status import status
from rules.engine.time.dating import first_dating
from rules.games.registry import DEFAULT_GAME, GAMES

MOST_CAMPAIGNS = 100
FIRST_PARTY = 1
FIRST_ACTION = 1


def check_may_start(context: RequestContext) -> None:
    request = context.request
    if not request.server:
        raise Refusal("A campaign is played in a server's channel.")
    role = servers.starter_role(context.db, request.server)
    if role and role not in request.roles and not request.manages_server:
        raise Refusal("This server lets only one role start campaigns. Ask its managers.")
    if servers.party_in(context.db, request.server, request.channel):
        raise Refusal(
            linked("This channel already has a campaign. See /party show, or use another channel.")
        )
    if len(servers.campaigns_of(context.db, request.server)) >= MOST_CAMPAIGNS:
        raise Refusal(f"A server can have {MOST_CAMPAIGNS} campaigns. Delete one to make room.")


def start(context: RequestContext, action: StartCampaign) -> PartyCard:
    check_may_start(context)
    request, name = context.request, tidy(action.name, "campaign")
    system = _game_named(action.system or DEFAULT_GAME)
    key = servers.add_campaign(context.db, request.server)
    records = Records(context.db, key)
    records.staff[""] = Staff(gms=[request.user])
    party = _lay_down(records, name, system, request.channel)
    entry = log.Entry(
        FIRST_ACTION, party.id, party.minute, party.minute, False, False, _title(name), "[]"
    )
    log.append(context.db, key, entry)
    people.note_player(context.db, key, request.user)
    return _welcome(load_party(context, PartyKey(key, party.id)), is_chosen=bool(action.system))


def change_game(context: RequestContext, action: ChangeGame) -> PartyCard:
    before = load_party(context, find_party(context))
    scene = before.scene
    scene.permit(action.role)
    if log.next_number(context.db, before.campaign) > FIRST_ACTION + 1:
        raise Refusal(
            linked("Play has begun. For another game, /campaign delete and /campaign start again.")
        )
    records = Records(context.db, before.campaign)
    _lay_down(records, scene.campaign.name, _game_named(action.system), scene.party.channel)
    welcome = _welcome(load_party(context, before.party_key), is_chosen=False)
    welcome.card.in_place = True
    return welcome


def _game_named(typed: str) -> Game:
    return GAMES[choose(typed, names_of(GAMES), "game")]


def _title(name: str) -> str:
    return f"🧭 {name}"


def _lay_down(records: Records, name: str, system: Game, channel: int) -> Party:
    """A campaign's header and its first party."""
    records.header[""] = Campaign(name=name, system=system.id, seed=secrets.token_hex(16))
    records.header[""].dating = first_dating(system.built_in_tables)
    party: Party = system.party(id=FIRST_PARTY, name=name, channel=channel)
    records.world(system).parties[str(party.id)] = party
    records.save(FIRST_ACTION)
    return party


def _welcome(context: PartyContext, *, is_chosen: bool) -> PartyCard:
    scene = context.scene
    steps = [
        "Players: press Join to make a character. Each brings a week's supplies.",
        linked("GM: /travel sets out, and /gm scene says where you are."),
    ]
    lines = [f"A journey begins. Rules: {scene.game.name}."]
    card = Card(_title(scene.campaign.name), lines, [Section("", steps)], [JOIN])
    card.footer = status(scene)
    if not is_chosen:
        others = [game for game in GAMES.values() if game.id != scene.game.id]
        offers = [Offer(game.name, ChangeGame(game.id)) for game in others]
        card.menus = [Menu("Another game? Choose before anyone joins (GM)", offers)]
    return PartyCard(context, card)


def after_starting(context: PartyContext, _: Action, reply: Reply) -> None:
    posting.warn_if_barred(context, reply, context.campaign, context.scene.party.channel)


def ask_to_delete(context: PartyContext, _: AskToDelete) -> Card:
    return Card(
        f"🗑️ Delete {context.scene.campaign.name}?",
        ["Its parties, map, log and dreams go for good. An export can bring them back."],
        offers=[
            Offer("Export first", ExportCampaign(), main=True),
            Offer("Delete for good", DeleteCampaign()),
        ],
        mood=Mood.DANGER,
        private=True,
    )


def delete(context: PartyContext, _: DeleteCampaign) -> Staged:
    card = Card(f"🗑️ {context.scene.campaign.name} is deleted", private=True, in_place=True)
    return Staged(partial(_delete, context.campaign, context.request.now, card))


def _delete(campaign: int, now: int, farewell: Card, db: Connection) -> Stages:
    yield from servers.delete_campaign(db, campaign, now)
    return Report(farewell)
