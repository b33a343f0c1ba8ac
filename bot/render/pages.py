"""Laying a card out as messages within Discord's limits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from bot.render.commands import CommandIds, with_mentions
from bot.render.custom_ids import MENU, Stamp, custom_id, encode_action, encode_checklist
from bot.render.text import escape, paginate
from rules.core.action import Action, Press
from rules.core.card import Card, Checklist, Mentions, Mood, Offer
from rules.core.grid import Coord
from rules.core.linked import Linked
from rules.core.words import clip, listed

PAGE_LENGTH = 2400
ROWS = 5
ROW_BUTTONS = 5
MENU_OPTIONS = 25
LONGEST_ID = 100
_BLANK = "\u200b"
"""A zero-width space, for a gap between sections or paragraphs that no client closes up."""
_BLANK_LINES = re.compile(r"\n\s*\n")
_SIGILS = {"user": "@", "role": "@&", "channel": "#"}
_COLOURS = {
    Mood.ROAD: 0x7FA35B,
    Mood.CAMP: 0xE0973A,
    Mood.DREAM: 0x8B7BD8,
    Mood.DANGER: 0xC9503E,
    Mood.SECRET: 0x5F6B7A,
}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    custom_id: str
    main: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    prompt: str
    custom_id: str
    options: list[tuple[str, str, str]]
    """Label, value and hint."""
    ticked: list[str] | None = None
    """For a checklist, the values that start ticked."""
    chosen: str = ""
    """For a menu, the value that it shows."""


@dataclass(frozen=True, slots=True)
class Stretch:
    """The part of a journey that one action covered, or that a recap tells of."""

    campaign: int
    party: int
    number: int
    """The action's."""
    start: Coord
    """Where the party believed that it was."""
    steps: int = 0
    """For a recap, which goes back so many hexes of the trail in place of to `start`."""


@dataclass(slots=True)
class Page:
    """One message."""

    title: str
    body: str
    colour: int
    footer: str = ""
    selects: list[Select] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    ping_users: list[int] = field(default_factory=list)
    ping_role: int = 0
    is_camp_panel: bool = False
    shows_wait: bool = False
    """A ping will link to its message."""
    stretch: Stretch | None = None
    """What to attach a small map of, once the page has been sent."""


PAGES = TypeAdapter(list[Page])


def lay_out(card: Card, stamp: Stamp, commands: CommandIds | None = None) -> list[Page]:
    """The card over as many messages as it takes, with its controls on the last."""
    pages = _pages(card, commands)
    _add_controls(pages[-1], card, _buttons(card.offers, stamp), stamp)
    return pages


def one_page(
    card: Card, stamp: Stamp, view: Action, wanted: int, commands: CommandIds
) -> list[Page]:
    """One page of a view, with buttons that ask for it again at another; or all, if none could."""
    if view.press is Press.NEVER:
        return lay_out(card, stamp, commands)
    pages = _pages(card, commands)
    at = max(0, min(wanted, len(pages) - 1))
    turns = [
        Button(label, custom_id(stamp._replace(page=to), encode_action(view)))
        for label, to in (("◀ Back", at - 1), ("More ▶", at + 1))
        if 0 <= to < len(pages)
    ]
    if any(len(turn.custom_id) > LONGEST_ID for turn in turns):
        return lay_out(card, stamp, commands)
    _add_controls(pages[at], card, turns + _buttons(card.offers, stamp), stamp)
    return [pages[at]]


def _pages(card: Card, commands: CommandIds | None) -> list[Page]:
    blocks = ["\n".join([*map(_naming, card.mentions), _escaped(card.lines, commands)])]
    for heading, body in card.sections:
        if body:
            blocks.append(f"**{escape(heading)}**\n" * bool(heading) + _escaped(body, commands))
    text = f"\n{_BLANK}\n".join(filter(None, map(str.strip, blocks)))
    text = _BLANK_LINES.sub(f"\n{_BLANK}\n", text)
    deadline = [f"⏰ {card.at_deadline} <t:{card.deadline}:R>."] if card.deadline else []
    link = [f"[{escape(card.link.label)}]({card.link.address})"] if card.link else []
    title, colour = clip(escape(card.title), 256), _COLOURS[card.mood]
    pages = [
        Page(
            title, body.removeprefix(f"{_BLANK}\n").removesuffix(f"\n{_BLANK}"), colour, card.footer
        )
        for body in paginate([text, *deadline, *link], PAGE_LENGTH)
    ]
    pages[-1].is_camp_panel = card.is_camp_panel
    for at, page in enumerate(pages if len(pages) > 1 else (), 1):
        page.footer = " · ".join(filter(None, (f"Page {at} of {len(pages)}", page.footer)))
    return pages


def _escaped(lines: Sequence[str], commands: CommandIds | None) -> str:
    if commands and Linked in map(type, lines):
        return "\n".join(_with_commands(line, commands) for line in lines)
    return escape("\n".join(lines))


def _with_commands(line: str, commands: CommandIds) -> str:
    """A line of over half a page may be broken between words, and so inside a mention."""
    shown = with_mentions(line, commands) if isinstance(line, Linked) else ""
    return shown if 0 < len(shown) < PAGE_LENGTH // 2 else escape(line)


def _naming(mentions: Mentions) -> str:
    tags = [f"<{_SIGILS[kind]}{key}>" for kind, key in mentions.named]
    return f"{escape(mentions.opening)} {listed(tags)}".rstrip() + "."


def _buttons(offers: Sequence[Offer], stamp: Stamp) -> list[Button]:
    """Discord wants each id once in a message, and one main button is easier to find than two."""
    buttons: dict[str, Button] = {}
    led = False
    for offer in offers:
        key = custom_id(stamp, encode_action(offer.action))
        # For one id that is too long, Discord would turn away the whole message.
        if key not in buttons and len(key) <= LONGEST_ID:
            buttons[key] = Button(clip(offer.label, 80), key, offer.main and not led)
            led = led or offer.main
    return [*buttons.values()]


def _checklist(checklist: Checklist, stamp: Stamp) -> Select:
    prompt, action, filled, labels, ticked = checklist
    assert len(labels) <= MENU_OPTIONS, "a second list would untick everything in the first"
    return Select(
        prompt,
        custom_id(stamp, encode_checklist(action, filled)),
        [(clip(label, 100), value, "") for value, label in labels.items()],
        [value for value in labels if value in ticked],
    )


def _add_controls(page: Page, card: Card, buttons: list[Button], stamp: Stamp) -> None:
    page.selects = [_checklist(one, stamp) for one in card.checklists if one.options]
    for prompt, offers, chosen in card.menus:
        shown = encode_action(chosen) if chosen else ""
        entries = [
            (clip(offer.label, 100), value, clip(offer.hint, 100))
            for offer in offers
            if len(value := encode_action(offer.action)) <= LONGEST_ID
        ]
        for start in range(0, len(entries), MENU_OPTIONS):
            options = entries[start : start + MENU_OPTIONS]
            key = custom_id(stamp, f"{MENU}{len(page.selects)}")
            page.selects.append(
                Select(prompt + " (more)" * bool(start), key, options, chosen=shown)
            )
    page.selects = page.selects[: ROWS - 1]
    page.buttons = buttons[: (ROWS - len(page.selects)) * ROW_BUTTONS]
