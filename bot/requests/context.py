"""What a handler is given: the request, its transaction, and usually one party."""

from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from bot.render.custom_ids import Stamp
from bot.render.pages import PAGES, Page, Stretch
from bot.requests.request import Request
from bot.store import letters, log, servers
from bot.store.dreams import Packed
from bot.store.letters import Letter, Route
from bot.store.notes import Notes
from bot.store.records import PARTIES, Records
from bot.store.servers import PartyKey
from bot.store.staff import Staff
from rules.core.access import THE_BOT, Actor
from rules.core.campaign import Campaign
from rules.core.dice.source import Dice, keyed_dice
from rules.core.grid import Coord
from rules.core.other_parties import party_now
from rules.core.refusal import Refusal
from rules.core.state.party import Party
from rules.engine.game import GameScene
from rules.engine.overlays import tables_with
from rules.games.registry import GAMES


@dataclass(slots=True)
class RequestContext:
    """A request at the database, with or without a campaign."""

    db: Connection
    path: Path
    request: Request
    posted: list[Letter] = field(default_factory=list)

    def party_here(self) -> PartyKey | None:
        request = self.request
        party_key = servers.party_in(self.db, request.server, request.channel)
        if not party_key and request.parent:
            return servers.party_in(self.db, request.server, request.parent)
        return party_key


@dataclass(slots=True, kw_only=True)
class PartyContext(RequestContext):
    """The same, with one party of a campaign loaded for the rules."""

    campaign: int
    records: Records
    scene: GameScene
    began: int
    """The party's minute before the action."""
    began_at: Coord | None = None
    """The hex that it believed it was in."""
    retold: Stretch | None = None
    """The way that a recap tells of."""
    logged: bool = False
    wants_link: bool = False
    """Someone is waited on, and no message that shows it is known yet."""
    woven: list[Packed] = field(default_factory=list)
    """The scene's dreams, if a worker has woven them already."""

    @property
    def party_key(self) -> PartyKey:
        return PartyKey(self.campaign, self.scene.party.id)

    @property
    def staff(self) -> Staff:
        return self.records.staff[""]

    @property
    def notes(self) -> Notes:
        return Notes(self.db, self.campaign, self.scene.campaign.map)

    @property
    def stamp(self) -> Stamp:
        party = self.scene.party
        version = self.records.by_kind[PARTIES].image(str(party.id)).version
        return Stamp(self.campaign, party.id, party.halt, version)

    def post(self, route: Route, address: int, content: str, number: int = 0) -> None:
        letter = Letter(self.campaign, self.scene.party.id, number, route, address, content)
        self.posted.append(letters.post(self.db, letter))

    def announce(self, pages: list[Page], number: int = 0, party: Party[Any] | None = None) -> None:
        if channel := (party or self.scene.party).channel:
            self.post(Route.PARTY, channel, PAGES.dump_json(pages).decode(), number)


def dice_for(campaign: Campaign) -> Dice:
    return keyed_dice(campaign.seed)


def actor_in(staff: Staff, request: Request) -> Actor:
    if not request.user:
        return THE_BOT
    return Actor(request.user, staff.includes(request.user, request.roles))


def load_party(context: RequestContext, party_key: PartyKey) -> PartyContext:
    records = Records(context.db, party_key.campaign)
    campaign = records.header[""]
    game, actor = GAMES[campaign.system], actor_in(records.staff[""], context.request)
    world = records.world(game)
    party = party_now(world, party_key.party or min(map(int, world.parties)))
    if not party:
        raise Refusal("That party is gone.")
    scene = game.scene(
        game=game,
        tables=tables_with(game, campaign, world.packs),
        campaign=campaign,
        world=world,
        party=party,
        actor=actor,
        now=context.request.now,
        dice=dice_for(campaign),
        serial=log.next_number(context.db, party_key.campaign),
    )
    return PartyContext(
        context.db,
        context.path,
        context.request,
        context.posted,
        campaign=party_key.campaign,
        records=records,
        scene=scene,
        began=party.minute,
        began_at=party.position.believed if party.position else None,
    )
