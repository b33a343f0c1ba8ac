"""Running one action under a campaign's game."""

from collections.abc import Callable, Mapping
from typing import Any

from rules.core.action import Action, Takes
from rules.core.actions import calendar, goods, maps, night, people, road, rolls
from rules.core.card import Card
from rules.core.linked import linked
from rules.core.names import names_of
from rules.core.other_parties import other_party_names
from rules.core.refusal import Refusal
from rules.core.whose import asking_who
from rules.dreams import calling, prophecy
from rules.engine import dungeon, free_checks, scene_setting, travel
from rules.engine.camping import camp_choices, camp_panel, evening, rest
from rules.engine.errands import forage, tracking, water
from rules.engine.game import GameScene
from rules.engine.goods.load import load_of
from rules.engine.interruptions import encounters
from rules.engine.pauses import awaited_rolls, decisions, replay
from rules.engine.road import hazards
from rules.engine.road.boating import adrift_warning, craft_now
from rules.engine.road.overload import warn_if_heavier
from rules.engine.time import dating
from rules.engine.weather import looking, weather_orders
from rules.party import (
    dashboard,
    dream_plans,
    explain,
    house_rules,
    meetings,
    occasion_list,
    occasions,
    parties,
)
from rules.party.goods import bills, caching, coin, items, shopping_list, supplies
from rules.party.people import characters, roster, scores, sheets, stand_ins
from rules.roll_tables import collection
from rules.world.maps import hearsay
from rules.world.maps.authoring import editing, key_form, painting, revealing, scale
from rules.world.maps.crossing.compass import compass
from rules.world.maps.crossing.trails import AGES, GROUNDS
from rules.world.maps.knowledge import place_names

