"""`/supplies`: stores, coin, animals and caches."""
