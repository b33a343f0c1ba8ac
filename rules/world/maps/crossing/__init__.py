"""A party's way over the map: where it faces, strays and has been."""
