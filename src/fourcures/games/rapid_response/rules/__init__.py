"""The rules, as plain Python. Each action has a `check_` that refuses it with the reason, and a function that does it."""