RULES: Mapping[type[Action], Callable[[GameScene, Any], Card]] = {
    road.Travel: travel.travel,
    road.Answer: decisions.answer,
    road.PassTime: scene_setting.wait,
    road.SetScene: scene_setting.set_scene,
    road.ShowWeather: looking.show,
    road.PredictWeather: looking.predict,
    road.RollWeather: weather_orders.roll,
    road.ChangeWeather: weather_orders.change,
    road.Forage: forage.forage,
    road.Purify: water.purify,
    road.Track: tracking.track,
    road.KeepTracking: tracking.keep_tracking,
    road.Check: free_checks.check,
    road.FaceHazard: hazards.call_hazard,
    road.RollEncounter: encounters.call_encounter,
    road.EnterDungeon: dungeon.enter,
    road.NextTurn: dungeon.spend_turns,
    road.Light: dungeon.light,
    road.LeaveDungeon: dungeon.leave,
    road.ExplainRule: explain.explain,
    road.ShowSettings: house_rules.show,
    road.ShowHouseRule: house_rules.show_one,
    road.SetHouseRule: house_rules.change,
    road.RollOnTable: collection.roll,
    road.ListTables: collection.show,
    road.UseTable: collection.put_to_use,
    road.DeleteTable: collection.delete,
    calendar.UseCalendar: dating.use,
    calendar.SetDate: dating.set_date,
    calendar.AddOccasion: occasions.add,
    calendar.RemoveOccasion: occasions.remove,
    calendar.ShowOccasions: occasion_list.show,
    night.Rest: rest.rest_now,
    night.Interrupt: rest.interrupt,
    night.MakeCamp: evening.make_camp,
    night.ShowCamp: camp_panel.show,
    night.ShowChoices: camp_choices.show,
    night.AskWhoseNight: camp_choices.ask_whose,
    night.Choose: evening.choose_part,
    night.Ready: evening.ready,
    night.DeadlinePassed: evening.deadline_passed,
    night.OrderCharacter: dashboard.order_character,
    night.DropOrders: dashboard.drop_orders,
    night.SendDream: dream_plans.send,
    night.ChooseDream: dream_plans.choose_dream,
    night.PlantOmen: dream_plans.plant_omen,
    night.CancelDream: dream_plans.cancel,
    night.SetThread: dream_plans.set_thread,
    night.PromptDream: calling.post_prompt,
    people.AskToJoin: characters.ask_to_join,
    people.CreateCharacter: characters.create,
    people.ClaimCharacter: characters.claim,
    people.ShowCharacter: sheets.show,
    people.AskToEdit: sheets.ask_to_edit,
    people.EditCharacter: sheets.edit,
    people.RetireCharacter: roster.retire,
    people.Unretire: roster.unretire,
    people.Bench: roster.bench,
    people.Unbench: roster.unbench,
    people.MoveCharacter: roster.move,
    people.Kill: characters.kill,
    people.Revive: characters.revive,
    road.RollStandIn: stand_ins.roll,
    people.Mark: scores.adjust,
    people.Adjust: scores.adjust,
    people.ShowParty: dashboard.show,
    people.OrderParty: dashboard.order_party,
    people.ShowOrders: dashboard.show_orders,
    people.ShowParties: parties.show_all,
    people.CreateParty: parties.create,
    people.MoveParty: parties.move,
    people.Meet: meetings.meet,
    people.Merge: meetings.merge,
    people.Give: meetings.give,
    people.ShareMap: meetings.share_map,
    people.ShowSupplies: supplies.show,
    people.AddSupplies: supplies.add,
    people.UseSupplies: supplies.use,
    people.CountAs: supplies.count_as,
    people.Restock: supplies.restock,
    people.Outfit: supplies.outfit,
    goods.BuyList: shopping_list.buy,
    goods.WaiveList: shopping_list.waive,
    goods.PayForRestock: bills.pay_for_restock,
    goods.Buy: supplies.buy,
    goods.Grant: supplies.grant,
    goods.UseCache: caching.use,
    goods.CacheExcess: caching.leave_excess,
    goods.ShowCaches: caching.show,
    goods.ReturnToCache: caching.return_to,
    goods.ShowUnmappedCaches: caching.show_unmapped,
    goods.HandBackCache: caching.hand_back,
    rolls.AskForRoll: awaited_rolls.ask_for_roll,
    rolls.DropErrand: awaited_rolls.drop_errand,
    maps.ShowHex: editing.show_hex,
    maps.EditHex: editing.edit,
    maps.PaintMap: painting.paint,
    maps.ShowScale: scale.show_scale,
    maps.SetScale: scale.set_scale,
    maps.AskToKey: key_form.ask,
    maps.KeyHex: key_form.save,
    maps.Reveal: revealing.reveal,
    maps.SpreadRumour: revealing.spread_rumour,
    maps.Hide: revealing.hide,
    maps.ShowPlace: hearsay.show_place,
    maps.ShowRumours: hearsay.show_rumours,
    maps.PlaceParty: scene_setting.place,
}

ANSWERS_TO_ROLLS: Mapping[type[Action], Callable[[GameScene, Any], awaited_rolls.Answered]] = {
    rolls.GiveRoll: awaited_rolls.give_roll,
    rolls.SayHowItWent: awaited_rolls.say_how_it_went,
    rolls.RollForMe: awaited_rolls.roll_for_me,
    rolls.RollForTheAbsent: awaited_rolls.roll_for_the_absent,
}


def _goods(scene: GameScene) -> dict[str, str]:
    return items.offered_names(scene) | coin.coin_names(scene)


