"""The roles and events that the three expansions add."""
