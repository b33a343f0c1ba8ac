"""A picture on its way to being the map. It is kept between presses, so a restart loses nothing."""

from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from bot.pictures.own_map.fit import Counts, Fit
from bot.pictures.own_map.groups import Group
from bot.requests.context import PartyContext
from bot.store import draft_files, drafts
from bot.store.database import connect
from bot.store.record_set import adapter, as_stored
from rules.core.linked import linked
from rules.core.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

_NOT_WAITING = linked(
    "That picture is no longer waiting: it was used, a later import took its place, "
    "or it was left for {} days. /map import starts again.",
    draft_files.KEPT_DAYS,
)


@dataclass(slots=True)
class PictureDraft:
    size: tuple[int, int]
    fit: Fit | None = None
    """None until the GM says how many hexes there are, if none are printed."""
    is_placed: bool = False
    """The fit is on printed hexes or where the GM put it, and not just spread over the picture."""
    given: Counts = (None, None)
    printed_size: tuple[int, int] | None = None
    step: int = 0
    groups: list[Group] = field(default_factory=list)
    grouped_fit: Fit | None = None
    """The fit that the groups were made under."""
    grouping: int = 0
    """Counts up, so that a menu for earlier groups cannot name one of these."""


@dataclass(frozen=True, slots=True)
class Waiting:
    """A draft, and where a worker will find its picture."""

    id: int
    draft: PictureDraft
    path: Path

    def picture(self) -> "Image":
        from bot.formats.picture_file import opened

        with closing(connect(self.path, read_only=True)) as db:
            png = draft_files.read(db, self.id)
        if not png:
            raise Refusal(_NOT_WAITING)
        return opened(png)

    @property
    def fit(self) -> Fit:
        if not self.draft.fit:
            raise Refusal("That picture has no grid yet. Give its columns or rows first.")
        return self.draft.fit


def find(context: PartyContext, draft: int) -> Waiting:
    stored = drafts.find(context.db, context.campaign, draft) or ""
    with suppress(ValidationError):
        return Waiting(draft, adapter(PictureDraft).validate_json(stored), context.path)
    raise Refusal(_NOT_WAITING)


def save(context: PartyContext, waiting: Waiting) -> None:
    drafts.change(context.db, context.campaign, waiting.id, as_stored(waiting.draft))
