"""The value network: from a state to the chance of winning."""
