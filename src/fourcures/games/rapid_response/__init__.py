"""Pandemic: Rapid Response."""
