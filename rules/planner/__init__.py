"""`/plan`: the real rules, played many times over on what the party knows."""
