"""Saying what a plan's journeys show."""

import math

from rules.core.actions.goods import BuyList
from rules.core.card import Card, File, Offer, Section
from rules.core.names import names_of
from rules.core.schema.travel import USUAL_PACE
from rules.core.schema.values import STAPLES
from rules.core.words import counted, listed, number
from rules.engine.game import GameScene
from rules.engine.goods.load_text import goods_words
from rules.engine.goods.stores import container_name, containers_for, in_metric
from rules.party.goods.shopping_list import goods_for
from rules.planner.outlook import RISKS, Outlook, risks_in_play
from rules.planner.precision import odds
from rules.planner.premise import MOST_DAYS, Premise
from rules.planner.rehearsal import Rehearsals
from rules.planner.shopping import is_too_heavy, weight_and_cost
from rules.planner.survey import BUY, Findings

REFINING = "⏳ A first look, still being refined."
AFLOAT = "Afloat"


def plan_card(rehearsals: Rehearsals, findings: Findings, *, is_final: bool) -> Card:
    premise, scene = rehearsals.premise, rehearsals.scene(0)
    names = {USUAL_PACE: AFLOAT} if premise.is_all_afloat else names_of(scene.tables.paces)
    pace = "any" if findings.bought else "that"
    enough = f"Enough at {pace} pace" if len(findings.outlooks) > 1 else "Enough"
    how = {BUY: "" if premise.can_shop else ", and add it with /supplies add"}
    advice = premise.lightening + [f"{change}{how.get(change, '')}." for change in findings.advice]
    return Card(
        f"🧭 Will we make it? {premise.title}",
        [*([] if is_final else [REFINING]), *_headline(premise, findings, names)],
        [
            *_deadlines(premise, findings, names),
            Section(f"{enough}, nine times in ten", _shopping(scene, premise, findings)),
            Section(
                "What would help most", advice or [_no_advice(scene, premise, findings)] * is_final
            ),
            Section("Assumed", premise.assumptions),
        ],
        _buttons(scene, premise, findings, names),
        file=_chart(scene, premise, findings, names, is_final=is_final),
        footer=f"{premise.now} · {_basis(findings)} Nothing has changed.",
    )


def _headline(premise: Premise, findings: Findings, names: dict[str, str]) -> list[str]:
    best, step = findings.best, findings.step
    going = AFLOAT if premise.is_all_afloat else f"{names[best.pace]} pace"
    lines = [f"{going}: {_reach(best, premise, step)}.", _risks(best, step)]
    if (safest := findings.safest) is not best:
        safer = f" {names[safest.pace]} pace is safer." if safest.troubles < best.troubles else ""
        lines.append(f"⌛ Chosen for the deadline.{safer}")
    if findings.bought:
        thrifty = listed((names[pace] for pace in findings.can_do_without), "or")
        unless = f", unless it goes at {thrifty} pace" if thrifty else ""
        warning = f"⚠️ The party is likely to run out{unless}."
        lines.insert(0, f"{warning} These odds are as if it had bought the list below.")
    return lines


def _buttons(
    scene: GameScene, premise: Premise, findings: Findings, names: dict[str, str]
) -> list[Offer]:
    """A party that would run out is urged to shop if it can, and never to set out."""
    wanted = findings.enough | premise.gear_needed
    is_beyond_them = is_too_heavy(scene, wanted)
    should_shop = premise.can_shop and goods_for(scene, wanted) and not is_beyond_them
    runs_out = findings.bought or is_beyond_them
    enough = tuple(findings.enough[item] for item in STAPLES)
    shopping = [Offer("Buy the list", BuyList(enough), main=True)] if should_shop else []
    verb = "Set out anyway" if runs_out and not should_shop else "Set out"
    return shopping + [
        Offer(
            verb if premise.is_all_afloat else f"{verb}: {names[one.pace]}",
            premise.order_at(one.pace),
            main=one is findings.best and not (runs_out or should_shop),
        )
        for one in sorted(findings.outlooks, key=lambda one: one is not findings.best)
    ]


def _basis(findings: Findings) -> str:
    counts = [one.journeys for one in findings.outlooks]
    played = "–".join(map(str, sorted({min(counts), max(counts)})))
    each = " at each pace" if len(counts) > 1 else ""
    return f"{played} journeys{each}, so odds are ±{findings.step} points."


