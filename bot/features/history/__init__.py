"""The log, recaps, undo and redo."""
