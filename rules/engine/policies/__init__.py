"""What a game may decide for itself. Every method has a default that goes by the tables."""
