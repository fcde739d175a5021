"""A game as a spectator sees it, for terminals, notebooks and environments. The page draws its own."""
