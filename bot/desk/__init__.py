"""Actions that are about the campaign rather than in it, and so need the store."""
