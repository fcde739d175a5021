"""The tunnel of `--share`."""
