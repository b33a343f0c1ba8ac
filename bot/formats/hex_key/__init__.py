"""Reading a GM's key to a map: hex numbers with their names and texts."""
