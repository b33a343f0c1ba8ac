"""Reading YAML tables into validated, read-only models."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

LONGEST_TEXT = 2000
_TWO_WORDINGS = re.compile(rb"<<([^<|>]*)\|([^<|>]*)>>")


class GameData(BaseModel):
    """A piece of a game's data. A misspelt key is an error, not a silent default."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        allow_inf_nan=False,
        str_max_length=LONGEST_TEXT,
    )


class TextLoader(yaml.CBaseLoader):
    """Leaves scalars as text for the models to type, so `Null` and `0101` stay as written."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(
                    problem="a key must be a word", problem_mark=key.start_mark
                )
            if key.value in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"'{key.value}' appears twice", problem_mark=key.start_mark
                )
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_folders(*folders: Path, metric: bool = False) -> dict[str, Any]:
    """The YAML files under each folder, laid over those before.

    A section may be spread over several files. Those in `dreams/` are parts of that one section.
    Text that names a measure gives both wordings, as in `You see <<100 feet|30 m>>`. One is chosen
    here, before any pack is laid over the tables, so that a GM's own words are never touched.
    """
    sections: dict[str, Any] = {}
    for folder in folders:
        for path in sorted(folder.rglob("*.yaml")):
            text = _TWO_WORDINGS.sub(rb"\2" if metric else rb"\1", path.read_bytes())
            content = yaml.load(text, TextLoader)
            is_of_dreams = path.is_relative_to(folder / "dreams")
            sections = merged(sections, {"dreams": content} if is_of_dreams else content)
    return sections


def merged(under: Any, over: Any) -> Any:
    """Mappings are merged key by key, and anything else is replaced. Neither is changed."""
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: merged(under.get(key), value) for key, value in over.items()}
