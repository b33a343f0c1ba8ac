"""Actions on a campaign as a whole."""

from rules.core.action import Action, Press, Role, View


class StartCampaign(Action, press=Press.NEVER):
    name: str
    system: str = ""


class ChangeGame(Action, role=Role.GM, press=Press.ALWAYS):
    """Of a campaign in which nothing has happened yet."""

    system: str


class ChangeStaff(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    add_gm: int = 0
    remove_gm: int = 0
    gm_role: int = 0
    gm_channel: int = 0
    name: str = ""
    clear: str = ""


class TakeOver(Action, role=Role.ANYONE, press=Press.NEVER):
    pass


class LimitStarters(Action, press=Press.NEVER):
    role_id: int | None = None


class AskToDelete(View, role=Role.GM, any_party=True):
    pass


class DeleteCampaign(Action, role=Role.GM, press=Press.ALWAYS):
    pass


class ExportCampaign(View, role=Role.GM, any_party=True):
    pass


class ImportCampaign(View):
    pass
