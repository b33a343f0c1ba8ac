"""The weather as a party is told it, and as the GM sets it."""
