"""Patterns on one digit."""
