"""Fits a scale to a publisher's labels: where its grades start, and its strategies' places."""
