"""A campaign's house rules."""

from rules.core.actions.road import SetHouseRule, ShowHouseRule, ShowSettings
from rules.core.card import Blank, Card, Form, Menu, Offer, Section
from rules.core.events import PARTY, Told, seen_by
from rules.core.names import as_names, choose, find, fold, names_of
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.schema.tables import Parts, Switch
from rules.core.switched_off import other_options
from rules.engine.game import GameScene
from rules.engine.goods.stores import OUTFIT
from rules.engine.overlays import number_at, tables_with
from rules.engine.pauses.awaited_rolls import ask_afresh
from rules.engine.pauses.replay import are_players_asked
from rules.engine.switching import adapt
from rules.world.weather.basis import keeping_lived_weather

USUAL = "usual"
LONGEST_NUMBER = 10
_UNPROVISIONED = "Some of the party joined with no supplies, which /gm outfit makes good."


def show(scene: GameScene, _: ShowSettings) -> Card:
    """A short line for each rule. What its choices mean waits on a card of its own."""
    groups: dict[str, list[str]] = {"Parts": [], "House rules": [], "Alerts": []}
    for key, switch in _in_play(scene).items():
        groups[_heading(switch)].append(_setting(scene, key))
    sections = [Section(heading, lines) for heading, lines in groups.items()]
    return Card(
        f"⚙️ {scene.campaign.name}", [scene.game.name], sections, menus=[_menu(scene)], in_place=True
    )


def _in_own_units(scene: GameScene) -> dict[str, Switch]:
    fitting, switches = (None, scene.house_rule("units")), scene.tables.meaningful_switches
    return {key: switch for key, switch in switches.items() if switch.distance_in in fitting}


def _in_play(scene: GameScene) -> dict[str, Switch]:
    switches = scene.tables.parts.in_play(_in_own_units(scene))
    if are_players_asked(scene):
        return switches
    return {key: switch for key, switch in switches.items() if not switch.when_players_roll}


def _heading(switch: Switch) -> str:
    if "off" in switch.options or "off" in switch.also:
        return "Parts"
    return "Alerts" if switch.counts else "House rules"


def _value(scene: GameScene, key: str) -> str:
    """A number is read from the tables, where a pack may have given its own."""
    switch = scene.tables.switches[key]
    if not switch.sets:
        return scene.house_rule(key)
    return switch.as_typed(number_at(scene.tables, switch.sets))


def _setting(scene: GameScene, key: str) -> str:
    switch = scene.tables.switches[key]
    return f"{switch.name}: {_value(scene, key)}{switch.unit}"


def _menu(scene: GameScene) -> Menu:
    offers = [
        Offer(_setting(scene, key), ShowHouseRule(key), hint=_meaning(scene, key))
        for key in _in_play(scene)
    ]
    return Menu("Change a house rule (GM)", offers)


def _meaning(scene: GameScene, key: str) -> str:
    switch = scene.tables.switches[key]
    if switch.counts:
        return f"the GM is told at this much {switch.counts}; 0 is never"
    return switch.options.get(scene.house_rule(key), switch.text or _span(switch))


def _span(switch: Switch) -> str:
    return f"from {switch.low} to {switch.high}"


def suggested_rules(scene: GameScene) -> dict[str, str]:
    return names_of(_in_own_units(scene))


def suggested_values(scene: GameScene, rule: str, typed: str) -> dict[str, str]:
    """A number that is being typed is offered back, so that it can be sent."""
    if not (key := find(rule, suggested_rules(scene))):
        return {}
    switch = scene.tables.switches[key]
    if switch.options:
        return {option: f"{option}: {meaning}" for option, meaning in switch.options.items()}
    number = typed if switch.allows(typed) else _value(scene, key)
    usual = {USUAL: f"{USUAL}: what the game, or its pack, says"} if switch.sets else {}
    return {number: f"{number}{switch.unit}: {_meaning(scene, key)}", **usual}


def show_one(scene: GameScene, action: ShowHouseRule) -> Card:
    key = _key_of(scene, action.rule)
    switch, now = scene.tables.switches[key], _value(scene, key)
    if not switch.options:
        label = f"{switch.name}, {_span(switch)}"
        blank = Blank("value", label, LONGEST_NUMBER, now, _meaning(scene, key))
        return Card(switch.name, form=Form(SetHouseRule(key, ""), [blank]))
    lines = [
        f"{'✅' if option == now else '▫️'} {option}: {meaning}"
        for option, meaning in switch.options.items()
    ]
    offers = [*other_options(scene, key), Offer("Back", ShowSettings())]
    return Card(f"⚙️ {switch.name}", lines, offers=offers, in_place=True)


def _key_of(scene: GameScene, typed: str) -> str:
    """A distance in the other units is never suggested, but means what it says."""
    if fold(typed) in scene.tables.meaningful_switches:
        return fold(typed)
    return choose(typed, suggested_rules(scene), "house rule")


def change(scene: GameScene, action: SetHouseRule) -> Card:
    if not action.rule:
        raise Refusal("Say which “rule” takes that value.", Offer("Settings", ShowSettings()))
    key, before = _key_of(scene, action.rule), scene.tables.parts
    switch, value = scene.tables.switches[key], action.value.strip()
    if not value:
        now = f"{switch.name} is “{_value(scene, key)}”."
        raise Refusal(f"{now} To change it, give a “value”.", *other_options(scene, key))
    if switch.sets:
        _unset(scene, switch.sets)
    if not (switch.sets and fold(value) == USUAL):
        scene.campaign.house_rules[key] = _understood(switch, value)
    with keeping_lived_weather(scene):
        scene.use_tables(tables_with(scene.game, scene.campaign, scene.world.packs))
    value = _value(scene, key)
    news = f"{switch.name} is now “{value}{switch.unit}”"
    scene.tell(f"{news}: {switch.options[value]}." if switch.options else f"{news}.")
    card = show(scene, ShowSettings())
    if scene.tables.parts != before:
        _adapt_every_party(scene, before, f"⚙️ {news}.")
        # What the party was waiting on may have gone with the part.
        card.steps = bool(scene.party.pending)
        card.offers = [OUTFIT._replace(main=True)] if _needs_outfit(scene, before) else []
    elif key == "rolls" and not are_players_asked(scene):
        for each in scenes_of_all(scene):
            ask_afresh(each)
        card.steps = bool(scene.party.pending)
    return card


def _unset(scene: GameScene, path: list[str]) -> None:
    """A day's march in miles and one in kilometres set the same number."""
    for key, switch in scene.tables.switches.items():
        if switch.sets == path:
            scene.campaign.house_rules.pop(key, None)


def _understood(switch: Switch, typed: str) -> str:
    if switch.options:
        typed = switch.also.get(fold(typed), typed)
        return choose(typed, as_names(switch.options), f"choice for {switch.name}")
    if not switch.allows(number := typed.removesuffix(switch.unit).strip()):
        none = ", where 0 means no alert" if switch.counts else ""
        raise Refusal(f"{switch.name} is a number {_span(switch)}{none}.")
    return number


def _needs_outfit(scene: GameScene, before: Parts) -> bool:
    return scene.party.unprovisioned and scene.tables.parts.needs and not before.needs


def _adapt_every_party(scene: GameScene, before: Parts, news: str) -> None:
    for each in scenes_of_all(scene):
        adapt(each, before)
        if _needs_outfit(each, before):
            each.tell(_UNPROVISIONED)
        told = [one.text for one in seen_by(each.events, {PARTY}) if isinstance(one, Told)]
        if each is not scene and each.events:
            scene.notices.append((each.party, " ".join([news, *told])))