VOCABULARY: Mapping[str, Callable[[GameScene], Mapping[str, str]]] = {
    "character": lambda scene: {who.name: who.name for who in scene.party.characters},
    "roster": roster.names_on_roster,
    "retired": roster.retired_names,
    "fallen": lambda scene: {who.name: who.name for who in scene.party.fallen},
    "party": other_party_names,
    "item": _goods,
    "stocked": lambda scene: items.names_on_hand(scene) | coin.coin_names(scene),
    "cacheable": caching.cacheable_names,
    "light": dungeon.light_names,
    "markable": scores.markable,
    "adjustable": lambda scene: scores.adjustable(scene) | _goods(scene),
    "test": free_checks.offered,
    "attribute": free_checks.attribute_names,
    "terrain": lambda scene: names_of(scene.tables.terrains),
    "climate": editing.climate_names,
    "domain": editing.domain_names,
    "feature": lambda scene: names_of(scene.tables.features),
    "pace": lambda scene: names_of(scene.tables.parts.in_play(scene.tables.paces)),
    "hazard": lambda scene: names_of(scene.tables.hazards),
    "weather": weather_orders.kind_names,
    "weather-table": weather_orders.table_names,
    "calendar": dating.calendar_names,
    "occasion": occasions.occasion_names,
    "age": lambda _: AGES,
    "ground": lambda _: GROUNDS,
    "rest": lambda _: rest.KINDS,
    "place": place_names,
    "hex": editing.hex_names,
    "direction": compass,
    "landmark": lambda _: editing.LANDMARK_NAMES,
    "stop": lambda _: editing.STOPS,
    "thread": dream_plans.thread_names,
    "topic": explain.topic_names,
    "switch": house_rules.suggested_rules,
    "table": collection.table_names,
    "land": collection.lands,
}


def perform(scene: GameScene, action: Action) -> Card:
    """Apply the rule for `action`, which the actor is already known to be allowed."""
    was_aboard = action.takes is Takes.NO_TIME and craft_now(scene)
    card = _play_with_load(scene, action) if scene.tables.parts.load else _play(scene, action)
    # A party that the GM has moved is told on arriving.
    is_moved = isinstance(action, (road.SetScene, maps.PlaceParty))
    if was_aboard and not is_moved and (warning := adrift_warning(scene)):
        scene.tell(warning)
    if scene.party.prophecies and action.writes:
        prophecy.remind_dreamers(scene)
    return card


def _play_with_load(scene: GameScene, action: Action) -> Card:
    if not action.writes:
        return _play(scene, action)
    stage = load_of(scene).stage
    card = _play(scene, action)
    warn_if_heavier(scene, card, stage)
    return card


def _play(scene: GameScene, action: Action) -> Card:
    if answer := ANSWERS_TO_ROLLS.get(type(action)):
        call, receipt = asking_who(answer, scene, action)
        asks = action != rolls.RollForTheAbsent(call.id, "onwards")
        return replay.take_answer(scene, call, receipt, _apply, asks=asks)
    if isinstance(action, night.DeadlinePassed):
        return _pass_deadline(scene, action)
    # The bot asks nobody when it acts by itself, as in a plan.
    asks = scene.actor.user != 0 and replay.are_players_asked(scene)
    if (asks or scene.party.given) and _may_roll(action):
        return replay.play_asking(scene, _apply, action, asks=asks)
    return _apply(scene, action)


def _may_roll(action: Action) -> bool:
    return action.takes is not Takes.NO_TIME or isinstance(action, road.Answer | night.Ready)


def _pass_deadline(scene: GameScene, action: night.DeadlinePassed) -> Card:
    """A camp's deadline covers the whole night, and one for checks covers only those."""
    if not (call := replay.time_is_up(scene)):
        return _apply(scene, action)
    card = replay.go_on(scene, call, _apply, asks=call.has_deadline)
    return _apply(scene, action) if scene.party.deadline and not call.has_deadline else card


def _apply(scene: GameScene, action: Action) -> Card:
    rule = scene.game.rules.get(type(action)) or RULES.get(type(action))
    if not rule:
        raise Refusal(linked("This game has no rule for that. /help shows what it has."))
    if action.takes is not Takes.NO_TIME:
        if not scene.party.people and action.takes is not Takes.A_WAIT:
            raise roster.nobody_in_play(scene.party)
        decisions.clear_the_way(scene, action)
    awaited = evening.awaited_players(scene) if action.writes else []
    card = asking_who(rule, scene, action)
    if awaited and not card.private and evening.is_deserted(scene, awaited):
        scene.tell(f"{card.title}. Nobody else is awaited, so the party turns in.")
        card = evening.turn_in(scene)
    return card


def vocabulary(scene: GameScene, subject: str) -> Mapping[str, str]:
    words = scene.game.vocabulary.get(subject) or VOCABULARY.get(subject)
    return words(scene) if words else {}
