"""Races between tables."""
