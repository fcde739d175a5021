"""The classic game with one action for each move. Like its rules, this runs both plain and compiled."""
