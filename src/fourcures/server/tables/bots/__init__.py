"""The bots at the tables: their worker processes, the teammates and the coach."""
