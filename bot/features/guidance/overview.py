"""`/help`."""

from bot.features.guidance.actions import Help
from bot.features.history.actions import ShowLog
from bot.requests.context import RequestContext, load_party
from bot.requests.handlers import PartyCard
from rules.core.access import whereabouts_of
from rules.core.actions import road
from rules.core.actions.people import JOIN, ShowParty
from rules.core.card import Card, Offer, Section
from rules.core.linked import linked
from rules.core.scene import Scene

_ASKING = "Play by your own rules. When a check is wanted, roll it and press Made it or Failed."
_PLAYING = [
    linked("/party nights · how you rest when you are away"),
    linked("/dream anchors · what your dreams are made of"),
    linked("/plan, /map show · will we make it, and where are we?"),
    linked("/rules, /recap, /log · how it works, and what happened"),
]
_MARKING = linked("/character mark · harm taken, or points spent")
_DATED = linked("/calendar show · the month, its moons and what is coming")
_RUNNING = [
    linked("/travel · set out, for days or to a place"),
    linked("/camp, /rest · the night"),
    linked("/dream send · a dream for one character, now or at the next sleep"),
    linked("/gm scene, /gm time, /gm adjust · change anything"),
    linked("/hazard, /weather set · make trouble"),
    linked("/calendar use, /calendar add · dates, seasons and deadlines"),
    linked("/dungeon enter · turns, torches and wanderers"),
    linked("/undo, /gm inbox, /campaign settings"),
]


def _playing(scene: Scene) -> list[str]:
    tables = scene.tables
    return [
        linked("/party show · where you are, and how you are doing"),
        *([linked("/forage · look for food, water or fuel")] if tables.parts.needs else []),
        *([] if tables.checks.asked else [linked("/check · try something")]),
        *([_MARKING] if tables.body.damage else []),
        *([_DATED] if scene.campaign.dating else []),
        *_PLAYING,
    ]


def show_help(context: RequestContext, _: Help) -> Card | PartyCard:
    party_key = context.party_here()
    if not party_key:
        lines = [
            "Wayfare runs the wilderness: travel, weather, foraging, camp and dreams.",
            linked("A GM types /campaign start, players press Join, and /travel sets out."),
            linked("An open /roll works anywhere, and /privacy show says what is kept about you."),
        ]
        return Card("🧭 Wayfare", lines, private=True)
    in_party = load_party(context, party_key)
    scene = in_party.scene

    sections = [Section("Playing", _playing(scene))]
    if scene.actor.is_gm:
        sections.insert(0, Section("Running the game", _RUNNING))
    joined = scene.actor.is_gm or scene.party.roster_of(scene.actor.user)
    elsewhere = "" if joined else whereabouts_of(scene.actor, scene.world.parties.values())
    sections.insert(0, Section("", [elsewhere] if elsewhere else []))
    offers = [] if joined or elsewhere else [JOIN]
    offers += [
        Offer("Party", ShowParty()),
        Offer("Rules", road.ExplainRule()),
        Offer("Log", ShowLog()),
    ]
    lines = [_ASKING] if scene.tables.checks.asked else []
    return PartyCard(in_party, Card(f"🧭 {scene.game.name}", lines, sections, offers, private=True))
