"""What answers each action on notes."""

from bot.features.notes import actions, listing, writing
from bot.requests.handlers import Handlers

HANDLERS = Handlers(
    in_party={
        actions.WriteNote: writing.write,
        actions.RemoveNote: writing.remove,
        actions.ShowNotes: listing.show,
    },
)
