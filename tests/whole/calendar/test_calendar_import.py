"""A GM brings a calendar from another program."""

from rules.world.calendar.occasions import every_occasion
from tests.calendar_files import YEARLY, as_bytes, fantasy_export, note, simple_export
from tests.whole.direct import ANN, GM, SPARE, Upload

FAIR = note("Eel fair", 0, 9, YEARLY, ownership={"default": 2})
NOTES = [FAIR, note("The dam bursts", 0, 20), note("The old flood", year=290)]


def upload(document):
    return Upload("export.json", as_bytes(document))


def titles(game):
    return [one.title for one in every_occasion(game.context().scene.world)]


def test_the_gm_is_told_privately_what_was_understood_and_no_time_passes(game):
    minute = game.party().minute
    shown = game.do(GM, "calendar import", file=upload(simple_export(NOTES)))
    assert shown.private
    for said in (
        "Today is Net, 5 Reed 301 MR",
        "91 days, or 92 in a leap year: 3 months and 1 festival",
        "Every 3 years: Spare Tide adds 1 day",
        "A week of 4 days, Oar to Pot",
        "Mirk from 10 Peat, like winter",
        "Wisp: 20 days, waxing crescent today",
        "1 public, 2 secret.",
        "1 is past",
        "stops play for you: on 1 day of the coming year",
    ):
        assert said in shown.text
    assert "To come again" not in shown.text
    assert game.party().minute == minute
    assert "5 Reed" in game.do(ANN, "party show").everything


def test_importing_again_replaces_the_notes_and_undo_takes_each_import_back(game):
    game.do(GM, "calendar import", file=upload(simple_export(NOTES)))
    again = game.do(GM, "calendar import", file=upload(simple_export([FAIR, note("Moved", 2)])))
    assert "Removed the last import's 3 notes." in again.text
    assert titles(game) == ["Eel fair", "Moved"]
    game.do(GM, "undo")
    assert titles(game) == ["Eel fair", "The dam bursts", "The old flood"]
    game.do(GM, "undo")
    assert (titles(game), game.context().scene.campaign.dating) == ([], None)


def test_a_refused_file_changes_nothing(game):
    game.do(GM, "calendar import", file=upload(simple_export(NOTES)))
    before = game.records()
    assert game(GM, "calendar import", file=upload(fantasy_export(clock__hours=30))).refused
    assert "The most is 5 MB" in game(GM, "calendar import", file=upload(" " * 2**23)).text
    assert game.records() == before


def test_an_imported_calendar_and_its_notes_travel_in_the_export(game):
    game.do(GM, "calendar import", file=upload(simple_export(NOTES)))
    export = Upload("campaign.json", game.do(GM, "campaign export").file)
    game.do(GM.at(SPARE), "campaign import", file=export)
    assert "5 Reed" in game.do(GM.at(SPARE), "party show").everything
    assert every_occasion(game.context(SPARE).scene.world)[1].title == "The dam bursts"


def test_a_file_given_to_the_wrong_command_is_sent_to_the_right_one(game):
    for export in (simple_export(NOTES), fantasy_export()):
        assert "/calendar import" in game(GM, "campaign homebrew", file=upload(export)).text
    pack = Upload("pack.yaml", b"calendars: {}")
    assert "/campaign homebrew" in game(GM, "calendar import", file=pack).text
