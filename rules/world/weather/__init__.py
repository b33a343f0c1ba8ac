"""The weather: a function of the seed, the time and the place."""
