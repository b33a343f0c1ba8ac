"""Every feature's handlers, as one table."""

from bot.features.calendar.handlers import HANDLERS as CALENDAR
from bot.features.campaigns.handlers import HANDLERS as CAMPAIGNS
from bot.features.dice.handlers import HANDLERS as DICE
from bot.features.dreams.handlers import HANDLERS as DREAMS
from bot.features.guidance.handlers import HANDLERS as GUIDANCE
from bot.features.history.handlers import HANDLERS as HISTORY
from bot.features.imports.handlers import HANDLERS as IMPORTS
from bot.features.maps.handlers import HANDLERS as MAPS
from bot.features.news.handlers import HANDLERS as NEWS
from bot.features.notes.handlers import HANDLERS as NOTES
from bot.features.parties.handlers import HANDLERS as PARTIES
from bot.features.planning.handlers import HANDLERS as PLANNING
from bot.features.privacy.handlers import HANDLERS as PRIVACY
from bot.requests.handlers import Handlers
from bot.requests.jobs import Present, Report
from bot.service import playing

_JOB_RESULTS = Handlers(
    anywhere={Report: lambda _, action: action.card},
    in_party={Present: lambda _, action: action.card, playing.WorkedOut: playing.settle},
)
HANDLERS = Handlers.combined(
    [
        CALENDAR,
        CAMPAIGNS,
        DICE,
        DREAMS,
        GUIDANCE,
        HISTORY,
        IMPORTS,
        MAPS,
        NEWS,
        NOTES,
        PARTIES,
        PLANNING,
        PRIVACY,
        _JOB_RESULTS,
    ]
)
