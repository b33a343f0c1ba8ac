"""The first step with a GM's picture: laying a grid over it, and nudging that until it fits.

Pillow is imported inside the functions that a worker runs, so that it takes up memory there alone.
"""

from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from bot.features.maps import picture_draft
from bot.features.maps.actions import AskToRecount, GuessAgain, Nudge, NudgeGrid, Recount, ShowFit
from bot.features.maps.fitting_cards import STEPS, count_form, count_question, fit_card
from bot.features.maps.picture_draft import PictureDraft, Waiting
from bot.pictures.own_map.fit import (
    FEWEST_A_SIDE,
    MOST_A_SIDE,
    SMALLEST_RADIUS,
    USUAL_FIRST,
    Counts,
    Fit,
    Guess,
)
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Present, Staged, Stages
from bot.store import draft_files, drafts
from bot.store.record_set import as_stored
from rules.core.action import Action, Press, Role, View
from rules.core.card import Card, Offer
from rules.core.grid import Coord
from rules.core.refusal import Refusal

_MOVES = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_STRETCHES = {"narrower": (-1, 0), "shorter": (0, -1), "taller": (0, 1), "wider": (1, 0)}
_FARTHEST_FIRST = 899
"""Which keeps every hex's number within ±999."""
_MOST_SQUASH = 2.5
_COUNTS = f"Columns and rows run from {FEWEST_A_SIDE} to {MOST_A_SIDE}."


class KeepFit(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    draft: int
    guess: Guess


class KeepPicture(View, role=Role.GM, press=Press.NEVER, any_party=True):
    png: bytes
    size: tuple[int, int]
    guess: Guess


def check_counts(*counts: int | None) -> None:
    if any(count is not None and not FEWEST_A_SIDE <= count <= MOST_A_SIDE for count in counts):
        raise Refusal(_COUNTS)


def read_upload(content: bytes, columns: int | None, rows: int | None) -> KeepPicture:
    from bot.formats.picture_file import opened, reencoded
    from bot.pictures.own_map.first_fit import guess_fit

    picture = opened(png := reencoded(content))
    guess = guess_fit(picture, columns, rows)
    if guess.fit:
        _check_usable(guess.fit, picture.size)
    return KeepPicture(png, picture.size, guess)


def keep_picture(context: PartyContext, action: KeepPicture) -> Staged:
    return Staged(partial(_write, context.campaign, context.request.now, action))


def _write(campaign: int, now: int, action: KeepPicture, db: Connection) -> Stages:
    draft = drafts.keep(db, campaign, as_stored(PictureDraft(action.size)))
    yield from draft_files.write(db, draft, action.png, now)
    return KeepFit(draft, action.guess)


def keep_fit(context: PartyContext, action: KeepFit) -> Card | Job:
    waiting, guess = picture_draft.find(context, action.draft), action.guess
    if not guess.fit:
        return count_question(waiting.id, guess)
    draft = waiting.draft
    _check_usable(guess.fit, draft.size)
    draft.fit, draft.is_placed = guess.fit, guess.is_placed
    draft.given, draft.printed_size = guess.given, guess.printed_size
    picture_draft.save(context, waiting)
    return _showing(waiting)


def show(context: PartyContext, action: ShowFit) -> Job:
    return _showing(picture_draft.find(context, action.draft))


def _showing(waiting: Waiting) -> Job:
    return Job(partial(_drawn, waiting, fit_card(waiting)), long=True, in_place=True)


def _drawn(waiting: Waiting, card: Card) -> Present:
    from bot.pictures.own_map.previews import draw_fit

    card.file = draw_fit(waiting.picture(), waiting.fit)
    return Present(card)


def nudge(context: PartyContext, action: NudgeGrid) -> Job:
    waiting = picture_draft.find(context, action.draft)
    draft = waiting.draft
    if action.how == "step":
        draft.step = (draft.step + 1) % len(STEPS)
    else:
        draft.fit = _nudged(waiting.fit, action.how, STEPS[draft.step].hexes, draft.given)
        draft.is_placed |= action.how not in ("turn", "shift")
        _check_usable(draft.fit, draft.size, Offer("Guess again", GuessAgain(waiting.id)))
    picture_draft.save(context, waiting)
    return _showing(waiting)


def _nudged(fit: Fit, how: Nudge, hexes: float, given: Counts) -> Fit:
    if how in _MOVES:
        return fit.moved(*(hexes * way for way in _MOVES[how]))
    if how in _STRETCHES:
        return fit.stretched(*(hexes * way for way in _STRETCHES[how]))
    return fit.turned(given) if how == "turn" else fit.shifted_otherwise()


def _check_usable(fit: Fit, size: tuple[int, int], *offers: Offer) -> None:
    if min(fit.radii) < SMALLEST_RADIUS:
        raise Refusal(
            f"At {fit.columns} by {fit.rows}, a hex would be under {2 * SMALLEST_RADIUS} pixels "
            "across. Use fewer hexes, or a larger picture.",
            *offers,
        )
    if fit.squash > _MOST_SQUASH:
        raise Refusal(
            f"At {fit.columns} by {fit.rows}, the hexes would be squashed out of shape. "
            "Check the counts against the picture. Given one, Wayfare works out the other.",
            *offers,
        )
    if not fit.hexes_on(size) or 2 * min(fit.radii) > max(size):
        raise Refusal("That would take the grid off the picture.", *offers)


def ask_to_recount(context: PartyContext, action: AskToRecount) -> Card:
    return count_form(picture_draft.find(context, action.draft))


def recount(context: PartyContext, action: Recount) -> Job:
    waiting = picture_draft.find(context, action.draft)
    columns, rows, first = _count(action.columns), _count(action.rows), _first(action.first)
    if not (columns or rows):
        raise Refusal(
            "Give the columns, the rows or both.", Offer("Try again", AskToRecount(waiting.id))
        )
    if waiting.draft.is_placed and columns and rows:
        fit = replace(waiting.fit, columns=columns, rows=rows).numbered_from(first)
        guess = Guess(fit, (columns, rows), True, waiting.draft.printed_size)
        return Job(partial(KeepFit, waiting.id, guess), in_place=True)
    return Job(partial(_guessed, waiting, (columns, rows), first), long=True, in_place=True)


def _count(typed: str) -> int | None:
    if not (typed := typed.strip()):
        return None
    if not typed.isdecimal():
        raise Refusal(f"“{typed}” is not a number. {_COUNTS}")
    check_counts(int(typed))
    return int(typed)


def _first(typed: str) -> Coord:
    first = Coord.parse(typed) if typed.strip() else USUAL_FIRST
    if not first or max(map(abs, first)) > _FARTHEST_FIRST:
        raise Refusal(
            f"The first hex needs a number such as 0101 or 0000, up to {_FARTHEST_FIRST} each way."
        )
    return first


def guess_again(context: PartyContext, action: GuessAgain) -> Job:
    waiting = picture_draft.find(context, action.draft)
    given = (None, None) if action.as_printed else waiting.draft.given
    return Job(partial(_guessed, waiting, given, waiting.fit.first), long=True, in_place=True)


def _guessed(waiting: Waiting, given: Counts, first: Coord) -> KeepFit:
    from bot.pictures.own_map.first_fit import guess_fit

    guess = guess_fit(waiting.picture(), *given)
    return KeepFit(waiting.id, replace(guess, fit=guess.fit and guess.fit.numbered_from(first)))
