"""What answers each action on a campaign."""

from bot.features.campaigns import actions, archives, lifecycle, staffing
from bot.requests.handlers import Handlers
from rules.core.actions.road import ShowSettings

HANDLERS = Handlers(
    anywhere={
        actions.StartCampaign: lifecycle.start,
        actions.ChangeGame: lifecycle.change_game,
        actions.LimitStarters: staffing.limit_starters,
        actions.ImportCampaign: archives.ask_reader,
        archives.Restore: archives.restore,
        archives.Publish: archives.publish,
    },
    in_party={
        ShowSettings: staffing.show_settings,
        actions.ChangeStaff: staffing.change,
        actions.TakeOver: staffing.take_over,
        actions.AskToDelete: lifecycle.ask_to_delete,
        actions.DeleteCampaign: lifecycle.delete,
        actions.ExportCampaign: archives.export,
    },
    add_to_reply={
        actions.StartCampaign: lifecycle.after_starting,
        actions.ImportCampaign: lifecycle.after_starting,
        ShowSettings: staffing.after_showing_settings,
        actions.ChangeStaff: staffing.after_changing,
    },
)
