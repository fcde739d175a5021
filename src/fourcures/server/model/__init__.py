"""What a table is: its stored state, timer, tokens, limits and errors. Nothing here waits for anything."""
