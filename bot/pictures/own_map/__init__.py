"""The GM's own picture of the map: fitting a grid to it, reading its land, and cutting it up."""
