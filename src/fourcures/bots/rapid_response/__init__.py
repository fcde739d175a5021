"""Bots for Rapid Response."""
