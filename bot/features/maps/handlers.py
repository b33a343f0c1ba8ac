"""What answers each action that makes, draws or exports a map."""

from bot.features.maps import actions, fitting, keys, naming, new_maps, showing, swapping
from bot.requests.handlers import Handlers
from rules.core.actions.maps import ShowMap, ShowTrueMap

HANDLERS = Handlers(
    in_party={
        ShowMap: showing.show,
        ShowTrueMap: showing.show_true,
        actions.ExportMap: showing.export,
        actions.GenerateMap: new_maps.ask_generator,
        actions.ImportMap: new_maps.ask_reader,
        new_maps.OfferMap: new_maps.offer,
        actions.ReplaceMap: new_maps.confirm,
        new_maps.WriteMap: new_maps.write,
        new_maps.LayMap: new_maps.lay,
        fitting.KeepPicture: fitting.keep_picture,
        fitting.KeepFit: fitting.keep_fit,
        actions.ShowFit: fitting.show,
        actions.NudgeGrid: fitting.nudge,
        actions.AskToRecount: fitting.ask_to_recount,
        actions.Recount: fitting.recount,
        actions.GuessAgain: fitting.guess_again,
        actions.GroupHexes: naming.group,
        naming.KeepGroups: naming.keep_groups,
        actions.ShowGroups: naming.show,
        actions.NameGroup: naming.name,
        actions.UsePicture: naming.use,
        actions.SwapPicture: swapping.swap,
        swapping.LaySheets: swapping.lay,
        keys.OfferKey: keys.offer,
        actions.ConfirmKey: keys.confirm,
        keys.LayKey: keys.lay,
    },
)
