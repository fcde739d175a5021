"""The expert's search. All of it runs compiled."""
