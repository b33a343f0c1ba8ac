"""The games, pure: no Discord, database, wall clock or global randomness."""
