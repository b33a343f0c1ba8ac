"""The facts that later versions are held to, in users' terms rather than those of the storage."""

from dataclasses import asdict

from bot.store import anchors, dreams, letters, log, people
from rules.core.game_time import day_of, time_of
from rules.core.other_parties import scene_of
from rules.dreams.calling import seeds_of
from rules.party.goods.items import item_names
from rules.world.calendar.day_names import day_names
from rules.world.maps.knowledge import known_coords
from rules.world.weather.sky import sky_now
from tests.whole.direct import ANN, BO, CY


def _character(context, who):
    scene, found = context.scene, anchors.find(context.db, context.campaign, who.id, who.player)
    tables, seeds, texts = scene.tables, seeds_of(scene, who), scene.world.dream_texts
    return {
        "name": who.name,
        "player": who.player,
        "kind": who.kind,
        "scores": {
            tables.traits[key].name: value for key, value in who.scores.items() if value > 0
        },
        "conditions": [tables.conditions[key].name for key in who.conditions],
        "anchors": found.words if found and context.staff.all_may_read(found.number) else {},
        "omens": [texts[key] for key in seeds.omens],
        "tone": seeds.tone,
        "queued": [texts[key] for key in seeds.waiting],
    }


def _decision(scene, decision):
    question = decision.question(scene)
    answers = [option.label for option in question.options if not option.action]
    return {"kind": decision.kind, "prompt": question.prompt, "options": answers}


def _party(context, scene, entries):
    party, names = scene.party, item_names(scene)
    position, own = party.position, [entry for entry in entries if entry.party == party.id]
    return {
        "name": party.name,
        "channel": party.channel,
        "day": day_of(party.minute),
        "date": day_names(scene).in_full(day_of(party.minute)),
        "time": time_of(party.minute),
        "terrain": scene.tables.terrains[party.place.terrain].name,
        "weather": sky_now(scene).weather.name,
        "hex": position and {"true": str(position.true), "believed": str(position.believed)},
        "known_hexes": sorted(map(str, set(known_coords(scene)))),
        "stores": {names[item]: held for item, held in party.stores.items() if held},
        "characters": [_character(context, who) for who in party.characters],
        "fallen": [who.name for who in party.fallen],
        "decisions": [_decision(scene, one) for one in party.pending],
        "deadline": party.deadline,
        "log": [entry.title for entry in own if not (entry.secret or entry.undone)],
    }


def _dream(staff, dream):
    fields = "user", "name", "title", "text", "question", "status", "withdrawn", "shared"
    return {field: getattr(dream, field) for field in fields} | {
        "turns": [turn.text for turn in dream.turns],
        "sealed": dream.number <= staff.sealed_until,
    }


def campaign_facts(seat):
    context, db = seat.context, seat.service.db
    scene, key = context.scene, context.campaign
    campaign, world, entries = scene.campaign, scene.world, [*log.whole(db, key)]
    parties = sorted(world.parties.values(), key=lambda party: party.id)
    return {
        "name": campaign.name,
        "system": campaign.system,
        "server": seat.server,
        "gms": context.staff.gms,
        "gm_role": context.staff.role,
        "gm_channel": context.staff.channel,
        "house_rules": campaign.house_rules,
        "tables": {t.name: [row.text for row in t.rows] for t in world.tables.values()},
        "hexes": {
            coord: {
                "terrain": scene.tables.terrains[land.terrain].name,
                "name": land.name,
                "sites": land.sites,
                "notes": land.notes,
            }
            for coord, land in world.hexes.items()
            if land.name or land.sites or land.notes
        },
        "parties": [_party(context, scene_of(scene, party), entries) for party in parties],
        "log_of_former_parties": [
            entry.title for entry in entries if str(entry.party) not in world.parties
        ],
        "dreams": [_dream(context.staff, dream) for dream in dreams.of_campaign(db, key)],
        "unread": len(letters.unread(db, key)),
    }


def expected(service):
    return {
        "campaigns": {key: campaign_facts(seat) for key, seat in service.seats.items()},
        "wishes": {
            str(user.id): asdict(people.wishes_of(service.db, user.id)) for user in (ANN, BO, CY)
        },
    }
