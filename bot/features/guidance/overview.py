"""`/help`."""

from bot.features.guidance.actions import Help
from bot.features.history.actions import ShowLog
from bot.requests.context import RequestContext, load_party
from bot.requests.handlers import PartyCard
from rules.core.access import whereabouts_of
from rules.core.actions import road
from rules.core.actions.people import JOIN, ShowParty
from rules.core.card import Card, Offer, Section
from rules.core.scene import Scene

_ASKING = "Play by your own rules. When a check is wanted, roll it and press Made it or Failed."
_PLAYING = [
    "/party nights · how you rest when you are away",
    "/dream anchors · what your dreams are made of",
    "/plan, /map show · will we make it, and where are we?",
    "/rules, /log · how it works, and what happened",
]
_MARKING = "/character mark · harm taken, or points spent"
_DATED = "/calendar show · the month, its moons and what is coming"
_RUNNING = [
    "/travel · set out, for days or to a place",
    "/camp, /rest · the night",
    "/dream send · a dream for one character, now or at the next sleep",
    "/gm scene, /gm time, /gm adjust · change anything",
    "/hazard, /weather set · make trouble",
    "/calendar use, /calendar add · dates, seasons and deadlines",
    "/dungeon enter · turns, torches and wanderers",
    "/undo, /gm inbox, /campaign settings",
]


def _playing(scene: Scene) -> list[str]:
    tables = scene.tables
    tries = {"/forage": tables.parts.needs, "/track": True, "/check": not tables.checks.asked}
    return [
        "/party show · where you are, and how you are doing",
        f"{', '.join(name for name, works in tries.items() if works)} · try something",
        *([_MARKING] if tables.body.damage else []),
        *([_DATED] if scene.campaign.dating else []),
        *_PLAYING,
    ]


def show_help(context: RequestContext, _: Help) -> Card | PartyCard:
    party_key = context.party_here()
    if not party_key:
        lines = [
            "Wayfare runs the wilderness: travel, weather, foraging, camp and dreams.",
            "A GM types /campaign start, players press Join, and /travel sets out.",
            "An open /roll works anywhere, and /privacy show says what is kept about you.",
        ]
        return Card("🧭 Wayfare", lines, private=True)
    in_party = load_party(context, party_key)
    scene = in_party.scene

    sections = [Section("Playing", _playing(scene))]
    if scene.actor.is_gm:
        sections.insert(0, Section("Running the game", _RUNNING))
    joined = scene.actor.is_gm or scene.party.played_by(scene.actor.user)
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
