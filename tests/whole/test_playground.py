from pathlib import Path

import pytest
import simcord
from simcord.preview._markdown import markdown_tokens

from bot.cli import play
from bot.playground import INVITATION, Playground
from bot.store.database import Store
from rules.games.registry import GAMES
from tests.harness import Person, labels_of, shut, text_of


@pytest.fixture
async def env(tmp_path, no_errors_logged):
    bot = Playground(Store(tmp_path / "play.db"), shard_count=1)
    bot.outbox.small_maps.most_waiting = 0
    env = simcord.Env(bot, settle_timeout=60)
    await env.start()
    yield env
    await env.shutdown()
    shut(bot)
    env.raise_errors()


async def test_each_choice_gives_a_map_a_date_and_somewhere_to_go(env):
    await env.bot.lay_table(env)
    road, gm = env.bot.road, Person(env.bot.people[0], env.bot.road)
    (welcome,) = road.history()
    assert sorted(labels_of(welcome)) == sorted(game.name for game in GAMES.values())
    for game in GAMES.values():
        await gm.press(welcome, game.name)
        *_, dashboard, opening = road.history()
        assert all(words in text_of(dashboard) for words in (game.name, "12 May", "Isolde: well"))
        assert "Map" in labels_of(opening)
        assert (await gm("dream waiting")).text.count("A woven dream") == 2
        journey = await gm.press(opening, labels_of(opening)[0])
        assert not journey.private


async def test_the_page_gets_plain_commands_and_paragraphs_that_it_will_not_close_up(env):
    await env.bot.lay_table(env, "5e")
    gm, player = (Person(actor, env.bot.road) for actor in env.bot.people[:2])
    assert "\n/roll · " in (await player("help")).text
    await gm("dream send", character="Isolde", text="A door.\n\nIt opens.")
    dream = await player.press(env.bot.road.history(viewer=player.actor)[-1], "Read my dream")
    body = dream.message.embeds[0].description
    assert "A door.\n\u200b\nIt opens." in body
    # The page sets no margin between an embed's paragraphs, so all must be lines of one.
    assert len(markdown_tokens(body, "embed_description")) == 1


def test_the_readme_gives_the_same_invitation():
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    assert INVITATION.casefold() in " ".join(readme.casefold().split())


def test_the_option_names_every_game():
    (system,) = (option for option in play.params if option.name == "system")
    assert [key for key in GAMES if key not in system.help] == []
