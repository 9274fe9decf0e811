"""Candidates in two colours."""
