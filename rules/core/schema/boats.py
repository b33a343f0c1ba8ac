"""Vessels, and the water that they go on."""

from typing import Annotated

from pydantic import Field

from rules.core.schema.data import GameData
from rules.core.schema.values import Id, Prose

MilesAnHour = Annotated[float, Field(ge=0.1, le=20)]
Height = Annotated[int, Field(ge=0, le=9)]


class Vessel(GameData):
    """What makes a piece of gear a boat. One that `carries_itself` cannot be taken overland."""

    mph: MilesAnHour
    room: Annotated[int, Field(ge=1, le=1000)]
    """For so many people."""
    rivers: bool = True
    crewed: bool = False
    """Its own crew works it, by day and while the party sleeps."""


class Boating(GameData):
    current: Annotated[float, Field(ge=0, le=20)] = 3
    """The miles an hour that a river adds."""
    adrift: MilesAnHour = 0.5
    """The speed of a party on open water with no boat that holds it."""
    mount_room: Annotated[int, Field(ge=0, le=100)] = 3
    """How many people's room a mount takes."""
    heights: dict[Id, Height] = {}
    """By terrain. A river flows to the lowest of its ends."""
    water_height: Height = 1
    land_height: Height = 3
    """For the terrains that are not listed."""
    source: Prose = ""
    """For `/rules`: which of the numbers are rulings."""
