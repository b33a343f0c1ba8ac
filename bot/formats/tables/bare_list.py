"""Lists without numbers: one row to a line, or to a bullet."""

import re
from collections.abc import Sequence

from bot.formats.lines import Line
from bot.formats.tables.draft import RESULT_WORDS, Draft, Entry
from bot.formats.tables.items import Item
from bot.formats.tables.numbered_list import unwrap
from bot.formats.tables.numbering import standard_formula
from rules.core.dice.prose import Found, is_sum, sum_at
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.roll_tables.rolling import possible_totals

_TITLE = re.compile(r"#+ .*|.*:")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_LAST_BRACKETS = re.compile(r"\((?:roll )?([^()]+)\)$", re.IGNORECASE)


def read_bare_list(items: Sequence[Item]) -> Draft:
    bulleted = sum(item.bulleted for item in items) > 1
    first = _first_row(items) if not bulleted else [item.bulleted for item in items].index(True)
    draft = Draft()
    draft.take_headings([Line(item.line, item.whole) for item in items[:first]])
    draft.maybe_prose = not bulleted and not draft.formula
    body = items[first:]
    starts = [item.bulleted for item in body] if bulleted else _row_starts(body, draft.formula)
    rows: list[list[Item]] = []
    for item, starts_row in zip(body, starts, strict=True):
        if starts_row:
            rows.append([])
        rows[-1].append(item)
    draft.entries = [
        Entry(f"Line {row[0].line}", unwrap([item.whole for item in row])) for row in rows
    ]
    draft.remark_on("Joined to the row above", [item.line for row in rows for item in row[1:]])
    quantities = [row[0].line for row in rows if row[0].span]
    draft.remark_on("Read the opening number as part of the text", quantities)
    return draft


def _first_row(items: Sequence[Item]) -> int:
    """How many lines are headings: a title, a line of dice, or both."""
    headings = 0
    while headings < min(len(items), 2) and _is_heading(items[headings], items[headings + 1 :]):
        headings += 1
    if not headings and len(items) > 2 and is_sum(items[1].whole):
        return 2 if _is_heading(items[1], items[2:]) else 0
    return headings


def _is_heading(item: Item, below: Sequence[Item]) -> bool:
    text = item.whole
    if _TITLE.fullmatch(text) or fold(text[:20]) in RESULT_WORDS:
        return True
    if not below:
        return False
    if _BOLD.fullmatch(text):
        return not _BOLD.fullmatch(below[0].whole)
    if len(below) > 2 and below[0].after_blank and not any(row.after_blank for row in below[1:]):
        return True
    if not (dice := sum_at(text) or _dice_in_brackets(text)):
        return False
    # `d6 Weather` is a title, but `2d6 wolves` and `Wolves (2d6)` are rows.
    formula = standard_formula(dice.text)
    fills_the_dice = _results(formula) == len(below)
    if dice.start:
        return fills_the_dice and not any(_dice_in_brackets(row.whole) for row in below)
    reads_as_title = not text[dice.end :].strip()[:1].islower()
    others_have_dice = any(sum_at(row.whole) for row in below)
    if fills_the_dice:
        return reads_as_title or not others_have_dice or text[0] in "dD"
    return reads_as_title and not others_have_dice and formula.startswith(("1d", "d"))


def _dice_in_brackets(text: str) -> Found | None:
    brackets = _LAST_BRACKETS.search(text)
    return sum_at(text, brackets.start(1)) if brackets and is_sum(brackets[1]) else None


def _row_starts(body: Sequence[Item], formula: str) -> list[bool]:
    """Each line starts a row, unless the dice show that some were wrapped."""
    wanted = _results(standard_formula(formula)) if formula else 0
    if 0 < wanted < len(body):
        paragraphs = [True, *(item.after_blank for item in body[1:])]
        sentences = [True, *(not item.whole[:1].islower() for item in body[1:])]
        capitals = [True, *(item.whole[:1].isupper() for item in body[1:])]
        for starts in (paragraphs, sentences, capitals):
            if sum(starts) == wanted:
                return starts
    return [True] * len(body)


def _results(formula: str) -> int:
    try:
        return len(possible_totals(formula))
    except Refusal:
        return 0
