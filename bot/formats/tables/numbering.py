"""Settling a draft's dice and numbers, and noticing gaps and overlaps."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from bot.formats.limits import LONGEST_ROW
from bot.formats.lines import quoted
from bot.formats.tables.draft import Draft, Entry, some
from bot.formats.tables.spans import Span
from rules.core.dice.parser import DIGIT_DICE
from rules.core.dice.spelling import standard_spelling
from rules.core.refusal import Refusal
from rules.core.roll_table import RollTable, Row
from rules.roll_tables.rolling import MOST_TABLE_DICE, possible_totals

_COMMON_DICE = (4, 6, 8, 10, 12, 20)
_MOST_INFERRED_DICE = 4
_AS_A_TABLE_ROLLS_IT = {
    **{f"1{dice}": dice for dice in DIGIT_DICE},
    **{f"1d{n}*10+1d{n}": f"d{n}{n}" for n in "468"},
    **{f"(1d{n}*10)+1d{n}": f"d{n}{n}" for n in "468"},
    **{f"{n}dF": f"{n}d3-{2 * n}" for n in range(1, MOST_TABLE_DICE + 1)},
}


def settle(draft: Draft, name: str) -> tuple[RollTable, list[str]]:
    """The finished table, and what its GM should know about it."""
    for entry in draft.entries:
        _check(entry)
    remarks = list(draft.remarks)
    spans = [entry.span for entry in draft.entries if entry.span]
    if not spans:
        formula, spans = _number_in_order(draft)
    elif draft.formula:
        formula = _fit(standard_formula(draft.formula), spans)
    else:
        formula = _infer(spans)
        if not formula.startswith("1d"):
            remarks.append(f"The numbers suggest {formula}. For other dice, name them in a title.")
    totals = possible_totals(formula)
    pairs = zip(spans, draft.entries, strict=True)
    rows = [_row(span, entry.text, totals) for span, entry in pairs if entry.text]
    if blank := [entry.place.lower() for entry in draft.entries if not entry.text]:
        remarks.append(f"Skipped for having no text: {some(blank)}.")
    if not rows:
        raise Refusal(f"{name} has numbers but no text to go with them.")
    rows.sort(key=lambda row: row.low)
    table = RollTable(name, formula, rows)
    return table, remarks + _coverage(table, totals)


def standard_formula(written: str) -> str:
    formula = standard_spelling("".join(written.split()))
    return _AS_A_TABLE_ROLLS_IT.get(formula, formula)


def _check(entry: Entry) -> None:
    if len(entry.text) > LONGEST_ROW:
        raise Refusal(
            f"{entry.place} has {len(entry.text):,} characters; a row can have {LONGEST_ROW:,}."
        )
    if entry.span and entry.span.low > entry.span.high:
        raise Refusal(
            f"{entry.place} runs backwards, from {entry.span.low} to {entry.span.high}. "
            "Put the lower number first."
        )


def _number_in_order(draft: Draft) -> tuple[str, list[Span]]:
    """Deal out the faces to rows that came without numbers."""
    faces = sum(entry.weight for entry in draft.entries)
    formula = standard_formula(draft.formula or f"1d{faces}")
    if formula in DIGIT_DICE and (not draft.formula or faces > len(possible_totals(formula))):
        formula = f"1{formula}"
    totals = possible_totals(formula)
    if faces > len(totals):
        raise Refusal(
            f"{quoted(draft.formula)} has {len(totals):,} results, but the rows need {faces:,}. "
            "Change the dice, or number the rows."
        )
    spans, dealt = [], 0
    for entry in draft.entries:
        spans.append(Span(totals[dealt], totals[dealt + entry.weight - 1]))
        dealt += entry.weight
    return formula, spans


def _fit(formula: str, spans: Sequence[Span]) -> str:
    """The written dice, read the way that the rows show they were meant."""
    if formula in DIGIT_DICE and not _are_digits_of(formula, spans):
        return f"1{formula}"
    least, most = _extent(spans)
    counts_from_zero = least == 0 and formula == f"1d{most + 1}"
    return f"{formula}-1" if counts_from_zero else formula


def _infer(spans: Sequence[Span]) -> str:
    least, most = _extent(spans)
    if least < 1:
        return f"1d{most - least + 1}{least - 1}"
    if f"d{most}" in DIGIT_DICE and set(str(least)) == {"1"} and _are_digits_of(f"d{most}", spans):
        return f"d{most}"
    if 1 < least <= _MOST_INFERRED_DICE and most / least in _COMMON_DICE:
        return f"{least}d{most // least}"
    return f"1d{most}"


def _extent(spans: Sequence[Span]) -> tuple[int, int]:
    least = min(
        min(span.low, 1) if span.open_below and span.low > 4 else span.low for span in spans
    )
    return least, max(span.high for span in spans)


def _are_digits_of(formula: str, spans: Sequence[Span]) -> bool:
    return {end for span in spans for end in (span.low, span.high)} <= set(possible_totals(formula))


def _row(span: Span, text: str, totals: Sequence[int]) -> Row:
    low = min(span.low, totals[0]) if span.open_below else span.low
    high = max(span.high, totals[-1]) if span.open_above else span.high
    return Row(low, high, text)


def _coverage(table: RollTable, totals: Sequence[int]) -> list[str]:
    """Remarks on gaps, overlaps and rows out of reach. The rows are in order."""
    gaps, overlaps, unreachable = [], [], []
    covered = 0
    for row in table.rows:
        start, end = bisect_left(totals, row.low), bisect_right(totals, row.high)
        if start == end:
            unreachable.append(_shown(row.low, row.high))
            continue
        if start > covered:
            gaps.append(_shown(totals[covered], totals[start - 1]))
        elif start < covered:
            overlaps.append(_shown(totals[start], totals[min(end, covered) - 1]))
        covered = max(covered, end)
    if not covered:
        raise Refusal(f"No row of {table.name} can come up on {table.formula}. Change the dice.")
    if covered < len(totals):
        gaps.append(_shown(totals[covered], totals[-1]))
    findings = [
        (gaps, "No row for {}: such a roll is rerolled."),
        (overlaps, "Rows overlap on {}: such a roll gives them all."),
        (unreachable, f"{table.formula} never rolls {{}}."),
    ]
    return [words.format(some([*dict.fromkeys(found)])) for found, words in findings if found]


def _shown(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
