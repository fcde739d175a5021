"""Live tables and campaigns, and everything that people and bots do at them."""
