"""What the GM reads and presses while fitting the grid."""

from typing import NamedTuple

from bot.features.maps.actions import (
    AskToRecount,
    GroupHexes,
    GuessAgain,
    Nudge,
    NudgeGrid,
    Recount,
)
from bot.features.maps.picture_draft import Waiting
from bot.pictures.own_map.fit import FEWEST_A_SIDE, MOST_A_SIDE, USUAL_FIRST, Guess
from rules.core.card import Blank, Card, Form, Mood, Offer
from rules.core.words import counted


class Step(NamedTuple):
    name: str
    hexes: float


STEPS = (Step("coarse", 1 / 5), Step("fine", 1 / 30), Step("1 hex", 1))
_NOTICEABLE_SQUASH = 1.2


def fit_card(waiting: Waiting) -> Card:
    """Discord sets buttons in rows of five: one row moves, one stretches, and one does the rest."""
    fit, draft = waiting.fit, waiting.id
    pointy, shifted = fit.grid.pointy, fit.grid.shifted
    unshifted = "odd" if shifted == "even" else "even"

    def nudges(labels: dict[str, Nudge]) -> list[Offer]:
        return [Offer(label, NudgeGrid(draft, how)) for label, how in labels.items()]

    shape = "pointy-topped" if pointy else "flat-topped"
    lie = f"{shifted} rows to the right" if pointy else f"{shifted} columns lower"
    lines = [
        f"{fit.columns} by {fit.rows} {shape} hexes, {fit.first} to {fit.last}, with {lie}.",
    ]
    printed, recounts = waiting.draft.printed_size, []
    if printed and printed != (fit.columns, fit.rows):
        lines.append(_counting(printed))
        if all(FEWEST_A_SIDE <= count <= MOST_A_SIDE for count in printed):
            label = "Make it {} by {}".format(*printed)
            recounts.append(Offer(label, GuessAgain(draft, as_printed=True)))
    if beyond := fit.columns * fit.rows - len(fit.hexes_on(waiting.draft.size)):
        lines.append(
            f"{counted(beyond, 'hex is', 'hexes are')} off the picture, and would be left out."
        )
    if fit.squash > _NOTICEABLE_SQUASH:
        lines.append("These hexes are squashed, so players would see the picture stretched.")
    lines.append(
        "If the pink grid is off, move it until the top left fits, "
        "then stretch it until the bottom right does."
    )
    offers = [
        *nudges({"⬅️": "left", "⬆️": "up", "⬇️": "down", "➡️": "right"}),
        *nudges({f"Step: {STEPS[waiting.draft.step].name}": "step"}),
        *nudges(
            {"Narrower": "narrower", "Wider": "wider", "Shorter": "shorter", "Taller": "taller"}
        ),
        Offer("Columns and rows", AskToRecount(draft)),
        *nudges({"Flat tops" if pointy else "Pointy tops": "turn"}),
        *nudges({f"Shift {unshifted} {'rows' if pointy else 'columns'}": "shift"}),
        Offer("Guess again", GuessAgain(draft)),
        *recounts,
        Offer("It fits", GroupHexes(draft), main=True),
    ]
    return draft_card("🗺️ Does the grid fit?", lines, offers, footer="Step 1 of 2")


def _counting(printed: tuple[int, int]) -> str:
    return "Wayfare counts {} by {} on the picture.".format(*printed)


def count_question(draft: int, guess: Guess) -> Card:
    why = "Wayfare cannot make out a grid on the picture."
    if guess.printed_size:
        why = f"{_counting(guess.printed_size)} A map can have up to {MOST_A_SIDE} a side."
    lines = [why, "Give the columns or the rows, and it will work out the other."]
    offers = [Offer("Columns and rows", AskToRecount(draft), main=True)]
    return draft_card("🗺️ How many hexes across?", lines, offers)


def count_form(waiting: Waiting) -> Card:
    fit, either = waiting.draft.fit, "Leave one blank, and Wayfare works it out"
    blanks = [
        Blank("columns", "Columns", 3, str(fit.columns) if fit else "", either, required=False),
        Blank("rows", "Rows", 3, str(fit.rows) if fit else "", either, required=False),
        Blank(
            "first",
            "Number of the top left hex",
            9,
            str(fit.first if fit else USUAL_FIRST),
            required=False,
        ),
    ]
    return Card("Columns and rows", form=Form(Recount(waiting.id), blanks), private=True)


def draft_card(title: str, lines: list[str], offers: list[Offer], footer: str = "") -> Card:
    """Each takes the place of the last, so the whole import is one message."""
    return Card(
        title, lines, offers=offers, mood=Mood.SECRET, footer=footer, private=True, in_place=True
    )
