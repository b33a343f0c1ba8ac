"""`/camp` and `/rest`: what the players choose before they lie down."""
