"""What a game over days adds to a table."""
