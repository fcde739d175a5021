"""The rulebook's own rules. Whatever else there is plugs in through `plugs.py`."""
