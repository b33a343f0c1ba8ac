"""What answers each action on the past."""

from bot.features.history import actions, journal, recap, undoing
from bot.requests.handlers import Handlers

HANDLERS = Handlers(
    in_party={
        actions.ShowDetails: journal.show_details,
        actions.ShowLog: journal.show_log,
        actions.DownloadLog: journal.download,
        actions.ShowRecap: recap.show,
        actions.ShowSecretRecap: recap.show,
        actions.AskToUndo: undoing.ask_to_undo,
        actions.Undo: undoing.take_back,
        actions.Redo: undoing.redo,
    },
    add_to_reply={
        actions.ShowRecap: recap.after_telling,
        actions.ShowSecretRecap: recap.after_telling,
    },
)
