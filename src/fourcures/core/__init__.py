"""What every game shares: the protocol, the registry, records, names, chance and errors."""
