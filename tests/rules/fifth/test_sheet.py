"""The sheet, and the d20 tests that are made with it."""

import pytest

from bot.formats.roster import read_roster, roster_template
from bot.formats.text import decode
from rules.core.actions.people import (
    Adjust,
    AskToEdit,
    CreateCharacter,
    EditCharacter,
    ShowCharacter,
)
from rules.core.actions.road import Check, FaceHazard
from rules.core.refusal import Refusal
from tests.rules.fifth.playing import both_editions, party, set_exhaustion


def sheet_of(scores):
    game = party()
    game.do(CreateCharacter("Ilse", scores))
    return game, game["Ilse"]


def rolled(game, test, *faces, **options):
    game.dice.next(test, *faces)
    game.do(Check(test, "Ann", **options))
    return game.rolls(test)[0]


@both_editions
def test_a_modifier_is_half_the_distance_from_ten_rounded_down(edition):
    game = party(edition)
    for score in range(1, 31):
        game.do(EditCharacter("Ann", scores=f"Int {score}"))
        assert rolled(game, "int", 10).total == 10 + (score - 10) // 2, score


@both_editions
def test_each_ability_starts_at_ten_and_runs_from_one_to_thirty(edition):
    game = party(edition)
    for ability in ("str", "dex", "con", "int", "wis", "cha"):
        assert game["Ann"][ability] == 10, ability
        for typed, score in (("1", 1), ("30", 30), ("+3", 16)):
            game.do(EditCharacter("Ann", scores=f"{ability} {typed}"))
            assert game["Ann"][ability] == score, ability
        for score in (0, 31):
            with pytest.raises(Refusal, match="1 to 30"):
                game.do(EditCharacter("Ann", scores=f"{ability} {score}"))


@both_editions
def test_a_new_character_is_medium_with_a_speed_of_thirty_and_no_exhaustion(edition):
    sections = dict(party(edition).do(ShowCharacter("Ann")).sections)
    assert sections["Traits"] == ["Speed 30 · Size Medium"]
    assert "Exhaustion" not in str(sections)


@both_editions
@pytest.mark.parametrize("typed", ["Size 0", "Size 7", "Exhaustion 7"])
def test_there_are_six_sizes_and_six_levels_of_exhaustion(edition, typed):
    with pytest.raises(Refusal):
        party(edition).do(EditCharacter("Ann", scores=typed))


@pytest.mark.parametrize(
    ("typed", "trait", "value"),
    [
        ("Dex 20", "dex", 20),
        ("Dex 3", "dex", 3),
        ("Dex +3", "dex", 16),
        ("dex: +0", "dex", 10),
        ("Dexterity −1", "dex", 8),
        ("Dex -5", "dex", 1),
        ("Dex +3", "stealth", 3),
        ("Dex 17, Stealth +7", "stealth", 7),
        ("Stealth 0, Dex 17", "stealth", 0),
        ("Con 14", "con-save", 2),
        ("Constitution save +5", "con-save", 5),
        ("Large", "size", 4),
        ("Wis 12 Size: small Speed 25", "size", 2),
        ("trance", "trance", 1),
        ("Wis 12, cold resistance; Str 8", "cold-resistance", 1),
        ("Fire Resistance", "fire-resistance", 1),
        ("medium or heavy armour", "armour", 1),
        ("Medium armor", "armour", 1),
        ("Small, medium armor", "size", 2),
        ("heavy armour no", "armour", 0),
        ("Armour class 15, Armor Class 15", "armour", 0),
        ("chain mail", "armour", 1),
        ("Speed 25 ft., Wis 12", "speed", 25),
        ("speed: 35ft", "speed", 35),
        ("passive perception 15", "perception", 5),
        ("Perception +3, Passive Perception 18", "perception", 3),
        ("Level 5 Wood Elf Ranger", "trance", 1),
        ("Perc +4", "perception", 4),
        ("half-elf", "trance", 0),
        ("Wis 16 (+3), Survival +5", "wis", 16),
        ("16 Wis, +5 Survival", "survival", 5),
        ("15/14/13/12/10/8", "con", 13),
        ("STR DEX CON INT WIS CHA\n10 (+0) 14 (+2) 12 (+1) 8 (-1) 16 (+3) 11 (+0)", "wis", 16),
        ("Wis 12, Wis save +5", "wis", 12),
        ("Con 14, Saving Throws: Str +5, Con +4, Survival +3", "con", 14),
        ("Con 14, Saving Throws: Str +5, Con +4, Survival +3", "con-save", 4),
        ("Con 14, Saving Throws: Str +5, Con +4, Survival +3", "survival", 3),
    ],
)
def test_scores_are_read_as_a_player_would_type_them(typed, trait, value):
    assert sheet_of(typed)[1][trait] == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Dex 31", "1 to 30"),
        ("Dex +11", "1 to 30"),
        ("Dex -6", "1 to 30"),
        ("Perception 15", "“Passive Perception 15” or “Perception [+]15”"),
    ],
)
def test_what_is_no_score_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        sheet_of(typed)


