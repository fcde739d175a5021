"""Many games at once: workers and statistics."""
