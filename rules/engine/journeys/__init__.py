"""Days of marching, with the nights between."""
