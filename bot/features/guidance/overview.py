"""`/help`."""

from bot.features.guidance.menus import menus
from bot.requests.context import RequestContext, load_party
from bot.requests.handlers import PartyCard
from rules.core.access import whereabouts_of
from rules.core.actions import road
from rules.core.actions.people import JOIN, Help, ShowParty
from rules.core.card import Card, Offer, Section
from rules.core.linked import linked

_ASKING = "Play by your own rules. When a check is wanted, roll it and press Made it or Failed."
_PLAYING = [
    linked("/party show · how things stand, and what to do next"),
    linked("/roll · any dice"),
    linked("/supplies add · what you found or bought"),
    linked("/note · your own words, in the journal or on the map"),
    linked("/help · these menus, for everything else"),
]
_RUNNING = [
    linked("/travel · set out, for days or to a place"),
    linked("/camp, /rest · the night"),
    linked("/dream send · a dream for one character, now or at the next sleep"),
    linked("/gm scene, /gm time, /gm adjust · change anything"),
    linked("/map generate, /map import · a land, with places to go"),
    linked("/hazard, /weather set · make trouble"),
    linked("/calendar use, /calendar add · dates, seasons and deadlines"),
    linked("/dungeon enter · turns, torches and wanderers"),
    linked("/undo, /gm inbox, /campaign settings"),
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

    sections = [Section("A player's five commands", _PLAYING)]
    if scene.actor.is_gm:
        sections.insert(0, Section("Running the game", _RUNNING))
    joined = scene.actor.is_gm or scene.party.roster_of(scene.actor.user)
    elsewhere = "" if joined else whereabouts_of(scene.actor, scene.world.parties.values())
    sections.insert(0, Section("", [elsewhere] if elsewhere else []))
    offers = [] if joined or elsewhere else [JOIN]
    offers += [Offer("Party", ShowParty()), Offer("Rules", road.ExplainRule())]
    lines = [_ASKING] if scene.tables.checks.asked else []
    card = Card(f"🧭 {scene.game.name}", lines, sections, offers, private=True)
    card.menus = menus(
        scene, plays=bool(scene.actor.is_gm or scene.party.played_by(scene.actor.user))
    )
    return PartyCard(in_party, card)
