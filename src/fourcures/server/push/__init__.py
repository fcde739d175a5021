"""Web Push: notifications that reach a browser whose tab is closed."""
