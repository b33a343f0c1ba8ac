"""Dreams and nightmares, woven from written scenes and what a character has lived through."""
