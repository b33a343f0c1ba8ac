"""The words that an option suggests."""

from collections.abc import Mapping

from bot.features.dreams import limits
from bot.features.guidance.actions import Suggest
from bot.requests.context import RequestContext, load_party
from bot.requests.lookup import campaigns_run_by, find_party
from bot.store.servers import PartyKey
from rules.core.names import suggest
from rules.core.other_parties import party_names
from rules.core.refusal import Refusal
from rules.party import house_rules
from rules.play import vocabulary
from rules.world.calendar import suggestions as calendar

MOST_SUGGESTIONS = 25
_UNDERSTOOD = {
    "date": calendar.dates,
    "past-date": calendar.past_days,
    "month": calendar.months,
    "when": calendar.whens,
}
"""Subjects whose suggestions follow from what the typed words mean, and not from their letters."""


def suggestions(context: RequestContext, action: Suggest) -> list[tuple[str, str]]:
    """Labels and values. Like any reply, they hold only what this user may know."""
    try:
        if understood := _UNDERSTOOD.get(action.subject):
            found = understood(load_party(context, find_party(context)).scene, action.typed)
            return [(one, one) for one in found[:MOST_SUGGESTIONS]]
        names = _words(context, action)
    except Refusal:
        return []
    return [(names[key], key) for key in suggest(action.typed, names)[:MOST_SUGGESTIONS]]


def _words(context: RequestContext, action: Suggest) -> Mapping[str, str]:
    if action.subject == "theme":
        return limits.suggested(action.typed)
    if action.subject == "avoided":
        return limits.avoided(context)
    if action.subject == "campaign":
        return campaigns_run_by(context)
    if action.subject == "any-party":
        own = [
            load_party(context, PartyKey(int(ref[1:]), 0)).scene
            for ref in campaigns_run_by(context)
        ]
        return {name: name for scene in own for name in party_names(scene).values()}
    scene = load_party(context, find_party(context)).scene
    if action.subject == "switch-value":
        return house_rules.suggested_values(scene, action.context, action.typed)
    return vocabulary(scene, action.subject)