@pytest.mark.parametrize("typed", ["HP 24/24", "Size enormous", "Survial +5", "Wis 2.5", "Food 7"])
def test_what_has_no_place_is_left_out_and_named(typed):
    game = party()
    joined = game.do(CreateCharacter("Ilse", f"Dex 14, {typed}, Con 12"))
    assert joined.lines[-1].endswith(f": “{typed}”.")
    assert [game["Ilse"][trait] for trait in ("dex", "con", "wis", "size")] == [14, 12, 10, 3]
    assert typed in game.do(EditCharacter("Ilse", scores=f"{typed}, Dex 16")).lines[0]
    with pytest.raises(Refusal, match="Left out"):
        game.do(EditCharacter("Ilse", scores=typed))


def test_a_whole_sheet_can_be_pasted():
    _, ilse = sheet_of(
        "Wood Elf Ranger 3\n**Proficiency Bonus**: +2\n**AC**: 15\n**HP**: 24/24\n"
        "**STR**: 10 (+0) **DEX**: 17 (+3) **CON**: 12 (+1)\n"
        "**INT**: 8 (-1) **WIS**: 16 (+3) **CHA**: 11 (+0)\n"
        "**Save Proficiencies**: Strength Save: +2, Dexterity Save: +5\n"
        "**Skill Proficiencies**: Animal Handling: +5, Stealth: +5, Survival: +7\n"
        "**Senses**: passive Perception 15\n**Resistances**: Fire"
    )
    abilities = [ilse[key] for key in ("str", "dex", "con", "int", "wis", "cha")]
    assert abilities == [10, 17, 12, 8, 16, 11]
    bonuses = ("str-save", "dex-save", "con-save", "stealth", "survival", "perception")
    assert [ilse[key] for key in bonuses] == [2, 5, 1, 5, 7, 5]
    assert ilse["trance"] == ilse["fire-resistance"] == 1


def test_the_sheet_reads_like_a_players_own():
    game, _ = sheet_of("Wis 16, Survival +5, Small, trance")
    sections = dict(game.do(ShowCharacter("Ilse")).sections)
    assert "Wisdom 16 (+3)" in sections["Abilities"][0]
    assert sections["Skills"] == ["Survival +5 · Perception +3 · Stealth +0 · Athletics +0"]
    assert sections["Traits"] == ["Speed 30 · Size Small · Trance"]
    assert "Passive Perception 13" in sections["Notes"]


def test_a_bonus_follows_its_ability_unless_it_is_given_too():
    game, ilse = sheet_of("Wis 14, Survival +4")
    game.do(EditCharacter("Ilse", scores="Wis 16"))
    assert (ilse["survival"], ilse["perception"]) == (5, 3)
    game.do(EditCharacter("Ilse", scores="Survival +5, Wis 18"))
    assert (ilse["survival"], ilse["perception"]) == (5, 4)
    game.do(Adjust("wis", "-10", "Ilse"))
    assert (ilse["survival"], ilse["perception"]) == (0, -1)


def test_the_edit_form_posts_everything_back_and_the_bonuses_still_follow():
    game, ilse = sheet_of("Wis 14, Str 8, Survival +4, Large, trance")
    before, form = dict(ilse.scores), game.do(AskToEdit("Ilse")).form
    typed = form.blanks[1].value.replace("Wisdom 14", "Wisdom 16").replace("ce yes", "ce no")
    game.do(EditCharacter("Ilse", scores=typed, seen=form.action.seen))
    assert ilse.scores == before | {"wis": 16, "survival": 5, "perception": 3, "trance": 0}


def test_a_roster_takes_modifiers_sizes_and_flags():
    traits = party().scene.tables.traits
    text = "Name,Dex,Wis,Survival,Size,Trance,Heavy armor\nIlse,+3,15,+4,small,x,No\n"
    scores = {"dex": 16, "wis": 15, "survival": 4, "size": 2, "trance": 1, "armour": 0}
    assert read_roster(text, traits).recruits[0].scores == scores
    with pytest.raises(Refusal, match="Tiny, Small, Medium"):
        read_roster("Name,Size\nIlse,big\n", traits)


def test_the_template_leaves_each_bonus_to_follow_its_ability():
    traits = party().scene.tables.traits
    assert "survival" not in read_roster(decode(roster_template(traits)), traits).recruits[0].scores


