"""What the rest of this turn may bring, from what the players know."""
