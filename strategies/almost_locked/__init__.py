"""Cells with barely more digits than they need."""
