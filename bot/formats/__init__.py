"""Files that GMs bring and take away."""
