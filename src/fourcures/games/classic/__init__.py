"""Pandemic, in its 2008, 2013 and 2018 editions. `rules` compiles; the rest turns it into text and JSON."""