@both_editions
def test_a_test_is_a_d20_and_the_whole_bonus_against_a_dc(edition):
    game = party(edition, Ann="Wis 16, Str 12, Survival +5, Con 14, Con save +4")
    assert rolled(game, "survival", 10, target=15).success
    assert not rolled(game, "survival", 9, target=15).success
    assert rolled(game, "con-save", 10).total == 14
    assert rolled(game, "con-save", 20).dice == "1d20"
    assert rolled(game, "survival", 10, attribute="str").total == 13


@both_editions
def test_advantage_and_disadvantage(edition):
    game = party(edition)
    assert rolled(game, "survival", 3, 17, edge="advantage").total == 17
    assert rolled(game, "survival", 3, 17, edge="disadvantage").total == 3


def test_they_cancel():
    game = party("2014")
    set_exhaustion(game, 1)
    assert rolled(game, "survival", 3, edge="advantage").dice == "1d20"


def test_a_typed_total_is_the_whole_total():
    game = party(Ann="Survival +5")
    assert rolled(game, "survival", total=24).total == 24
    with pytest.raises(Refusal, match="whole total"):
        game.do(Check("survival", "Ann", total=240))
    with pytest.raises(Refusal, match="every bonus"):
        game.do(Check("survival", "Ann", total=12, bonus=2))


@pytest.mark.parametrize("level", range(1, 6))
def test_in_2024_each_level_of_exhaustion_takes_two_and_five_feet(level):
    game = party()
    set_exhaustion(game, level)
    assert [rolled(game, test, 15).total for test in ("str", "dex-save")] == [15 - 2 * level] * 2
    notes = dict(game.do(ShowCharacter("Ann")).sections)["Notes"]
    assert f"Speed is down to {30 - 5 * level} feet." in notes


@pytest.mark.parametrize(
    ("edition", "level", "lines"), [("2024", 5, ["Speed is down to 0 feet."]), ("2014", 1, [])]
)
def test_only_in_2024_does_each_level_take_feet_and_never_below_none(edition, level, lines):
    game = party(edition, Ann=f"Speed 20, Exhaustion {level}")
    notes = dict(game.do(ShowCharacter("Ann")).sections)["Notes"]
    assert [line for line in notes if line.startswith("Speed")] == lines


@pytest.mark.parametrize(("level", "save"), [(1, "1d20"), (2, "1d20"), (3, "2d20"), (4, "2d20")])
def test_in_2014_exhaustion_hinders_checks_and_then_saves(level, save):
    game = party("2014")
    set_exhaustion(game, level)
    assert ("hit point maximum is halved" in game.told) == (level == 4)
    assert rolled(game, "athletics", 15, 6).total == 6
    assert rolled(game, "con-save").dice == save


def test_in_2014_the_second_level_is_the_one_that_halves_speed():
    for level in (1, 2):
        sheet = party("2014", Ann=f"Exhaustion {level}").do(ShowCharacter("Ann"))
        assert ("Speed is halved" in str(sheet)) == (level == 2)


@pytest.mark.parametrize(
    ("edition", "level", "total"), [("2024", 6, 15 - 12), ("2014", 5, 6), ("2014", 6, 6)]
)
def test_exhaustion_still_hinders_the_saves_of_someone_who_is_down(edition, level, total):
    game = party(edition, Ann="", Bo="")
    set_exhaustion(game, level)
    if level == 6:
        game.answer("spare")
    game.dice.next("venom", 15, 6)
    game.do(FaceHazard("venom", "Ann"))
    assert game.rolls("venom")[0].total == total


@both_editions
@pytest.mark.parametrize(("answer", "alive"), [("spare", 1), ("die", 0)])
def test_the_sixth_level_is_death_if_the_gm_says_so(edition, answer, alive):
    game = party(edition)
    set_exhaustion(game, 5)
    assert not game.party.pending
    set_exhaustion(game, 6)
    game.answer(answer)
    assert len(game.party.characters) == alive


@both_editions
def test_the_sheet_tells_of_each_trouble_once(edition):
    game = party(edition, Ann="Exhaustion 2, Days without food 3")
    sections = dict(game.do(ShowCharacter("Ann")).sections)
    assert sections["Condition"] == ["Exhaustion 2, Days without food 3"]


@pytest.mark.parametrize(("edition", "now"), [("2024", 11), ("2014", 8)])
def test_the_sheet_gives_the_passive_perception_that_a_watch_would_use(edition, now):
    game = party(edition, Ann="Perception +3, Exhaustion 1")
    notes = dict(game.do(ShowCharacter("Ann")).sections)["Notes"]
    assert f"Passive Perception 13, but {now} just now" in notes


def test_a_mount_is_not_said_to_bring_supplies():
    assert not party().do(CreateCharacter("Dobbin", "", "mount")).lines
