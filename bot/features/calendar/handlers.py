"""What answers each action that draws a month."""

from bot.features.calendar import showing
from bot.requests.handlers import Handlers
from rules.core.actions.calendar import ShowMonth, ShowSecretMonth

HANDLERS = Handlers(in_party={ShowMonth: showing.show, ShowSecretMonth: showing.show})
