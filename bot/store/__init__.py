"""SQLite: everything that outlives the process."""