def _chart(
    scene: GameScene, premise: Premise, findings: Findings, names: dict[str, str], *, is_final: bool
) -> File:
    # Imported here, so that Pillow and the fonts take up memory in the worker alone.
    from bot.pictures.chart import Bar, Chart, Risk, draw_chart

    step, risks = findings.step, risks_in_play(scene.tables, findings.outlooks)
    bars = [
        Bar(
            names[one.pace],
            _reach(one, premise, step),
            [figure.value for figure in one.reach(has_an_end=premise.has_an_end)],
            [Risk(name, one.risks[key], odds(one.risks[key], step)) for key, name in risks.items()],
            is_best=one is findings.best,
        )
        for one in findings.outlooks
    ]
    notes = {
        "If the list is bought first": bool(findings.bought),
        "Still being refined": not is_final,
    }
    return draw_chart(Chart(bars, " · ".join(note for note, holds in notes.items() if holds)))


def _no_advice(scene: GameScene, premise: Premise, findings: Findings) -> str:
    is_short = any(need > scene.held(item) for item, need in findings.enough.items())
    return (
        "Nothing beyond the list above." if premise.gear or is_short else "Nothing much. Set out."
    )


def _deadlines(premise: Premise, findings: Findings, names: dict[str, str]) -> list[Section]:
    def chances(at: int) -> str:
        return " · ".join(
            f"{names[one.pace]} {odds(one.in_time[at], findings.step)}" for one in findings.outlooks
        )

    return [
        Section(f"⌛ In time for: {deadline.name}", [chances(at)])
        for at, deadline in enumerate(premise.deadlines)
    ]


def _reach(outlook: Outlook, premise: Premise, step: int) -> str:
    likely, bad = outlook.reach(has_an_end=premise.has_an_end)
    about = "about " if likely.margin else ""
    if not premise.has_an_end:
        unit = premise.units.distance
        usual, least = likely.rounded(unit.per_book_unit), bad.rounded(unit.per_book_unit)
        return about + _spread(usual, min(usual, least), unit.one, unit.many)
    if outlook.arrives < 0.5:
        return f"arrives within {MOST_DAYS} days {odds(outlook.arrives, step)} of the time"
    days = about + _spread(round(likely.value), round(bad.value), "day")
    if outlook.arrives < 1:
        return f"{days}, and {odds(1 - outlook.arrives, step)} never arrive"
    return days


def _spread(likely: int, bad: int, one: str, many: str = "") -> str:
    usual = counted(likely, one, many)
    return usual if bad == likely else f"{usual}, {bad} in a bad case"


def _risks(outlook: Outlook, step: int) -> str:
    """The chart has those that are too small to name."""
    if not any(outlook.risks.values()):
        return "No journey met trouble."
    told, slight = {key: odds(chance, step) for key, chance in outlook.risks.items()}, odds(0, step)
    met = [f"{RISKS[key]} {chance}" for key, chance in told.items() if chance != slight]
    return " · ".join(met) or f"Each risk is {slight}."


def _shopping(scene: GameScene, premise: Premise, findings: Findings) -> list[str]:
    if not scene.tables.parts.needs:
        return premise.gear
    lines = [_shopping_line(scene, item, need) for item, need in findings.enough.items() if need]
    lines = [*(lines or ["The land provides."]), *premise.gear]
    if scene.tables.parts.load and (any(findings.enough.values()) or premise.gear_needed):
        lines += weight_and_cost(scene, findings.enough | premise.gear_needed)
    more = findings.for_the_usual_pace
    if more and more != goods_for(scene, findings.enough):
        lines.append(
            f"For {scene.tables.paces[USUAL_PACE].name} pace 🛒 get {goods_words(scene, more)}"
        )
    return lines


def _shopping_line(scene: GameScene, item: str, enough: int) -> str:
    tables, gear, held = scene.tables, scene.tables.gear[item], scene.held(item)
    measure = in_metric(tables, scene.units, item, enough)
    line, lack = f"{gear.name} {enough}{measure} · have {number(held)}", math.ceil(enough - held)
    if lack <= 0:
        return f"{line} ✅"
    skins = containers_for(tables, lack - scene.room_for_water())
    if gear.contained and skins > 0:
        return f"{line} 🛒 get {lack}, and {counted(skins, container_name(tables))}"
    return f"{line} 🛒 get {lack}"
