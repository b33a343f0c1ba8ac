"""Finding a place to rest, and sleeping or waiting there."""
