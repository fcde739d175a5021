"""The daily deal, puzzles and races, each played at ordinary tables."""
