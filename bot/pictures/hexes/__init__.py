"""What a picture of the map shows, and the parts from which `hexmap` draws it."""
