"""The database, and the stores of tables and campaigns in it."""
