"""An option that was typed is used or refused, lest anyone think that it had been used."""

from dataclasses import fields, replace
from functools import cache
from typing import Any

from rules.core.card import Offer
from rules.core.refusal import Refusal
from rules.core.words import listed


@cache
def _defaults(kind: Any) -> dict[str, object]:
    return {field.name: field.default for field in fields(kind)}


def refuse_if_given(action: Any, *options: str, because: str) -> None:
    """`options` are fields of the action that would do nothing here, named as they are typed."""
    defaults = _defaults(action.__class__)
    given = {name: defaults[name] for name in options if getattr(action, name) != defaults[name]}
    if given:
        names = listed(f"“{option}”" for option in given)
        without = Offer(f"Go on without {names}", replace(action, **given))
        raise Refusal(f"{because} Leave out {names}.", without)
