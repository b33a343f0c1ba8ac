"""What comes upon a party, and what becomes of a rest that it breaks."""
