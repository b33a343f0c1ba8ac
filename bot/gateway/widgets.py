"""Pages and forms as discord.py objects."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

import discord

from bot.render.custom_ids import Stamp, form_id
from bot.render.pages import Page, Select
from rules.core.card import File, Form
from rules.core.words import clip

_LONGEST_LINE = 100

Edit = Callable[..., Awaitable[object]]
"""The method that edits one message."""


def message(page: Page, file: File | None = None) -> dict[str, Any]:
    """Keyword arguments that every way of sending takes."""
    embed = discord.Embed(
        title=page.title or None, description=page.body or None, colour=page.colour
    )
    if page.footer:
        embed.set_footer(text=page.footer)
    parts: dict[str, Any] = {"embed": embed}
    if page.selects or page.buttons:
        parts["view"] = _controls(page)
    if page.ping_users or page.ping_role:
        parts |= _ping(page)
    if file:
        attached = upload(file)
        parts["files"] = [attached]
        if file.name.endswith((".png", ".jpg")):
            embed.set_image(url=attached.uri)
    return parts


def upload(file: File) -> discord.File:
    return discord.File(BytesIO(file.content), file.name, description=file.description or None)


def replacement(page: Page, file: File | None = None) -> dict[str, Any]:
    """The same, for an edit, which must also clear what the old message had."""
    parts = message(page, file)
    return {"content": None, "view": None, "attachments": parts.pop("files", [])} | parts


def _ping(page: Page) -> dict[str, Any]:
    roles = [page.ping_role] if page.ping_role else []
    mentions = [f"<@{user}>" for user in page.ping_users] + [f"<@&{role}>" for role in roles]
    allowed = discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(user) for user in page.ping_users],
        roles=[discord.Object(role) for role in roles],
    )
    return {"content": " ".join(mentions), "allowed_mentions": allowed}


def _controls(page: Page) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for select in page.selects:
        view.add_item(_select(select))
    for button in page.buttons:
        style = discord.ButtonStyle.primary if button.main else discord.ButtonStyle.secondary
        view.add_item(
            discord.ui.Button(style=style, label=button.label, custom_id=button.custom_id)
        )
    # The client's router answers every control, and discord.py keeps no stopped view in memory.
    view.stop()
    return view


def _select(select: Select) -> discord.ui.Select[discord.ui.View]:
    ticked = select.ticked or [select.chosen]
    options = [
        discord.SelectOption(
            label=label, value=value, description=hint or None, default=value in ticked
        )
        for label, value, hint in select.options
    ]
    least, most = (1, 1) if select.ticked is None else (0, len(options))
    return discord.ui.Select(
        custom_id=select.custom_id,
        placeholder=select.prompt,
        options=options,
        min_values=least,
        max_values=most,
    )


def modal(title: str, form: Form, stamp: Stamp) -> discord.ui.Modal:
    key = form_id(stamp, form.action, repr((title, form.blanks)))
    shown = discord.ui.Modal(title=clip(title, 45), custom_id=key)
    for blank in form.blanks:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=blank.field,
            style=discord.TextStyle.long
            if blank.longest > _LONGEST_LINE
            else discord.TextStyle.short,
            default=blank.value or None,
            placeholder=clip(blank.hint, 100) or None,
            required=blank.required,
            max_length=blank.longest,
        )
        shown.add_item(discord.ui.Label(text=clip(blank.label, 45), component=box))
    shown.stop()
    return shown
