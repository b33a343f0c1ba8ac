"""Remembering what things were said to weigh and cost, as they change hands."""

from collections.abc import Mapping

from rules.core.schema.tables import GameTables
from rules.core.state.goods import Appraisal, Cache
from rules.core.state.party import AnyParty

Holder = AnyParty | Cache
MOST_NOT_HELD = 50


def remember(holder: Holder, item: str, appraisal: Appraisal) -> None:
    """Of things that it no longer has, a holder remembers the latest few."""
    for old in [one for one in holder.appraisals if one not in holder.stores][:-MOST_NOT_HELD]:
        del holder.appraisals[old]
    holder.appraisals[item] = appraisal


def carry_over(
    tables: GameTables, giver: Holder, taker: Holder, amounts: Mapping[str, float]
) -> None:
    """Just before these are handed over. Namesakes that differ are given their mean weight."""
    for item, amount in amounts.items():
        if not amount or not (item in giver.appraisals or item in taker.appraisals):
            continue
        theirs, ours = (one.appraisals.get(item, Appraisal()) for one in (giver, taker))
        lots = [
            (_weight(tables, item, theirs), amount),
            (_weight(tables, item, ours), taker.stores.get(item, 0)),
        ]
        price = theirs.price if ours.price is None else ours.price
        weight = mean_weight([(each, count) for each, count in lots if each is not None and count])
        taker.appraisals[item] = Appraisal(ours.weight if weight is None else weight, price)


def _weight(tables: GameTables, item: str, said: Appraisal) -> float | None:
    gear = tables.gear.get(item)
    return gear.weight if gear and said.weight is None else said.weight


def mean_weight(lots: list[tuple[float, float]]) -> float | None:
    if not lots:
        return None
    return round(sum(each * count for each, count in lots) / sum(count for _, count in lots), 6)
