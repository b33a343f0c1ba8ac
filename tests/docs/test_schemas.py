import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from bot.formats.packs.schema import schema_file
from rules.games.registry import GAMES
from tests.docs.schemas import DOCS, published


def faults(pack):
    schema = json.loads(published("nowhere-land").read_bytes())
    return [error.json_path for error in Draft202012Validator(schema).iter_errors(pack)]


@pytest.mark.parametrize("system", GAMES)
def test_the_published_schema_is_current(system):
    schema = json.loads(published(system).read_bytes())
    assert schema == json.loads(schema_file(system)), "run: python -m tests.docs.schemas"
    Draft202012Validator.check_schema(schema)


def test_the_schema_accepts_the_example():
    assert not faults(yaml.safe_load((DOCS / "examples/glass-sea.yaml").read_bytes()))


def test_the_schema_catches_a_misspelt_key_and_a_wild_number():
    assert faults({"terrains": {"forest": {"sped": 1}}}) == ["$.terrains.forest"]
    assert faults({"terrains": {"forest": {"speed": 0}}}) == ["$.terrains.forest.speed"]
