"""What answers a call for help."""

from bot.features.guidance import actions, menus, overview
from bot.requests.handlers import Handlers
from rules.core.actions.people import Help

HANDLERS = Handlers(
    anywhere={Help: overview.show_help},
    in_party={
        actions.AskWhichCheck: menus.ask_which_check,
        actions.AskWhatToUse: menus.ask_what_to_use,
        actions.AskWhatToMark: menus.ask_what_to_mark,
        actions.AskHowMuch: menus.ask_how_much,
    },
)
