"""Measurements of speed and memory. `docs/benchmarks.md` has their methods and results."""
